//! Which variants run on which workloads: those that criterion's filter picks, if they are right.

mod filter;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, ensure};
use sharklab_benches::{OWN_GRIDS, READER_BENCHMARKS, Workload};
use sharklab_compare::{Test, examine};
use sharklab_core::{Grid, JUDGE_SIDES};
use sharklab_variants::{Failure, Role, Variant};

pub(crate) type Entries = Vec<(Workload, Vec<Variant>)>;

pub(crate) struct Plan {
    entries: Entries,
    /// No filter and no files of the user's.
    #[allow(dead_code, reason = "only the table asks")]
    pub(crate) is_whole: bool,
    /// False if criterion only lists, tests or profiles.
    #[allow(dead_code, reason = "only the table asks")]
    pub(crate) is_measuring: bool,
    failures: usize,
}

/// Where criterion keeps its results.
pub(crate) fn home() -> PathBuf {
    let usual = || Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
    env::var_os("CRITERION_HOME").map_or_else(usual, PathBuf::from)
}

impl Plan {
    /// The largest grids and the workbench's variants take long, so they run only under a filter.
    pub(crate) fn from_command_line() -> Result<Self> {
        let own = Workload::own()?;
        let has_own = own.is_some();
        let workloads = own.unwrap_or_else(Workload::built_in);
        let variants = [Variant::ALL, sharklab_workbench::VARIANTS].concat();
        let mut names = READER_BENCHMARKS.map(|name| format!("reader/{name}")).to_vec();
        for workload in &workloads {
            names.extend(variants.iter().map(|variant| workload.benchmark(variant)));
        }
        let picked = filter::picked(&names)?;
        let has_filter = picked.len() < names.len();
        let is_listing = env::args().any(|word| word == "--list");

        let mut gauged: Vec<Option<Variant>> = vec![None; variants.len()];
        let mut entries = Entries::new();
        for workload in workloads {
            let mut chosen = Vec::new();
            for (index, variant) in variants.iter().enumerate() {
                let is_usual = index < Variant::ALL.len() && !workload.is_huge();
                if picked.contains(&workload.benchmark(variant))
                    && (is_usual || has_filter || is_listing)
                {
                    let variant = *gauged[index].get_or_insert_with(|| variant.gauged());
                    chosen.extend(variant.is_practical_at(workload.side).then_some(variant));
                }
            }
            entries.extend((!chosen.is_empty()).then_some((workload, chosen)));
        }
        let is_measuring = filter::is_measuring();
        ensure!(
            !is_measuring
                || !entries.is_empty()
                || picked.iter().any(|name| name.starts_with("reader/")),
            "the filter names no benchmark. `cargo bench -- --list` lists them: a variant is left out \
             at sides where it is too slow, and {OWN_GRIDS} replaces the built-in workloads"
        );
        let mut plan =
            Self { entries, is_whole: !has_own && !has_filter, is_measuring, failures: 0 };
        if !is_listing {
            plan.leave_out_failures()?;
        }
        Ok(plan)
    }

    /// A variant that fails is told of once, and left out from there on.
    fn leave_out_failures(&mut self) -> Result<()> {
        let mut failed: Vec<&str> = Vec::new();
        for (workload, variants) in &mut self.entries {
            for variant in variants
                .iter()
                .filter(|variant| !failed.contains(&variant.name()))
                .collect::<Vec<_>>()
            {
                if let Some((grid, failure)) = first_failure(variant, workload.grids()) {
                    eprintln!(
                        "{}: {}",
                        workload.benchmark(variant),
                        describe(variant, grid, &failure)?
                    );
                    failed.push(variant.name());
                }
            }
            variants.retain(|variant| !failed.contains(&variant.name()));
        }
        self.failures = failed.len();
        Ok(())
    }

    /// The workloads of each of criterion's groups, by the group's name.
    pub(crate) fn groups(&mut self) -> Vec<(String, Entries)> {
        let mut groups: Vec<(String, Entries)> = Vec::new();
        for entry in self.entries.drain(..) {
            match groups.last_mut() {
                Some((name, entries)) if *name == entry.0.name => entries.push(entry),
                _ => groups.push((entry.0.name.clone(), vec![entry])),
            }
        }
        groups
    }

    pub(crate) fn finish(self) -> Result<()> {
        ensure!(
            self.failures == 0,
            "variants that failed, as told at the start: {}",
            self.failures
        );
        Ok(())
    }
}

/// Only a panic counts against the documented wrong answer, and the reference has its own tests.
fn first_failure<'a>(variant: &Variant, grids: &'a [Grid]) -> Option<(&'a Grid, Failure)> {
    let is_compared = matches!(variant.role(), Role::Right | Role::Added);
    let test = if is_compared { Test::Rightness } else { Test::Survival };
    let (index, failure) = examine(variant, &Vec::from_iter(grids), test).failure?;
    Some((&grids[index], failure))
}

fn describe(variant: &Variant, grid: &Grid, failure: &Failure) -> Result<String> {
    let name = variant.name();
    let deed = match failure {
        Failure::Panic(panic) => format!("panicked at {}: {}", panic.place, panic.message),
        Failure::WrongMeal(wrong) => format!("went wrong at meal {}", wrong.meal),
        _ => "gave a wrong total".to_owned(),
    };
    let mut place = grid.compact();
    if grid.side() > *JUDGE_SIDES.end() {
        let path = home().join(format!("{name}-fails.in"));
        fs::create_dir_all(home())?;
        fs::write(&path, grid.to_string())?;
        place = path.display().to_string();
    }
    Ok(format!(
        "{name} {deed}\n  To shrink the grid: cargo workbench compare {place} --variant {name}"
    ))
}
