//! Who is compared, in which order, and with whom.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{ArgMatches, Args, FromArgMatches};
use sharklab_compare::gauged;
use sharklab_judge::{JudgeError, ProgramSolver};
use sharklab_reader::printable;
use sharklab_variants::{Order, Solver, Variant};

use crate::commands::program::{LimitFlags, build_with_notes};
use crate::host::CommandHost;
use crate::language::lang;
use crate::words::*;
use crate::{roster, values};

#[derive(Args)]
struct PickFlags {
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
enum Pick {
    Variant(Variant),
    Program(PathBuf, Mode),
}

/// The contestants that were named.
pub(super) struct Picks {
    list: Vec<Pick>,
    baseline: usize,
}

// Clap's derive keeps each flag's values apart, and the rows follow the order of the command line.
impl FromArgMatches for Picks {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let flags = PickFlags::from_arg_matches(matches)?;
        let places = |flag| matches.indices_of(flag).into_iter().flatten();
        let mut placed = Vec::new();
        for (place, variant) in places("variant").zip(flags.variant) {
            placed.push((place, Pick::Variant(variant)));
        }
        for (place, path) in places("program").zip(flags.program) {
            placed.push((place, Pick::Program(path, Mode::PerGrid)));
        }
        for (place, path) in places("batch_program").zip(flags.batch_program) {
            placed.push((place, Pick::Program(path, Mode::Batch)));
        }
        placed.sort_by_key(|&(place, _)| place);
        Ok(Self { list: placed.into_iter().map(|(_, pick)| pick).collect(), baseline: 0 })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|picks| *self = picks)
    }
}

impl Args for Picks {
    fn augment_args(command: clap::Command) -> clap::Command {
        PickFlags::augment_args(command)
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        PickFlags::augment_args_for_update(command)
    }
}

impl Picks {
    /// The baseline and then those that were named, or else every variant.
    pub(super) fn with_baseline(&self, name: Option<&str>) -> Result<Self> {
        let name = name.unwrap_or(Variant::REFERENCE.name());
        let mut list = self.list.clone();
        let variants: Vec<Variant> = roster::variants().collect();
        let in_table = variants.iter().position(|variant| variant.name() == name);
        match in_table {
            Some(baseline) if list.is_empty() => {
                let list = variants.into_iter().map(Pick::Variant).collect();
                return Ok(Self { list, baseline });
            }
            Some(index) => list.insert(0, Pick::Variant(variants[index])),
            None => {
                let is_named =
                    |pick: &Pick| matches!(pick, Pick::Program(path, _) if path == Path::new(name));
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
        for pick in &mut self.list {
            if let Pick::Variant(variant) = pick {
                *variant = variant.with_order(order);
            }
        }
        Ok(())
    }

    pub(super) fn count(&self, mode: Mode) -> usize {
        self.list
            .iter()
            .filter(|pick| matches!(pick, Pick::Program(_, own) if *own == mode))
            .count()
    }

    pub(super) fn variants(&self) -> impl Iterator<Item = Variant> {
        self.list.iter().filter_map(|pick| match pick {
            Pick::Variant(variant) => Some(*variant),
            Pick::Program(..) => None,
        })
    }

    pub(super) fn program_count(&self) -> usize {
        self.count(Mode::PerGrid) + self.count(Mode::Batch)
    }
}

/// The solvers, ready to run.
pub(super) struct Lineup {
    pub(super) solvers: Vec<Box<dyn Solver>>,
    /// An index into `solvers`.
    pub(super) baseline: usize,
}

impl Lineup {
    pub(super) fn new(picks: Picks, limits: &LimitFlags, host: &CommandHost) -> Result<Self> {
        let mut solvers: Vec<Box<dyn Solver>> = Vec::new();
        for pick in picks.list {
            solvers.push(match pick {
                Pick::Variant(variant) => Box::new(gauged(variant, host)),
                Pick::Program(path, mode) => Box::new(build(&path, mode, limits)?),
            });
        }
        Ok(Self { solvers, baseline: picks.baseline })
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
