//! Who is compared, in which order, and against which baseline.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{ArgMatches, Args, FromArgMatches};
use sharklab_compare::gauged;
use sharklab_judge::{JudgeError, ProgramSolver};
use sharklab_reader::printable;
use sharklab_variants::{Order, Solver, Variant};

use crate::commands::program::{LimitFlags, build_with_notes};
use crate::host::CommandHost;
use crate::words::*;
use crate::{roster, values};

#[derive(Args)]
struct LineupFlags {
    #[arg(long, value_delimiter = ',', value_parser = values::variant())]
    #[arg(help = lang().help_compare_variant())]
    variant: Vec<Variant>,
    #[arg(long, value_name = "SOURCE", help = lang().help_compare_program())]
    program: Vec<PathBuf>,
    #[arg(long, value_name = "SOURCE", help = lang().help_compare_batch_program())]
    batch_program: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    /// A new process for each grid, as on a judge.
    PerGrid,
    Batch,
}

#[derive(Clone)]
enum Contestant {
    Variant(Variant),
    Program(PathBuf, Mode),
}

/// The contestants that were named.
pub(super) struct Lineup {
    list: Vec<Contestant>,
    /// An index into `list`.
    pub(super) baseline: usize,
}

// Clap's derive keeps each flag's values apart, and the rows follow the order of the command line.
impl FromArgMatches for Lineup {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let flags = LineupFlags::from_arg_matches(matches)?;
        let places = |flag| matches.indices_of(flag).into_iter().flatten();
        let mut placed = Vec::new();
        for (place, variant) in places("variant").zip(flags.variant) {
            placed.push((place, Contestant::Variant(variant)));
        }
        for (place, path) in places("program").zip(flags.program) {
            placed.push((place, Contestant::Program(path, Mode::PerGrid)));
        }
        for (place, path) in places("batch_program").zip(flags.batch_program) {
            placed.push((place, Contestant::Program(path, Mode::Batch)));
        }
        placed.sort_by_key(|&(place, _)| place);
        Ok(Self {
            list: placed.into_iter().map(|(_, contestant)| contestant).collect(),
            baseline: 0,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|lineup| *self = lineup)
    }
}

impl Args for Lineup {
    fn augment_args(command: clap::Command) -> clap::Command {
        LineupFlags::augment_args(command)
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        LineupFlags::augment_args_for_update(command)
    }
}

impl Lineup {
    /// The baseline and then those that were named, or else every variant.
    pub(super) fn with_baseline(&self, name: Option<&str>) -> Result<Self> {
        let name = name.unwrap_or(Variant::REFERENCE.name());
        let mut list = self.list.clone();
        let variants: Vec<Variant> = roster::variants().collect();
        let in_table = variants.iter().position(|variant| variant.name() == name);
        match in_table {
            Some(baseline) if list.is_empty() => {
                let list = variants.into_iter().map(Contestant::Variant).collect();
                return Ok(Self { list, baseline });
            }
            Some(index) => list.insert(0, Contestant::Variant(variants[index])),
            None => {
                let is_named = |contestant: &Contestant| matches!(contestant, Contestant::Program(path, _) if path == Path::new(name));
                let index = list.iter().position(is_named).with_context(|| {
                    let names: Vec<_> = variants.iter().map(Variant::name).collect();
                    lang().unknown_baseline(name, names.join(", "))
                })?;
                list[..=index].rotate_right(1);
            }
        }
        Ok(Self { list, baseline: 0 })
    }

    /// Gives `naive` this order. It is an error if `naive` does not run.
    pub(super) fn set_order(&mut self, order: Order) -> Result<()> {
        ensure!(self.variants().any(|it| it.order().is_some()), lang().order_needs_naive());
        for contestant in &mut self.list {
            if let Contestant::Variant(variant) = contestant {
                *variant = variant.with_order(order);
            }
        }
        Ok(())
    }

    pub(super) fn count(&self, mode: Mode) -> usize {
        self.list
            .iter()
            .filter(|contestant| matches!(contestant, Contestant::Program(_, own) if *own == mode))
            .count()
    }

    pub(super) fn has_java(&self) -> bool {
        let is_java = |path: &Path| path.extension().is_some_and(|ending| ending == "java");
        self.list.iter().any(|it| matches!(it, Contestant::Program(path, _) if is_java(path)))
    }

    pub(super) fn variants(&self) -> impl Iterator<Item = Variant> {
        self.list.iter().filter_map(|contestant| match contestant {
            Contestant::Variant(variant) => Some(*variant),
            Contestant::Program(..) => None,
        })
    }

    pub(super) fn program_count(&self) -> usize {
        self.count(Mode::PerGrid) + self.count(Mode::Batch)
    }

    /// Builds the programs, and measures how slow each added variant is.
    pub(super) fn solvers(
        &self,
        limits: &LimitFlags,
        host: &CommandHost,
    ) -> Result<Vec<Box<dyn Solver>>> {
        let solver = |contestant: &Contestant| -> Result<Box<dyn Solver>> {
            Ok(match contestant {
                Contestant::Variant(variant) => Box::new(gauged(*variant, host)),
                Contestant::Program(path, mode) => Box::new(build(path, *mode, limits)?),
            })
        };
        self.list.iter().map(solver).collect()
    }
}

/// A source that cannot be read is an error. One that cannot be built spoils only its own row.
fn build(path: &Path, mode: Mode, limits: &LimitFlags) -> Result<ProgramSolver> {
    use JudgeError::{BrokenToolchain, Compile, MissingToolchain};
    let mut options = limits.options()?;
    options.includes_neighbours = true;
    let name = printable(&path.display().to_string());
    let built = match build_with_notes(path, &options) {
        Err(error @ (Compile(_) | MissingToolchain { .. } | BrokenToolchain { .. })) => Err(error),
        built => Ok(built.with_context(|| name.clone())?),
    };
    Ok(ProgramSolver::new(name, built, mode == Mode::Batch, lang()))
}
