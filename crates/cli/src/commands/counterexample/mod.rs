mod lesson;
mod search;

use anyhow::{Context, Result};
use serde_json::json;
use sharklab_core::Grid;
use sharklab_counterexample::enumerate;
use sharklab_mistakes::{LONGEST_PLAIN_SWIM, Mistake, Parameter, one_swim};
use sharklab_variants::{Order, Variant};

use crate::output::{self, say};
use crate::picture::{self, Picture};
use crate::subject::{Parameters, Subject};
use crate::{Status, values};
use lesson::Lesson;

/// Show and explain a small grid that breaks the naive search, or another mistake
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sharklab counterexample
  sharklab counterexample start-blocks -o why.svg
  sharklab counterexample --search --order DRLU
  sharklab counterexample --all-orders")]
pub(crate) struct Counterexample {
    /// A mistake from `sharklab list` [default: the naive variant]
    #[arg(value_parser = values::mistake(), hide_possible_values = true)]
    mistake: Option<&'static Mistake>,
    #[command(flatten)]
    parameters: Parameters,
    /// Prove which grid is smallest, by trying every smaller one
    #[arg(long)]
    search: bool,
    /// Search only this side
    #[arg(long, value_name = "N", requires = "search", value_parser = values::within(enumerate::SIDES))]
    size: Option<usize>,
    /// Search for each of the 24 direction orders
    #[arg(long, conflicts_with_all = ["mistake", "order", "cap", "size", "output"])]
    all_orders: bool,
    #[arg(short, long, value_name = "PICTURE", help = picture::HELP, value_parser = Picture::parser())]
    output: Option<Picture>,
    /// Print one JSON object, for the first grid
    #[arg(long)]
    json: bool,
}

/// The case in open water, and then the smallest.
pub(super) fn teaching_grids() -> [Grid; 2] {
    ["2901/1000/0000/0000", "902/300/101"].map(|text| text.parse().expect("these are valid"))
}

impl Counterexample {
    pub(crate) fn run(self) -> Result<Status> {
        if self.all_orders {
            search::all_orders(self.json)?;
            return Ok(Status::Done);
        }
        let subject = self
            .parameters
            .applied_to(self.mistake.map_or(Variant::NAIVE.into(), Subject::from))?;
        let search = self.search.then(|| search::Search::run(subject, self.size));
        let lessons = match &search {
            Some(search) => Vec::from_iter(search.lesson()),
            None => lessons(subject)?,
        };

        if self.json {
            let first = lessons.first();
            let mut more = json!({
                "name": subject.name(),
                "order": subject.has(Parameter::Order).then(|| subject.order.to_string()),
                "smallest": first.is_some_and(|lesson| lesson.is_smallest),
                "explanation": first.map(|lesson| lesson.explanation().join(" ")),
            });
            search.iter().for_each(|search| more["search"] = search.json());
            say!("{}", output::failure_json(first.map(Lesson::failure), more));
        } else {
            search.iter().try_for_each(search::Search::print)?;
            lessons.iter().try_for_each(Lesson::print)?;
            lesson::print_moral(subject)?;
        }
        if let Some(picture) = self.output {
            picture.save(&lessons.first().context("there is no grid to draw")?.show()?)?;
        }
        Ok(Status::Done)
    }
}

fn lessons(subject: Subject) -> Result<Vec<Lesson>> {
    Ok(match (subject.mistake(), subject.cap) {
        // The stored grids are for the default order. The search for another takes a moment.
        _ if subject.order != Order::ULRD => {
            Vec::from_iter(search::Search::answers(subject, None).lesson())
        }
        (_, Some(cap)) => vec![Lesson::new(
            subject,
            one_swim(cap + 1).with_context(|| {
                format!("a corridor can be drawn only for a --cap below {LONGEST_PLAIN_SWIM}")
            })?,
            false,
        )],
        (Some(mistake), None) => {
            vec![Lesson::new(subject, mistake.witness(), mistake.witness_is_smallest())]
        }
        (None, None) => {
            let [open_water, smallest] = teaching_grids();
            vec![
                Lesson::new(subject, open_water, false).titled("In open water"),
                Lesson::new(subject, smallest, true),
            ]
        }
    })
}
