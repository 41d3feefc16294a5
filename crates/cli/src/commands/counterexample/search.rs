//! `--search` and `--all-orders`.

use anyhow::Result;
use indicatif::ProgressBar;
use serde_json::{Value, json};
use sharklab_core::Grid;
use sharklab_counterexample::enumerate::{self, Class, Progress, SIDES};
use sharklab_variants::{Order, Variant};

use super::lesson::Lesson;
use crate::messages;
use crate::output::{self, number, say};
use crate::subject::Subject;

struct Bar(ProgressBar, String);

impl Progress for Bar {
    fn begin(&self, side: usize, fish: usize, grids: u64) {
        self.0.set_message(format!("{}: {side}×{side} with {fish} fish", self.1));
        self.0.set_position(0);
        self.0.set_length(grids);
    }

    fn advance(&self, grids: u64) {
        self.0.inc(grids);
    }
}

fn enumerate(
    label: String,
    side: Option<usize>,
    is_wrong: impl Fn(&Grid) -> bool + Sync,
) -> Vec<Class> {
    enumerate::smallest(
        side.map_or(SIDES, |side| side..=side),
        is_wrong,
        &Bar(messages::progress_bar(Some(0), ""), label),
    )
}

pub(super) struct Search {
    subject: Subject,
    side: Option<usize>,
    answers: Vec<Class>,
    /// The search for a wrong meal, which only the naive variant gets.
    meals: Vec<Class>,
}

impl Search {
    pub(super) fn answers(subject: Subject, side: Option<usize>) -> Self {
        let label = if subject.mistake().is_some() {
            subject.name().into()
        } else {
            subject.order.to_string()
        };
        Self {
            subject,
            side,
            answers: enumerate(label, side, |grid| subject.is_wrong_on(grid)),
            meals: Vec::new(),
        }
    }

    pub(super) fn run(subject: Subject, side: Option<usize>) -> Self {
        let mut search = Self::answers(subject, side);
        if subject.mistake().is_none() {
            let naive = Variant::NAIVE.with_order(subject.order);
            search.meals =
                enumerate("meals".into(), side, |grid| naive.first_wrong_meal(grid).is_some());
        }
        search
    }

    pub(super) fn lesson(&self) -> Option<Lesson> {
        let lesson =
            Lesson::new(self.subject, found(&self.answers)?.1.clone(), self.side.is_none());
        Some(if self.side.is_some() {
            lesson.titled("The fewest fish at this side")
        } else {
            lesson
        })
    }

    fn grids_tried(&self) -> u64 {
        self.answers.iter().map(|class| class.grids).sum()
    }

    pub(super) fn print(&self) -> Result<()> {
        let row = |class: &Class| {
            let counts = [class.side as u64, class.fish as u64, class.grids, class.wrong];
            counts.map(|count| number(count).to_string()).into()
        };
        say!(
            "{}\n",
            output::table(
                &[">side", ">fish", ">grids", ">wrong answers"],
                self.answers.iter().map(row)
            )
        );
        say!(
            "Tried {} grids: every cell for the shark, every set of cells and every size for the fish.",
            number(self.grids_tried())
        );
        if found(&self.answers).is_none() {
            say!(
                "None is wrong, and the search goes no further. Without --search, a known counterexample is shown."
            );
        }
        if let Some((class, grid)) = found(&self.meals) {
            say!(
                "The smallest wrong meal: {} with {} fish, on {} of {} grids, such as {}.",
                output::dimensions(grid),
                class.fish,
                number(class.wrong),
                number(class.grids),
                grid.compact()
            );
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
    let example = class.example.as_ref().map(output::grid_json);
    json!({ "side": class.side, "fish": class.fish, "grids": class.grids, "wrong": class.wrong, "example": example })
}

pub(super) fn all_orders(as_json: bool) -> Result<()> {
    let search = |order| {
        let mut subject = Subject::from(Variant::NAIVE);
        subject.order = order;
        Search::answers(subject, None)
    };
    let searches: Vec<Search> = Order::all().map(search).collect();
    let results =
        || searches.iter().filter_map(|search| Some((search.subject, found(&search.answers)?)));
    if as_json {
        let object = |(subject, (class, grid)): (Subject, (&Class, &Grid))| {
            let failure = (grid, Variant::REFERENCE.answer(grid), subject.outcome(grid).answer());
            let more = json!({ "order": subject.order.to_string(), "side": class.side, "fish": class.fish, "grids": class.grids, "wrong": class.wrong });
            output::failure_json(Some(failure), more)
        };
        let mut first = results().map(object).next().unwrap_or_default();
        first["orders"] = results().map(object).collect();
        say!("{first}");
        return Ok(());
    }

    let row = |(subject, (class, grid)): (Subject, (&Class, &Grid))| {
        vec![
            subject.order.to_string(),
            output::dimensions(grid),
            class.fish.to_string(),
            number(class.wrong).to_string(),
            number(class.grids).to_string(),
            grid.compact(),
            Variant::REFERENCE.answer(grid).to_string(),
            subject.outcome(grid).to_string(),
        ]
    };
    let header =
        ["order", "smallest", ">fish", ">wrong", ">of grids", "example", ">answer", ">naive"];
    say!("{}\n", output::table(&header, results().map(row)));
    let tried = number(searches.iter().map(Search::grids_tried).sum());
    match searches.len() - results().count() {
        0 => say!("No direction order is right. Tried {tried} grids."),
        left => say!("For {left} orders no counterexample was found. Tried {tried} grids."),
    }
    Ok(())
}
