//! One variant through all the families, and its first failure down to a small grid.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::Result;
use rayon::prelude::*;
use sharklab_core::Grid;
use sharklab_variants::Variant;
use sharklab_variants::verify::{Family, families};
use sharklab_words::Lang;

use super::protocol::{Ending, Fault, Kind, Request};
use super::supervisor::{Progress, Supervisor};
use crate::words::*;
use crate::{finding, progress};

/// For a family to begin.
const AMPLE_TIME: Duration = Duration::from_secs(20);
/// While a hang is shrunk, each try that hangs costs this share of the usual wait.
const SHARE_OF_PATIENCE: u32 = 10;

#[derive(Default)]
pub(super) struct Verdict {
    pub(super) grids: u64,
    /// Each family in which it was spared grids, and from which side on.
    pub(super) spared: Vec<(String, usize)>,
    pub(super) failed: Option<Failed>,
}

pub(super) struct Failed {
    pub(super) family: String,
    /// `None` if the child was lost, and no single grid makes that happen again.
    pub(super) grid: Option<Grid>,
    pub(super) fault: Fault,
}

impl Verdict {
    pub(super) fn of(variant: Variant, lang: Lang) -> Result<Self> {
        let families = families();
        let bar = progress::bar(Some(families.len() as u64), lang.verifying(variant.name()));
        let first_failing = AtomicUsize::new(usize::MAX);
        let run = |index: usize| {
            let ended = run_family(&mut Supervisor::new(variant, lang), index, &families[index]);
            if !ended.as_ref().is_ok_and(|(ending, _)| ending.fault.is_none()) {
                first_failing.fetch_min(index, Ordering::Relaxed);
            }
            bar.inc(1);
            (index, ended)
        };
        let still_wanted = |&index: &usize| index < first_failing.load(Ordering::Relaxed);
        let mut endings: Vec<_> =
            (0..families.len()).take_while(still_wanted).par_bridge().map(run).collect();
        endings.sort_by_key(|&(index, _)| index);

        let mut verdict = Self::default();
        for (family, (_, ended)) in families.iter().zip(endings) {
            let (ending, progress) = ended?;
            verdict.grids += ending.grids;
            verdict.spared.extend(ending.spared_from.map(|side| (family.name.clone(), side)));
            let Some(fault) = ending.fault else { continue };
            let grid = ending.grid.map(|grid| grid.parse()).transpose()?;
            let failed = Failed { family: family.name.clone(), grid, fault };
            verdict.failed =
                Some(failed.shrunk(Supervisor::new(variant, lang), progress.patience)?);
            break;
        }
        Ok(verdict)
    }
}

/// If the child is lost, the grids of its last batch are tried one at a time.
fn run_family(
    supervisor: &mut Supervisor,
    index: usize,
    family: &Family,
) -> Result<(Ending, Progress)> {
    let mut is_the_second_try = false;
    loop {
        let (mut ending, progress) = supervisor.ask(&Request::Family(index), AMPLE_TIME)?;
        if ending.fault.is_none() || ending.grid.is_some() {
            return Ok((ending, progress));
        }
        for grid in family.batches().nth(progress.batch).unwrap_or_default() {
            ending.grids += 1;
            if let Some(fault) = examine(supervisor, &grid, progress.patience)? {
                let grid = Some(grid.to_string());
                return Ok((Ending { grid, fault: Some(fault), ..ending }, progress));
            }
        }
        // A machine that stood still for a moment looks like a hang, but not twice.
        if std::mem::replace(&mut is_the_second_try, true) {
            return Ok((ending, progress));
        }
    }
}

fn examine(supervisor: &mut Supervisor, grid: &Grid, patience: Duration) -> Result<Option<Fault>> {
    Ok(supervisor.ask(&Request::Examine(grid.to_string()), patience)?.0.fault)
}

impl Failed {
    /// The smaller grid fails in the same way.
    fn shrunk(self, mut supervisor: Supervisor, patience: Duration) -> Result<Self> {
        let Some(grid) = &self.grid else { return Ok(self) };
        let kind = self.fault.kind;
        let same_kind = |fault: Option<Fault>| fault.filter(|fault| fault.kind == kind);
        let short_wait = if kind == Kind::Hang { patience / SHARE_OF_PATIENCE } else { patience };
        let small = finding::shrunk(grid, |grid| {
            examine(&mut supervisor, grid, short_wait).is_ok_and(|it| same_kind(it).is_some())
        });
        if kind == Kind::Hang && small == *grid {
            return Ok(self);
        }

        // The fuller story runs the variant past its wrong meal, which it may not survive.
        let explained = supervisor.ask(&Request::Explain(small.to_string()), patience)?.0.fault;
        let fault = match same_kind(explained) {
            None => same_kind(examine(&mut supervisor, &small, patience)?),
            explained => explained,
        };
        Ok(match fault {
            Some(fault) => Self { grid: Some(small), fault, ..self },
            None => self,
        })
    }
}
