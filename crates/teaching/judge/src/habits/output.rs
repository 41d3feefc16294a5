//! A program that prints more than its answer. The answer is picked out of each run's output.

use std::collections::BTreeSet;
use std::ops::Deref;

use super::{Habit, HabitKind, Observation, Probes};
use crate::answerer::{Answerer, Profile};
use crate::process::{Exit, Request};
use crate::run::plain_number;
use crate::source::Source;
use crate::source::prints;
use crate::{Behaviour, Cause, JudgeError, Run, SourceLine};

/// Where in its output a program puts the answer. The likeliest come first.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    LastBareLine,
    LastNumber,
    FirstBareLine,
    FirstNumber,
}

impl Place {
    const ALL: [Self; 4] =
        [Self::LastBareLine, Self::LastNumber, Self::FirstBareLine, Self::FirstNumber];

    fn read(self, output: &str) -> Option<i64> {
        let mut bare_lines = output.lines().filter_map(|line| line.trim().parse().ok());
        // A point stays in its number, so that 14.0 is not taken for 14 or for 0.
        let words = output.split(|c: char| !c.is_ascii_digit() && c != '.' && c != '-');
        let mut numbers = words.filter_map(|word| word.trim_matches('.').parse().ok());
        match self {
            Self::LastBareLine => bare_lines.next_back(),
            Self::LastNumber => numbers.next_back(),
            Self::FirstBareLine => bare_lines.next(),
            Self::FirstNumber => numbers.next(),
        }
    }

    fn right_answers(self, runs: &[&Run]) -> usize {
        runs.iter().filter(|run| self.read(&run.exit.stdout) == Some(run.expected as i64)).count()
    }

    /// Which of these pieces of output holds the answer.
    fn among(self, pieces: &[(usize, &str)]) -> Option<usize> {
        let answer = self.read(&pieces.iter().map(|piece| piece.1).collect::<String>())?;
        let holds_it = |piece: &(usize, &str)| self.read(piece.1) == Some(answer);
        match self {
            Self::LastBareLine | Self::LastNumber => pieces.iter().rposition(holds_it),
            Self::FirstBareLine | Self::FirstNumber => pieces.iter().position(holds_it),
        }
    }

    /// The place that holds the most right answers, unless that could well be chance.
    fn of_the_answer(runs: &[&Run]) -> Option<Self> {
        const ENOUGH_RIGHT_ANSWERS: usize = 3;
        let best = Self::ALL.into_iter().rev().max_by_key(|place| place.right_answers(runs))?;
        let ends_with_a_number = |run: &&Run| {
            run.exit.stdout.trim_end().lines().next_back().and_then(plain_number).is_some()
        };
        if best.right_answers(runs) >= ENOUGH_RIGHT_ANSWERS {
            Some(best)
        } else {
            runs.iter().all(ends_with_a_number).then_some(Self::LastBareLine)
        }
    }
}

pub(super) fn has_extra_output(run: &Run) -> bool {
    matches!(run.what_it_did(), Behaviour::Printed(_) | Behaviour::PrintedTooMuch)
}

pub(super) fn look<'a>(probes: &Probes<'a>) -> Result<Observation<'a>, JudgeError> {
    let runs: Vec<&Run> = probes.runs.iter().filter(|run| run.ended_well()).collect();
    if runs.is_empty() {
        return Ok(Observation::Nothing);
    }
    let Some(place) = Place::of_the_answer(&runs) else {
        return Ok(Observation::Cause(Cause::NotANumber));
    };
    let is_always_right = place.right_answers(&runs) == probes.grids.len();
    let cause = if is_always_right { Cause::ExtraOutput } else { Cause::NotANumber };

    let outputs: Vec<&str> = runs.iter().map(|run| run.exit.stdout.as_str()).collect();
    let is_digits = |output: &&str| output.trim_end().bytes().all(|byte| byte.is_ascii_digit());
    let kind = if outputs.iter().all(is_digits) && outputs[0].starts_with('0') {
        HabitKind::Padding
    } else if is_a_label(&outputs) {
        HabitKind::Label
    } else {
        HabitKind::DebugLines
    };
    let habit = Habit { lines: lines_to_blame(probes, place, &kind)?, kind };
    let mended = Box::new(AnswerPicker { program: probes.answerer, place });
    Ok(Observation::Habit { cause, habit, mended: Some(mended) })
}

/// The lines that are seen to print more than the answer. One that prints the answer is no debug line.
fn lines_to_blame(
    probes: &Probes,
    place: Place,
    kind: &HabitKind,
) -> Result<Vec<SourceLine>, JudgeError> {
    let Some(source) = probes.answerer.profile().source else { return Ok(Vec::new()) };
    let Some(marked) = probes.answerer.rebuilt(&prints::with_marks(source))? else {
        return Ok(Vec::new());
    };
    let (mut blamed, mut answering) = (BTreeSet::new(), BTreeSet::new());
    for run in probes.run_with(&*marked)? {
        let pieces = prints::pieces(&run.exit.stdout);
        let answer = place.among(&pieces);
        answering.extend(answer.and_then(|answer| prints::last_to_print(&pieces[..=answer])));
        for (index, &(line, text)) in pieces.iter().enumerate() {
            let is_the_answer = answer == Some(index);
            let is_harmless =
                text.trim().is_empty() || (is_the_answer && plain_number(text).is_some());
            blamed.extend((!is_harmless).then_some(line));
        }
    }
    blamed.retain(|line| *kind != HabitKind::DebugLines || !answering.contains(line));
    Ok(blamed.into_iter().filter_map(|line| source.line(line)).collect())
}

/// Whether the text round the answer is one line, or always the same words with no other number.
fn is_a_label(outputs: &[&str]) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let texts: BTreeSet<String> =
        outputs.iter().map(|output| output.replace(is_digit, "")).collect();
    let numbers =
        |output: &&str| output.split(|c| !is_digit(c)).filter(|word| !word.is_empty()).count();
    let is_one_line_with_words =
        |output: &&str| output.trim().lines().count() == 1 && output.contains(char::is_alphabetic);
    outputs.iter().all(is_one_line_with_words)
        || (texts.len() == 1 && outputs.iter().all(|output| numbers(output) == 1))
}

/// A program whose output is cut down to its answer. It holds a reference to the program, or a box.
struct AnswerPicker<P> {
    program: P,
    place: Place,
}

impl<P: Deref<Target: Answerer> + Sync> Answerer for AnswerPicker<P> {
    fn respond(&self, request: Request) -> Result<Exit, JudgeError> {
        let limits = request.limits.with_room_for_debug_lines();
        let mut exit = self.program.respond(Request { limits, ..request })?;
        if let Some(answer) = self.place.read(&exit.stdout) {
            exit.debug_lines = std::mem::replace(&mut exit.stdout, answer.to_string());
        }
        Ok(exit)
    }

    fn profile(&self) -> Profile<'_> {
        self.program.profile()
    }

    fn rebuilt(&self, edited: &Source) -> Result<Option<Box<dyn Answerer>>, JudgeError> {
        let Some(program) = self.program.rebuilt(edited)? else { return Ok(None) };
        Ok(Some(Box::new(AnswerPicker { program, place: self.place })))
    }

    fn take_edit(&self, edited: &Source) -> Result<bool, JudgeError> {
        self.program.take_edit(edited)
    }

    fn clean_up(&self) {
        self.program.clean_up();
    }
}
