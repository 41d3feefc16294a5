//! A grid with one or two subjects: what they do on it, and the smallest grid where they differ.

use std::num::NonZero;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sharklab_core::Grid;
use sharklab_counterexample::{Subject, shrink};
use sharklab_mistakes::Parameter;
use sharklab_render::{Show, page};
use sharklab_variants::{Solver, Variant};
use sharklab_words::Lang;

use crate::grids;
use crate::reply::{Refusal, Reply};

/// The page waits for the shrinking, so it gets what takes a second or two.
const TRIES: u64 = 20_000;

/// A subject is written as its name, or as `naive:DRUL` or `distance-cap:50`.
#[derive(Deserialize)]
pub(crate) struct View {
    grid: String,
    left: String,
    /// Empty for none.
    right: String,
}

#[derive(Serialize)]
struct Shown<S> {
    grid: String,
    /// In the judge's format.
    input: String,
    rows: Vec<Value>,
    show: S,
}

impl View {
    fn parts(&self, lang: Lang) -> Result<(Grid, Subject, Option<Subject>), Refusal> {
        let right = (!self.right.is_empty()).then(|| subject(&self.right, lang)).transpose()?;
        Ok((grids::first_in(&self.grid, lang)?.0, subject(&self.left, lang)?, right))
    }

    pub(crate) fn shown(&self, lang: Lang) -> Reply {
        let (grid, left, right) = self.parts(lang)?;
        let first = (&*label(left), left.trace(&grid));
        let show = match right {
            Some(right) => Show::versus("", first, (&label(right), right.trace(&grid))),
            None => Show::hunt("", first),
        };
        let mut show = show.map_err(|error| error.describe(lang))?.in_language(lang);
        let subjects: Vec<Subject> = [left].into_iter().chain(right).collect();
        show.reason = Subject::describe_faults(&subjects, lang);
        let variants = Variant::ALL.iter().filter(|variant| variant.has_meals());
        let rows = variants.flat_map(|&variant| rows(variant, &subjects, &grid)).collect();
        let shown =
            Shown { grid: grid.compact(), input: grid.to_string(), rows, show: page::data(&show) };
        Ok(serde_json::to_string(&shown)?)
    }

    /// It keeps two different answers, or else different meals. A lone subject is held against the rule.
    pub(crate) fn shrunk(&self, lang: Lang) -> Reply {
        let (grid, left, right) = self.parts(lang)?;
        let right = right.unwrap_or(Variant::REFERENCE.into());
        let answers_differ = |grid: &Grid| left.outcome(grid) != right.outcome(grid);
        let meals_differ = |grid: &Grid| left.trace(grid).swims().ne(right.trace(grid).swims());
        let differ: &dyn Fn(&Grid) -> bool =
            if answers_differ(&grid) { &answers_differ } else { &meals_differ };
        if !differ(&grid) {
            return Err(lang.lab_nothing_to_shrink().into());
        }
        let small = shrink(&grid, TRIES, |grid| differ(grid).into()).grid;
        Ok(grids::reply(&small, &lang.lab_shrunk(small.side(), small.fish_count())))
    }
}

fn subject(text: &str, lang: Lang) -> Result<Subject, String> {
    let unknown = || lang.lab_unknown(text.chars().take(40).collect::<String>());
    let (name, parameter) = text.split_once(':').unwrap_or((text, ""));
    let mut subjects = Subject::all().filter(|it| it.variant().is_none_or(|it| it.has_meals()));
    let mut subject = subjects.find(|subject| subject.name == name).ok_or_else(unknown)?;
    match parameter {
        "" => {}
        order if subject.has(Parameter::Order) => {
            subject.order = order.parse().map_err(|_| unknown())?
        }
        cap if subject.has(Parameter::Cap) => {
            let cap: NonZero<u16> = cap.parse().map_err(|_| lang.lab_bad_cap())?;
            subject.cap = Some(cap.get().into());
        }
        _ => return Err(unknown()),
    }
    Ok(subject)
}

fn label(subject: Subject) -> String {
    match (subject.name, subject.cap) {
        (name, Some(cap)) => format!("{name} {cap}"),
        (name, None) if subject.has(Parameter::Order) => format!("{name} {}", subject.order),
        (name, None) => name.to_owned(),
    }
}

/// A variant has a row for each direction order in which it is on show, and at least one.
fn rows(variant: Variant, on_show: &[Subject], grid: &Grid) -> Vec<Value> {
    let mut subjects = on_show.to_vec();
    subjects.retain(|subject| subject.name == variant.name());
    subjects.dedup_by_key(|subject| subject.order);
    if subjects.is_empty() {
        subjects.push(variant.into());
    }
    let row = |subject: Subject| {
        let variant = variant.with_order(subject.order);
        let (answer, work) = (variant.answer(grid), variant.work(grid));
        json!({
            "name": label(subject),
            "answer": answer,
            "isWrong": answer != Variant::FASTEST.answer(grid),
            "work": [work.cells_visited, work.heap_operations, work.words_scanned, work.other_steps],
        })
    };
    subjects.into_iter().map(row).collect()
}
