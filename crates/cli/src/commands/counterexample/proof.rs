//! `--search`: enumeration, which proves a counterexample the smallest.

use anyhow::Result;
use indicatif::ProgressBar;
use serde_json::{Value, json};
use sharklab_core::Grid;
use sharklab_counterexample::enumerate::{self, Class, SIDES};
use sharklab_counterexample::{Listener, Subject};
use sharklab_variants::Variant;
use sharklab_words::number;

use super::lesson::Lesson;
use crate::json;
use crate::layout::{self, right};
use crate::output::say;
use crate::progress;
use crate::words::*;

struct Bar {
    bar: ProgressBar,
    label: String,
}

impl Listener<Class> for Bar {
    fn stage_began(&self, Class { side, fish, grids, .. }: Class) {
        self.bar.set_message(format!("{}: {}", self.label, lang().grid_with_fish(side, fish)));
        self.bar.set_position(0);
        self.bar.set_length(grids);
    }

    fn tried(&self, grids: u64) {
        self.bar.inc(grids);
    }
}

fn enumerate(
    label: String,
    side: Option<usize>,
    is_wrong: impl Fn(&Grid) -> bool + Sync,
) -> Vec<Class> {
    let sides = side.map_or(SIDES, |side| side..=side);
    enumerate::smallest(sides, is_wrong, &Bar { bar: progress::bar(Some(0), ""), label })
}

pub(super) struct Proof {
    subject: Subject,
    side: Option<usize>,
    answers: Vec<Class>,
    /// The search for a wrong meal, which only the naive variant gets.
    meals: Vec<Class>,
}

impl Proof {
    pub(super) fn answers(subject: Subject, side: Option<usize>) -> Self {
        let label =
            if subject.mistake.is_some() { subject.name.into() } else { subject.order.to_string() };
        Self {
            subject,
            side,
            answers: enumerate(label, side, |grid| subject.is_wrong_on(grid)),
            meals: Vec::new(),
        }
    }

    pub(super) fn run(subject: Subject, side: Option<usize>) -> Self {
        let mut proof = Self::answers(subject, side);
        if subject.mistake.is_none() {
            let naive = Variant::NAIVE.with_order(subject.order);
            proof.meals = enumerate(lang().wrong_meals().into(), side, |grid| {
                naive.first_wrong_meal(grid).is_some()
            });
        }
        proof
    }

    pub(super) fn lesson(&self) -> Option<Lesson> {
        let (_, grid) = self.smallest()?;
        let lesson = Lesson::new(self.subject, grid.clone(), self.side.is_none());
        Some(if self.side.is_some() { lesson.titled(lang().fewest_fish()) } else { lesson })
    }

    /// The first class with a wrong answer, and a grid of it.
    pub(super) fn smallest(&self) -> Option<(&Class, &Grid)> {
        found(&self.answers)
    }

    pub(super) fn grids_tried(&self) -> u64 {
        self.answers.iter().map(|class| class.grids).sum()
    }

    pub(super) fn print(&self) -> Result<()> {
        let lang = lang();
        let row = |class: &Class| {
            [class.side as u64, class.fish as u64, class.grids, class.wrong].map(number).into()
        };
        let columns =
            [lang.side(), lang.fish_column(), lang.grids_column(), lang.wrong_answers_column()];
        say!("{}\n", layout::table(&columns.map(right), self.answers.iter().map(row)));
        say!("{}", lang.tried_every_grid(lang.grids(self.grids_tried())));
        if self.smallest().is_none() {
            say!("{}", lang.none_is_wrong());
        }
        if let Some((class, grid)) = found(&self.meals) {
            let (size, wrong, grids) =
                (layout::size_of_grid(grid), number(class.wrong), lang.grids(class.grids));
            say!("{}", lang.smallest_wrong_meal(size, wrong, grids, grid.compact()));
        }
        say!();
        Ok(())
    }

    pub(super) fn json(&self) -> Value {
        json!({
            "grids_tried": self.grids_tried(),
            "classes": self.answers.iter().map(class_json).collect::<Vec<_>>(),
            "wrong_meal": found(&self.meals).map(|(class, _)| class_json(class)),
        })
    }
}

fn found(classes: &[Class]) -> Option<(&Class, &Grid)> {
    classes.last().and_then(|class| Some((class, class.example.as_ref()?)))
}

fn class_json(class: &Class) -> Value {
    json!({
        "side": class.side,
        "fish": class.fish,
        "grids": class.grids,
        "wrong": class.wrong,
        "example": class.example.as_ref().map(json::grid),
    })
}
