//! The differential test as a command.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use serde_json::json;
use sharklab_compare::{Coverage, Finding, Grown, MoreGrids, Verification, verify_with};
use sharklab_core::{Grid, JUDGE_SIDES};
use sharklab_variants::{Failure, Panic, Variant, WrongMeal};
use sharklab_words::{Lang, number};

use crate::host::{self, CommandHost};
use crate::input::{self, Input};
use crate::output::{self, say};
use crate::words::*;
use crate::{Status, finding, json, messages, roster, usage, values};

#[derive(clap::Args)]
#[command(about = lang().about_verify(), after_help = usage::details_and_examples(lang().more_on_verify(), &[
    "sharklab verify",
    "sharklab verify --variant heap",
    "cargo workbench verify --variant mine",
    "cargo workbench verify --variant mine hard.in --time 60",
]))]
pub(crate) struct Verify {
    #[arg(value_name = "FILE", help = lang().help_verify_files())]
    files: Vec<PathBuf>,
    #[arg(long, value_delimiter = ',', value_parser = values::variant())]
    #[arg(help = lang().help_verify_variant())]
    variant: Vec<Variant>,
    #[arg(long, value_name = "S", value_parser = values::seed(), help = lang().help_verify_seed())]
    seed: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    #[arg(help = lang().help_verify_time())]
    time: Option<Duration>,
    #[arg(long, help = lang().help_verify_json())]
    json: bool,
    #[arg(long, hide = true)]
    as_child: bool,
}

impl Verify {
    pub(crate) fn run(mut self) -> Result<Status> {
        if self.as_child {
            return host::serve();
        }
        if self.variant.is_empty() {
            self.variant.extend(roster::variants());
        }
        let more = self.more_grids()?;
        let (mut expected, mut unexpected, mut covered) = (Vec::new(), Vec::new(), Vec::new());
        for variant in &self.variant {
            warn_of_large_grids(variant, &more);
            let host = CommandHost::new(&lang().verifying(variant.name()));
            let verification = verify_with(variant, &more, &host);
            drop(host);
            let found = verification.finding.as_ref().map(|(_, finding)| finding);
            finding::check_that_it_ran(found)?;
            if self.json {
                say_json(variant, &verification)?;
            } else {
                say!("{}", summary(variant, &verification));
            }
            output::flush()?;
            match found {
                Some(found) => {
                    let list =
                        if is_expected(variant, found) { &mut expected } else { &mut unexpected };
                    list.push((variant, found.clone(), verification.grown));
                }
                None => covered.push((variant.name(), verification.coverage)),
            }
        }

        if !self.json {
            for (variant, found, grown) in
                if unexpected.is_empty() { &expected } else { &unexpected }
            {
                let text = explanation(variant, found, *grown, lang());
                say!("\n{}", finding::tell(variant.name(), found, &text));
            }
            if unexpected.is_empty() && !covered.is_empty() {
                say!("\n{}", coverage_lines(&covered, &more));
            }
        }
        Ok(if unexpected.is_empty() { Status::Done } else { Status::Finding })
    }

    fn more_grids(&self) -> Result<MoreGrids> {
        let read = |path: &PathBuf| {
            let grids = Input::open(path)?.grids().collect::<Result<_>>()?;
            Ok((input::name_of(path, json_lang()), grids))
        };
        let own = self.files.iter().map(read).collect::<Result<_>>()?;
        let new_seed = || {
            let seed = RandomState::new().hash_one(()) % 1_000_000_000;
            messages::note(lang().seed_is(seed));
            seed
        };
        let seed = self.seed.or_else(|| self.time.map(|_| new_seed()));
        Ok(MoreGrids { own, random: seed.map(|seed| (seed, self.time.unwrap_or_default())) })
    }
}

fn warn_of_large_grids(variant: &Variant, more: &MoreGrids) {
    let own = more.own.iter().flat_map(|(_, grids)| grids);
    let count = own.filter(|grid| !variant.takes(grid.side())).count() as u64;
    if let Some(side) = variant.max_side().filter(|_| count > 0) {
        let grids = lang().grids(count);
        messages::warning(lang().left_out_above_max_side(variant.name(), side, grids));
    }
}

