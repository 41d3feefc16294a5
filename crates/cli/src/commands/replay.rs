use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};
use sharklab_mistakes::{Parting, Recording};
use sharklab_render::Show;
use sharklab_variants::Variant;

use crate::input::Input;
use crate::output::{self, say};
use crate::picture::{self, Picture};
use crate::subject::{Parameters, Subject, THE_RULE};
use crate::{Status, values};

/// Show a hunt meal by meal, alone or beside a wrong one
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sharklab replay grid.in
  sharklab replay grid.in --against naive -o hunt.html
  sharklab replay grid.in --meals 10..20 -o hunt.png
  sharklab replay grid.in -o right.txt")]
pub(crate) struct Replay {
    /// A file of one grid, of side 40 or less, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Whose hunt to show [default: the right one]
    #[arg(long, value_parser = values::variant())]
    variant: Option<Variant>,
    /// A variant or a mistake from `sharklab list`, to show beside it
    #[arg(long, value_name = "NAME", value_parser = values::variant_or_mistake(), hide_possible_values = true)]
    against: Option<Subject>,
    #[command(flatten)]
    parameters: Parameters,
    /// Only these meals, counted from 1, with both ends
    #[arg(long, value_name = "A..B", value_parser = values::range)]
    meals: Option<RangeInclusive<usize>>,
    #[arg(short, long, value_name = "PICTURE", help = picture::HELP, value_parser = Picture::parser())]
    output: Option<Picture>,
    /// Print one JSON object
    #[arg(long, conflicts_with = "meals")]
    json: bool,
}

impl Replay {
    pub(crate) fn run(self) -> Result<Status> {
        let mut subjects = vec![self.variant.unwrap_or(Variant::REFERENCE).into()];
        subjects.extend(self.against);
        self.parameters.apply(&mut subjects)?;
        let input = Input::open(&self.file)?;
        let (source, grid) = (input.name.clone(), input.only_grid()?);
        sharklab_render::check_side(grid.side())?;

        let hunts: Vec<Recording> = subjects.iter().map(|subject| subject.record(&grid)).collect();
        let first = (self.variant.map_or(THE_RULE, |variant| variant.name()), &hunts[0]);
        let second = self.against.map(|subject| (subject.name(), &hunts[1]));
        let mut show = match second {
            Some(second) => Show::versus(&source, first, second)?,
            None => Show::hunt(&source, first)?,
        };
        if let Some(meals) = self.meals {
            show = show.only(meals)?;
        }
        if self.json {
            let parting = second.and_then(|second| Parting::between(first, second));
            let parting = parting.map(|parting| json!({ "meal": parting.step + 1, "explanation": parting.sentences.join(" ") }));
            let hunts: Vec<Value> = subjects.iter().zip(&hunts).map(hunt_json).collect();
            say!(
                "{}",
                json!({ "grid": output::grid_json(&grid), "hunts": hunts, "parting": parting })
            );
        }
        picture::present(&show, self.output.as_ref(), &self.file, !self.json)?;
        Ok(Status::Done)
    }
}

fn hunt_json((subject, hunt): (&Subject, &Recording)) -> Value {
    let meals = hunt
        .swims()
        .map(|swim| json!({ "row": swim.to.row, "col": swim.to.col, "distance": swim.seconds }));
    json!({ "name": subject.name(), "answer": hunt.outcome.answer(), "meals": meals.collect::<Value>() })
}
