use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use sharklab_counterexample::Subject;
use sharklab_render::Show;
use sharklab_trace::Trace;
use sharklab_variants::{Solver, Variant};
use sharklab_words::Lang;

use crate::input::Input;
use crate::output::say;
use crate::picture::{self, Picture};
use crate::subject::{self, Parameters};
use crate::usage;
use crate::words::*;
use crate::{Status, finding, json, roster, values};

#[derive(clap::Args)]
#[command(about = lang().about_replay(), after_help = usage::examples(&[
    "sharklab replay grid.in",
    "sharklab replay grid.in --against naive -o hunt.html",
    "sharklab replay grid.in --against naive --meals 1 --pops",
    "sharklab replay grid.in --meals 10..20 -o hunt.png",
    "sharklab replay grid.in -o right.txt",
]))]
pub(crate) struct Replay {
    #[arg(default_value = "-", help = lang().help_replay_file())]
    file: PathBuf,
    #[arg(long, value_parser = values::variant(), help = lang().help_replay_variant())]
    variant: Option<Variant>,
    #[arg(long, value_name = "NAME", value_parser = subject::parser(), hide_possible_values = true)]
    #[arg(help = lang().help_replay_against())]
    against: Option<Subject>,
    #[command(flatten)]
    parameters: Parameters,
    #[arg(long, value_name = "A..B", value_parser = values::range)]
    #[arg(help = lang().help_replay_meals())]
    meals: Option<RangeInclusive<usize>>,
    #[arg(long, help = lang().help_replay_pops())]
    pops: bool,
    #[arg(short, long, value_name = "PICTURE", value_parser = Picture::parser())]
    #[arg(help = lang().help_picture())]
    output: Option<Picture>,
    #[arg(long, conflicts_with = "meals", help = lang().help_json())]
    json: bool,
}

impl Replay {
    pub(crate) fn run(self) -> Result<Status> {
        let mut subjects = vec![self.variant.unwrap_or(Variant::REFERENCE).into()];
        subjects.extend(self.against);
        self.parameters.apply(&mut subjects)?;
        ensure!(
            !self.pops || self.output.as_ref().is_none_or(Picture::moves),
            lang().pops_need_motion()
        );
        let input = Input::open(&self.file)?;
        let (source, grid) = (picture::source_name(&input.name), input.only_grid()?);
        sharklab_render::check_side(grid.side())?;
        for variant in subjects.iter().filter_map(Subject::variant) {
            roster::check_meals(variant)?;
            roster::check_side(variant, &grid)?;
        }

        let trace = |it: &Subject| finding::catching(it.name, &grid, || it.trace(&grid));
        let hunts: Vec<Trace> = subjects.iter().map(trace).collect::<Result<_, _>>()?;
        let first = (self.first_name(lang()), hunts[0].clone());
        let mut show = match self.against {
            Some(second) => Show::versus(&source, first, (second.name, hunts[1].clone()))?,
            None => Show::hunt(&source, first)?,
        };
        if let Some(meals) = self.meals.clone() {
            show = show.only(meals)?;
        }
        show.reason = Subject::describe_faults(&subjects, lang());
        if self.pops {
            show = show.pop_by_pop();
        }
        if self.json {
            let parting = self.parting_json(&hunts);
            let hunts: Value = subjects.iter().zip(&hunts).map(hunt_json).collect();
            say!("{}", json!({ "grid": json::grid(&grid), "hunts": hunts, "parting": parting }));
        }
        picture::present(show, self.output.as_ref(), &self.file, !self.json)?;
        Ok(Status::Done)
    }

    fn first_name(&self, lang: Lang) -> &'static str {
        self.variant.map_or(lang.the_rule(), |variant| variant.name())
    }

    fn parting_json(&self, hunts: &[Trace]) -> Option<Value> {
        let names = [self.first_name(json_lang()), self.against?.name];
        let meal = hunts[0].first_difference(&hunts[1])? + 1;
        let explanation = hunts[0].describe_difference(&hunts[1], json_lang(), names).join(" ");
        Some(json!({ "meal": meal, "explanation": explanation }))
    }
}

fn hunt_json((subject, hunt): (&Subject, &Trace)) -> Value {
    let meals = hunt
        .swims()
        .map(|swim| json!({ "row": swim.to.row, "col": swim.to.col, "distance": swim.seconds }));
    json!({ "name": subject.name, "answer": hunt.answer, "meals": meals.collect::<Value>() })
}
