//! The page for the class. Each name in its last table is explained in a tally above.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use sharklab_judge::{FailingCase, Habit, HabitKind, Verdict};
use sharklab_render::page::{self, escaped};

use super::grading::Graded;
use super::page::article;
use crate::commands::check::blocks::with_code;
use crate::commands::check::judged::Judged;
use crate::commands::check::{causes, habits};
use crate::words::*;

/// A name, and what it means.
type Term = (&'static str, String);

/// Each row comes with the name of its page. There may be fewer than `submissions` so far.
pub(super) fn html(rows: &[(&Graded, &str)], submissions: usize) -> String {
    let lang = lang();
    let accepted = rows.iter().filter(|(graded, _)| graded.is_accepted()).count();
    let mut body = format!("<p class=\"score\">{}</p>\n", lang.accepted_of(accepted, rows.len()));
    if rows.len() < submissions {
        body += &format!("<p>{}</p>\n", lang.graded_so_far(rows.len(), submissions));
    }
    let judged = || rows.iter().filter_map(|(graded, _)| graded.judged());
    body += &tally(lang.verdicts_heading(), judged().map(verdict), rows.len());
    body += &tally(lang.rules_heading(), judged().filter_map(rule), rows.len());
    body += &tally(lang.mistakes_heading(), judged().flat_map(mistakes), rows.len());
    body += &tally(lang.habits_heading(), judged().flat_map(Judged::habits).map(habit), rows.len());
    let others = judged().flat_map(Judged::failures).filter_map(other_cause);
    body += &tally(lang.other_causes_heading(), others, rows.len());
    body += &students(rows);
    page::without_a_viewer(lang, lang.class_title(), &article(&body))
}

fn verdict(judged: &Judged) -> Term {
    let lang = lang();
    let meaning = match judged.verdict() {
        Verdict::Accepted => lang.accepted_means(),
        Verdict::WrongAnswer => lang.wrong_answer_means(),
        Verdict::TimeLimit => lang.time_limit_means(),
        Verdict::MemoryLimit => lang.memory_limit_means(),
        Verdict::RuntimeError => lang.runtime_error_means(),
        Verdict::CompileError => lang.compile_error_means(),
    };
    (judged.verdict().describe(lang), meaning.into())
}

fn rule(judged: &Judged) -> Option<Term> {
    judged.rule().map(|rule| (rule.name(), rule.statement(lang()).into()))
}

fn mistakes(judged: &Judged) -> impl Iterator<Item = Term> {
    let mistakes = judged.diagnosis().into_iter().flat_map(|diagnosis| &diagnosis.mistakes);
    mistakes.map(|mistake| (mistake.name, mistake.symptom(lang()).into()))
}

fn habit(habit: &Habit) -> Term {
    // Each student opens a file of another name.
    let any_file = HabitKind::OpensFile(None);
    let kind = if let HabitKind::OpensFile(_) = habit.kind { &any_file } else { &habit.kind };
    (habits::key(habit), habits::sentences(kind).0)
}

fn other_cause(failure: &FailingCase) -> Option<Term> {
    Some((causes::label(failure, lang()), causes::meaning(failure, lang())?.into()))
}

/// The most common first.
fn tally(heading: &str, terms: impl Iterator<Item = Term>, students: usize) -> String {
    let mut counts = BTreeMap::new();
    for term in terms {
        *counts.entry(term).or_insert(0_usize) += 1;
    }
    if counts.is_empty() {
        return String::new();
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let mut rows = String::new();
    for ((name, meaning), count) in counts {
        let meter = format!("<meter value=\"{count}\" max=\"{students}\"></meter>");
        rows += &format!("<tr><td>{name}<td>{count}<td>{meter}<td>{}\n", with_code(&meaning));
    }
    format!("<h2>{heading}</h2>\n<table class=\"tally\">\n{rows}</table>\n")
}

fn students(rows: &[(&Graded, &str)]) -> String {
    let lang = lang();
    let headings =
        [lang.student_column(), lang.verdict_column(), lang.passed_column(), lang.cause_column()];
    let mut table = format!("<tr><th>{}\n", headings.join("<th>"));
    for (graded, page) in rows {
        let (page, student) = (escaped(page), escaped(&graded.submission.student));
        let (verdict, fraction, cause) =
            (graded.verdict(), graded.fraction(), escaped(&graded.cause()));
        table += &format!(
            "<tr><td><a href=\"{page}\">{student}</a><td>{verdict}<td>{fraction}<td>{cause}\n"
        );
    }
    let heading = lang.students_heading();
    format!("<h2>{heading}</h2>\n<div class=\"scrolls\"><table>\n{table}</table></div>\n")
}
