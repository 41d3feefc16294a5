//! The differential test as a command.

use anyhow::Result;
use serde_json::json;
use sharklab_compare::{Finding, Verification, verify};
use sharklab_core::JUDGE_SIDES;
use sharklab_trace::{Difference, Parting};
use sharklab_variants::{Failure, Panic, Variant};
use sharklab_words::Lang;

use crate::host::{self, CommandHost};
use crate::language::{json_lang, lang};
use crate::output::{self, say};
use crate::words::*;
use crate::{Status, finding, json, roster, usage, values};

#[derive(clap::Args)]
#[command(about = lang().about_verify(), after_help = usage::details_and_examples(lang().more_on_verify(), &[
    "sharklab verify",
    "sharklab verify --variant heap",
    "cargo workbench verify --variant mine",
]))]
pub(crate) struct Verify {
    #[arg(long, value_delimiter = ',', value_parser = values::variant())]
    #[arg(help = lang().help_verify_variant())]
    variant: Vec<Variant>,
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
        let (mut expected, mut unexpected) = (Vec::new(), Vec::new());
        for variant in &self.variant {
            let verification =
                verify(variant, &CommandHost::new(&lang().verifying(variant.name())));
            let found = verification.finding.as_ref().map(|(_, finding)| finding);
            finding::check_that_it_ran(found)?;
            if self.json {
                say_json(variant, &verification)?;
            } else {
                say!("{}", summary(variant, &verification));
            }
            output::flush()?;
            if let Some(found) = found {
                let list =
                    if is_expected(variant, found) { &mut expected } else { &mut unexpected };
                list.push((variant, found.clone()));
            }
        }

        if !self.json {
            for (variant, found) in if unexpected.is_empty() { &expected } else { &unexpected } {
                say!("\n{}", finding::tell(variant.name(), found, &story(variant, found, lang())));
            }
        }
        Ok(if unexpected.is_empty() { Status::Done } else { Status::Finding })
    }
}

fn is_expected(variant: &Variant, found: &Finding) -> bool {
    !variant.is_right() && matches!(found.failure, Failure::WrongMeal(_))
}

fn summary(variant: &Variant, verification: &Verification) -> String {
    let (lang, name) = (lang(), variant.name());
    let mut text = match &verification.finding {
        None => lang.is_right_on(name, lang.grids(verification.grids)),
        Some((_, found)) if is_expected(variant, found) => lang.fails_as_documented(name),
        Some((family, found)) => {
            let deed = match found.failure {
                Failure::WrongMeal(_) => lang.a_wrong_meal(),
                Failure::WrongTotal { .. } | Failure::Unrepeatable => lang.a_wrong_total(),
                Failure::Hang { .. } => lang.a_hang(),
                _ => lang.a_panic(),
            };
            lang.fails_in_family(name, deed, family)
        }
    };
    if !verification.skipped.is_empty() {
        let from_side = |(family, side): &(String, usize)| lang.family_from_side(family, side);
        let families: Vec<String> = verification.skipped.iter().map(from_side).collect();
        text += &format!("\n  {}", lang.was_skipped(families.join(", ")));
    }
    text
}

/// A wrong choice among tied fish is told with the order in which the search met them. That runs the
/// whole hunt, which is safe if it has given a total.
fn story(variant: &Variant, Finding { grid, failure, got }: &Finding, lang: Lang) -> String {
    let parting =
        (variant.has_meals() && got.is_some() && grid.side() <= *JUDGE_SIDES.end()).then(|| {
            Panic::catch(|| Parting::between(&Variant::REFERENCE.trace(grid), &variant.trace(grid)))
        });
    match parting {
        Some(Ok(Some(tie))) if matches!(tie.difference, Difference::Tie { .. }) => {
            tie.describe(lang, [lang.the_rule(), variant.name()]).join("\n")
        }
        _ => finding::describe(variant.name(), failure, lang),
    }
}

fn say_json(variant: &Variant, verification: &Verification) -> Result<()> {
    let found = verification.finding.as_ref().map(|(_, finding)| finding);
    let skipped =
        verification.skipped.iter().map(|(family, side)| json!({ "family": family, "side": side }));
    let object = json!({
        "name": variant.name(),
        "grids": verification.grids,
        "failure": found.map(|found| finding::kind(&found.failure)),
        "grid": null,
        "expected": found.map(|found| Variant::FASTEST.answer(&found.grid)),
        "got": found.and_then(|found| found.got),
        "explanation": found.map(|found| story(variant, found, json_lang())),
        "spared": skipped.collect::<Vec<_>>(),
    });
    match found {
        Some(found) => json::say_with_grid(&object, &found.grid)?,
        None => say!("{object}"),
    }
    Ok(())
}