/// One line for the variants that got equally far.
fn coverage_lines(covered: &[(&str, Coverage)], more: &MoreGrids) -> String {
    let line = |coverage: Coverage| {
        let names = covered.iter().filter(|(_, own)| *own == coverage).map(|&(name, _)| name);
        let Coverage { side, swim, level, meals, start_size } = coverage;
        let [side, swim, level, meals] = [side, swim, level, meals].map(|it| number(it as u64));
        let mut parts = vec![lang().covered_figures(side, swim, level, meals)];
        parts
            .extend((start_size > 0).then(|| lang().covered_start_size(number(start_size.into()))));
        parts.extend(more.random.map(|(seed, _)| lang().covered_seed(seed)));
        parts.extend(more.own.iter().map(|(name, _)| name.clone()));
        lang().covered(Vec::from_iter(names).join(", "), parts.join(", "))
    };
    let coverages = values::distinct(covered.iter().map(|&(_, coverage)| coverage));
    Vec::from_iter(coverages.into_iter().map(line)).join("\n")
}

fn is_expected(variant: &Variant, found: &Finding) -> bool {
    !variant.is_right() && matches!(found.failure, Failure::WrongMeal(_))
}

fn summary(variant: &Variant, verification: &Verification) -> String {
    let (lang, name) = (lang(), variant.name());
    let mut text = match &verification.finding {
        None => match variant.max_side() {
            Some(side) => lang.is_right_up_to(name, side, lang.grids(verification.grids)),
            None => lang.is_right_on(name, lang.grids(verification.grids)),
        },
        Some((_, found)) if is_expected(variant, found) => lang.fails_as_documented(name),
        Some((family, found)) => {
            let what = match found.failure {
                Failure::WrongMeal(_) => lang.a_wrong_meal(),
                Failure::WrongTotal { .. } | Failure::Unrepeatable => lang.a_wrong_total(),
                Failure::Hang { .. } => lang.a_hang(),
                Failure::Overrun { .. } => lang.an_overrun(),
                _ => lang.a_panic(),
            };
            lang.fails_in_family(name, what, family)
        }
    };
    if !verification.skipped.is_empty() {
        let from_side = |(family, side): &(String, usize)| lang.family_from_side(family, side);
        let families: Vec<String> = verification.skipped.iter().map(from_side).collect();
        text += &format!("\n  {}", lang.was_skipped(families.join(", ")));
    }
    text
}

/// A wrong choice among tied fish is explained by the order in which the search met them. That runs the
/// whole hunt, which is safe if it has given a total.
fn explanation(variant: &Variant, found: &Finding, grown: Option<Grown>, lang: Lang) -> String {
    let Finding { grid, failure, got } = found;
    if let Some(Grown { size, eaten }) = grown {
        return lang.starts_grown(size, eaten)
            + "\n"
            + &finding::describe(variant.name(), failure, lang);
    }
    if let Failure::WrongMeal(WrongMeal { expected: Some(right), got: Some(wrong), .. }) = failure
        && right.distance == wrong.distance
        && got.is_some()
        && grid.side() <= *JUDGE_SIDES.end()
        && let Ok(trace) = Panic::catch(|| variant.trace(grid))
    {
        let names = [lang.the_rule(), variant.name()];
        return Variant::REFERENCE.trace(grid).describe_difference(&trace, lang, names).join("\n");
    }
    finding::describe(variant.name(), failure, lang)
}

fn say_json(variant: &Variant, verification: &Verification) -> Result<()> {
    let found = verification.finding.as_ref().map(|(_, finding)| finding);
    let skipped =
        verification.skipped.iter().map(|(family, side)| json!({ "family": family, "side": side }));
    let expected = |grid: &Grid| match verification.grown {
        Some(grown) => {
            Variant::FASTEST.meals_of(grown.on(grid), grid).last().map_or(0, |meal| meal.clock)
        }
        None => Variant::FASTEST.answer(grid),
    };
    let object = json!({
        "name": variant.name(),
        "max_side": variant.max_side(),
        "grids": verification.grids,
        "failure": found.map(|found| finding::kind(&found.failure)),
        "grid": null,
        "expected": found.map(|found| expected(&found.grid)),
        "got": found.and_then(|found| found.got),
        "explanation": found.map(|found| explanation(variant, found, verification.grown, json_lang())),
        "spared": skipped.collect::<Vec<_>>(),
    });
    match found {
        Some(found) => json::say_with_grid(&object, &found.grid)?,
        None => say!("{object}"),
    }
    Ok(())
}
