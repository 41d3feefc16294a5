mod all_orders;
mod lesson;
mod proof;

use anyhow::{Context, Result};
use serde_json::json;
use sharklab_counterexample::{Subject, enumerate, teaching_grids};
use sharklab_mistakes::{LONGEST_PLAIN_SWIM, Mistake, Parameter, one_swim};
use sharklab_variants::{Order, Variant};

use crate::output::say;
use crate::picture::Picture;
use crate::subject::Parameters;
use crate::usage;
use crate::words::*;
use crate::{Status, json, values};
use lesson::Lesson;
use proof::Proof;

#[derive(clap::Args)]
#[command(about = lang().about_counterexample(), after_help = usage::examples(&[
    "sharklab counterexample",
    "sharklab counterexample start-blocks -o why.svg",
    "sharklab counterexample --search --order DRLU",
    "sharklab counterexample --all-orders",
]))]
pub(crate) struct Counterexample {
    #[arg(value_parser = values::mistake(), hide_possible_values = true)]
    #[arg(help = lang().help_counterexample_mistake())]
    mistake: Option<&'static Mistake>,
    #[command(flatten)]
    parameters: Parameters,
    #[arg(long, help = lang().help_counterexample_search())]
    search: bool,
    #[arg(long, value_name = "N", requires = "search", value_parser = values::within(enumerate::SIDES))]
    #[arg(help = lang().help_counterexample_size())]
    size: Option<usize>,
    #[arg(long, conflicts_with_all = ["mistake", "order", "cap", "size", "output"])]
    #[arg(help = lang().help_counterexample_all_orders())]
    all_orders: bool,
    #[arg(short, long, value_name = "PICTURE", value_parser = Picture::parser())]
    #[arg(help = lang().help_picture())]
    output: Option<Picture>,
    #[arg(long, help = lang().help_counterexample_json())]
    json: bool,
}

impl Counterexample {
    pub(crate) fn run(self) -> Result<Status> {
        if self.all_orders {
            all_orders::run(self.json)?;
            return Ok(Status::Done);
        }
        let subject = self.mistake.map_or(Variant::NAIVE.into(), Subject::from);
        let subject = self.parameters.applied_to(subject)?;
        let proof = self.search.then(|| Proof::run(subject, self.size));
        let lessons = match &proof {
            Some(proof) => Vec::from_iter(proof.lesson()),
            None => lessons(subject)?,
        };

        if self.json {
            let first = lessons.first();
            let mut more = json!({
                "name": subject.name,
                "order": subject.has(Parameter::Order).then(|| subject.order.to_string()),
                "smallest": first.is_some_and(|lesson| lesson.is_smallest),
                "explanation": first.map(|lesson| lesson.explanation(json_lang()).join(" ")),
            });
            if let Some(proof) = &proof {
                more["search"] = proof.json();
            }
            say!("{}", json::failure(first.map(Lesson::failure), more));
        } else {
            if let Some(proof) = &proof {
                proof.print()?;
            }
            for lesson in &lessons {
                lesson.print()?;
            }
            lesson::print_cause_and_fix(subject)?;
        }
        if let Some(picture) = self.output {
            picture.save(lessons.first().context(lang().no_grid_to_draw())?.show()?)?;
        }
        Ok(Status::Done)
    }
}

fn lessons(subject: Subject) -> Result<Vec<Lesson>> {
    Ok(match (subject.mistake, subject.cap) {
        // The stored grids are for the default order. The search for another takes a moment.
        _ if subject.order != Order::ULRD => Vec::from_iter(Proof::answers(subject, None).lesson()),
        (_, Some(cap)) => {
            let grid =
                one_swim(cap + 1).with_context(|| lang().cap_too_large(LONGEST_PLAIN_SWIM))?;
            vec![Lesson::new(subject, grid, false)]
        }
        (Some(mistake), None) => {
            vec![Lesson::new(subject, mistake.witness(), mistake.witness_is_smallest())]
        }
        (None, None) => {
            let [open_water, smallest] = teaching_grids();
            vec![
                Lesson::new(subject, open_water, false).titled(lang().in_open_water()),
                Lesson::new(subject, smallest, true),
            ]
        }
    })
}
