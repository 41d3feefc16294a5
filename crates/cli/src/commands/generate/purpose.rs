//! The flags that ask for grids with some property, and what is said of the search.

use std::collections::HashSet;

use anyhow::{Error, Result, anyhow, bail, ensure};
use sharklab_core::Grid;
use sharklab_counterexample::Subject;
use sharklab_counterexample::wanted::{Condition, Fact, Found, Wanted, WantedError};
use sharklab_words::number;

use super::Kind;
use super::series::Outlet;
use crate::finding;
use crate::progress::ShareBar;
use crate::subject::{self, Parameters};
use crate::words::*;
use crate::{interrupt, messages, roster, values};

/// The grids that have been found are held, to keep them distinct.
const MOST_HELD_CELLS: u64 = 200_000_000;
/// Each of a search's chains keeps its own best grids.
const MOST_MAXIMA: u64 = 100;
/// More than this many files in one folder is surely a slip.
const MOST_FILES_OF_ALL: u64 = 100_000;

#[derive(clap::Args)]
pub(super) struct Purpose {
    #[arg(long = "where", value_name = "CONDITION", value_parser = condition)]
    #[arg(help = lang().help_gen_where())]
    conditions: Vec<Condition>,
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = subject::parser())]
    #[arg(hide_possible_values = true, help = lang().help_gen_breaks())]
    breaks: Vec<Subject>,
    #[command(flatten)]
    parameters: Parameters,
    #[arg(long, value_name = "FACT", value_parser = fact, help = lang().help_gen_maximize())]
    pub(super) maximize: Option<Fact>,
    #[arg(long, conflicts_with_all = ["maximize", "budget"], help = lang().help_gen_all())]
    pub(super) all: bool,
    #[arg(long, value_name = "TRIES", value_parser = values::count(1), help = lang().help_gen_budget())]
    budget: Option<u64>,
}

fn fact(text: &str) -> Result<Fact, String> {
    Fact::parse(text, roster::subjects()).map_err(|error| error.describe(lang()))
}

fn condition(text: &str) -> Result<Condition, String> {
    Condition::parse(text, roster::subjects()).map_err(|error| error.describe(lang()))
}

/// A variant's panic is a finding, and the rest is bad usage.
fn explained(error: WantedError) -> Error {
    match &error {
        WantedError::Panicked { name, grid, panic, .. } => finding::panicked(name, panic, grid),
        _ => anyhow!(error.describe(lang())),
    }
}

impl Purpose {
    /// Makes `--breaks` a condition, and gives each fact its `--order` and `--cap`.
    pub(super) fn take_parameters(&mut self) -> Result<()> {
        self.conditions.extend(self.breaks.drain(..).map(Condition::breaks));
        let facts = self.conditions.iter_mut().map(Condition::fact_mut).chain(&mut self.maximize);
        let mut facts: Vec<&mut Fact> = facts.filter(|fact| fact.subject().is_some()).collect();
        let mut subjects: Vec<Subject> = facts.iter().filter_map(|fact| fact.subject()).collect();
        self.parameters.apply(&mut subjects)?;
        facts.iter_mut().zip(subjects).for_each(|(fact, subject)| fact.set_parameters(subject));
        Ok(())
    }

    pub(super) fn is_given(&self) -> bool {
        !self.conditions.is_empty() || self.maximize.is_some() || self.all
    }

    pub(super) fn facts(&self) -> Vec<Fact> {
        self.conditions.iter().map(Condition::fact).chain(self.maximize).collect()
    }

    /// Refuses before anything is written.
    pub(super) fn check(&self, kinds: &[Kind], count: u64) -> Result<()> {
        if !self.is_given() {
            ensure!(self.budget.is_none(), lang().budget_is_unused());
            return Ok(());
        }
        ensure!(
            self.maximize.is_none() || count <= MOST_MAXIMA,
            lang().too_many_maxima(MOST_MAXIMA)
        );
        for kind in kinds {
            self.wanted(kind).check(self.maximize).map_err(explained)?;
        }
        let cells =
            kinds.iter().map(|kind| count * kind.side.pow(2) as u64).fold(0, u64::saturating_add);
        ensure!(
            cells <= MOST_HELD_CELLS,
            lang().too_many_to_hold(lang().cells(cells), number(MOST_HELD_CELLS))
        );
        Ok(())
    }

