//! Every grid of a side that meets the conditions.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use sharklab_core::Grid;
use sharklab_generator::Layout;

use super::{Fact, Listener, Wanted, WantedError};

/// The limit on the cells of all grids tried. It allows every 3×3 grid, and every 4×4 with up to four fish.
const MOST_CELLS: u64 = 500_000_000;

/// The result of [`Wanted::all`]. It holds a mark for each grid, and not the grids.
#[derive(Debug)]
pub struct All {
    /// Each layout, and which of its grids meet the conditions.
    marked: Vec<(Layout, Vec<bool>)>,
}

impl Wanted {
    /// Tries every grid whose number of fish the conditions allow. It refuses if those have more
    /// than 500 million cells. If it is interrupted, it holds only the grids that were tried.
    pub fn all(&self, listener: &dyn Listener) -> Result<All, WantedError> {
        self.check(None)?;
        let cells = self.side.pow(2);
        let allowed = self.allowed(Fact::Fish);
        let classes = (0..cells).filter(|&fish| allowed.contains(&(fish as u64)));
        let sizes = classes.clone().map(|fish| Layout::grids_in_all(self.side, fish));
        let (grids, limit) = (sizes.fold(0, u64::saturating_add), MOST_CELLS / cells as u64);
        if grids > limit {
            return Err(WantedError::TooManyGrids { grids, limit });
        }

        let tried = AtomicU64::new(0);
        let mark = |layout: Layout| {
            let own = layout.grids().take_while(|_| !listener.is_interrupted());
            let marks: Vec<bool> =
                own.map(|grid| self.is_met_by(&grid)).collect::<Result<_, _>>()?;
            let so_far = tried.fetch_add(marks.len() as u64, Ordering::Relaxed);
            listener.progress(so_far as f64 / grids as f64, None);
            Ok((layout, marks))
        };
        let layouts: Vec<Layout> = classes.flat_map(|fish| Layout::all(self.side, fish)).collect();
        Ok(All { marked: layouts.into_par_iter().map(mark).collect::<Result<_, _>>()? })
    }
}

impl All {
    /// How many grids meet the conditions.
    pub fn count(&self) -> u64 {
        self.marked.iter().flat_map(|(_, marks)| marks).filter(|&&is_met| is_met).count() as u64
    }

    /// How many were tried.
    pub fn tries(&self) -> u64 {
        self.marked.iter().map(|(_, marks)| marks.len() as u64).sum()
    }

    /// Those that meet them, the fewest fish first.
    pub fn grids(&self) -> impl Iterator<Item = Grid> {
        let with_any = self.marked.iter().filter(|(_, marks)| marks.contains(&true));
        with_any.flat_map(|(layout, marks)| {
            layout.grids().zip(marks).filter(|&(_, &is_met)| is_met).map(|(grid, _)| grid)
        })
    }
}
