//! Finds where a wrong hunt leaves the right one, and says why in words.

use sharklab_core::{Pos, SHARK};

use crate::{Outcome, Recording, Step, Swim};

/// The first search at which two hunts do different things.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parting {
    /// An index into [`Recording::steps`]: one less than the number of the meal.
    pub step: usize,
    /// What happens there, in a few sentences.
    pub sentences: Vec<String>,
}

impl Parting {
    /// Each hunt comes with its name in the sentences, such as "the rule" and "naive".
    /// `None` if they never part.
    pub fn between(first: (&str, &Recording), second: (&str, &Recording)) -> Option<Self> {
        let (a, b) = (first.1, second.1);
        let differs = a.steps.iter().zip(&b.steps).position(|(a, b)| a.swim != b.swim);
        let step = differs.or_else(|| (a.outcome != b.outcome).then(|| a.steps.len() - 1))?;
        let [first, second] = [first, second].map(|(name, hunt)| Side {
            name,
            step: &hunt.steps[step],
            outcome: hunt.outcome,
            side: hunt.side,
        });

        let Step { shark, size, .. } = first.step;
        let when = match first.step.swim.or(second.step.swim) {
            Some(_) => format!("At meal {}", step + 1),
            None => "At the end".to_owned(),
        };
        let mut sentences = vec![format!("{when} the shark is at {shark}, with size {size}.")];
        if second.step.size != *size {
            sentences.push(format!("For {} its size is {}.", second.name, second.step.size));
        }
        match tie(&first, &second) {
            Some(tie) => sentences.extend(tie),
            None => {
                sentences.extend(cut_off(first.step));
                sentences.extend([first.action(), second.action()]);
            }
        }
        Some(Self { step, sentences })
    }
}

struct Side<'a> {
    name: &'a str,
    step: &'a Step,
    outcome: Outcome,
    side: usize,
}

impl Side<'_> {
    fn action(&self) -> String {
        let deed = match (self.step.swim, self.outcome) {
            (Some(swim), _) => self.meal(swim),
            (None, Outcome::Hang) => "never ends".to_owned(),
            (None, Outcome::Answer(answer)) => format!("stops and answers {answer}"),
        };
        format!("{} {deed}.", sentence_case(self.name))
    }

    fn meal(&self, Swim { to, seconds }: Swim) -> String {
        let fish = self.step.cells[to.index(self.side)];
        let left_over = if fish == SHARK { "left-over " } else { "" };
        format!("eats the {left_over}{fish} at {to}, in {seconds} s")
    }
}

/// The explanation, if the hunts see the same nearest fish and pick different ones.
fn tie(first: &Side, second: &Side) -> Option<Vec<String>> {
    let picks = [first.step.swim?.to, second.step.swim?.to];
    let is_tied = |pick| first.step.tied.contains(pick) && second.step.tied.contains(pick);
    if picks[0] == picks[1] || !picks.iter().all(is_tied) {
        return None;
    }
    let (queue, distance) = (&second.step.tied, second.step.distance_to(picks[1])?);
    let pick = |side: &Side, pick: Pos| {
        let reason = match pick {
            _ if queue.iter().min() == Some(&pick) => ": the top row, then the left column",
            _ if side.step.tied[0] == pick => ", the first that the queue met",
            _ => "",
        };
        format!("{} picks {pick}{reason}.", sentence_case(side.name))
    };
    Some(vec![
        format!("There is a tie of {} fish at distance {distance}.", queue.len()),
        format!("The queue meets {}.", list(queue, ", then ")),
        pick(first, picks[0]),
        pick(second, picks[1]),
    ])
}

fn cut_off(step: &Step) -> Option<String> {
    let verb = if step.cut_off.len() == 1 { "is" } else { "are" };
    let fish = list(&step.cut_off, ", ");
    (!step.cut_off.is_empty()).then(|| format!("The edible fish at {fish} {verb} cut off."))
}

fn list(cells: &[Pos], separator: &str) -> String {
    const MOST: usize = 6;
    let shown: Vec<String> = cells.iter().take(MOST).map(Pos::to_string).collect();
    match cells.len().saturating_sub(MOST) {
        0 => shown.join(separator),
        more => format!("{} and {more} more", shown.join(separator)),
    }
}

/// Names such as `naive` keep their case at the start of a sentence.
fn sentence_case(name: &str) -> String {
    name.strip_prefix("the ").map_or_else(|| name.to_owned(), |rest| format!("The {rest}"))
}