    fn wanted(&self, kind: &Kind) -> Wanted {
        let wanted =
            Wanted::new(kind.side).drawn_from(&kind.presets, kind.density).with_seed(kind.seed);
        let wanted = self.conditions.iter().cloned().fold(wanted, Wanted::such_that);
        self.budget.into_iter().fold(wanted, Wanted::with_budget)
    }

    /// What is found is written, even if something else is not.
    pub(super) fn make(&self, kinds: &[Kind], count: u64, outlet: &Outlet) -> Result<()> {
        interrupt::catch()?;
        let (mut shortages, mut seen) = (Vec::new(), HashSet::<Grid>::new());
        for kind in kinds.iter().take_while(|_| !interrupt::happened()) {
            if self.all {
                shortages.extend(self.make_all(kind, outlet)?);
                continue;
            }
            let bar = ShareBar::new(lang().searching());
            let found = match self.maximize {
                Some(goal) => self.wanted(kind).maximize(goal, count as usize, &bar),
                None => {
                    self.wanted(kind).excluding(seen.iter().cloned()).find(count as usize, &bar)
                }
            };
            drop(bar);
            let found = found.map_err(explained)?;
            outlet.expect(found.grids.len() as u64);
            outlet.put_all(&kind.series, found.grids.iter().cloned())?;
            if !found.grids.is_empty() {
                messages::note(self.summary(kind, &found));
            }
            if (found.grids.len() as u64) < count {
                shortages.push(self.shortage(kind, &found, count));
            }
            seen.extend(found.grids);
        }
        ensure!(shortages.is_empty(), shortages.join("\n"));
        Ok(())
    }

    /// Returns the error message, if there is no such grid.
    fn make_all(&self, kind: &Kind, outlet: &Outlet) -> Result<Option<String>> {
        let all = self.wanted(kind).all(&ShareBar::new(lang().searching())).map_err(explained)?;
        interrupt::check()?;
        let (lang, count) = (lang(), all.count());
        if count == 0 {
            return Ok(Some(lang.none_of_all(
                kind.side,
                self.conditions_text(),
                lang.grids(all.tries()),
            )));
        }
        messages::note(lang.all_there_are(kind.side, lang.grids(count), number(all.tries())));
        if outlet.has_a_folder() && count > MOST_FILES_OF_ALL {
            bail!(lang.too_many_files(number(MOST_FILES_OF_ALL)));
        }
        outlet.expect(count);
        outlet.put_all(&kind.series, all.grids().take_while(|_| !interrupt::happened()))?;
        Ok(None)
    }

    fn conditions_text(&self) -> String {
        self.conditions.iter().map(Condition::to_string).collect::<Vec<_>>().join(", ")
    }

    fn summary(&self, kind: &Kind, found: &Found) -> String {
        let (lang, tries) = (lang(), lang().grids(found.tries));
        let Some(goal) = self.maximize else {
            let (preset, searched) =
                (kind.presets[0].name(), found.grids.len() - found.kept_as_drawn);
            return lang.drawn_and_searched(
                preset,
                kind.side,
                found.kept_as_drawn,
                searched,
                tries,
            );
        };
        let presets = match found.best_drawn {
            Some(best) => lang.best_of_the_presets(number(found.drawn), number(best)),
            None => lang.no_preset_grid_fits(number(found.drawn)),
        };
        lang.reached(goal, number(goal.of(&found.grids[0])), kind.side, tries, presets)
    }

    fn shortage(&self, kind: &Kind, found: &Found, count: u64) -> String {
        let (lang, grids) = (lang(), found.grids.len());
        let wanted = lang.found_only(grids, lang.grids(count), kind.side);
        let wanted = if self.conditions.is_empty() {
            wanted
        } else {
            lang.with_demands(wanted, self.conditions_text())
        };
        lang.what_was_tried(wanted, number(found.drawn), number(found.tries - found.drawn))
    }
}
