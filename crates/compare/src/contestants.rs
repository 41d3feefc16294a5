//! Variants and programs as the timer sees them.

use std::cell::{Cell, OnceCell};
use std::hint::black_box;
use std::time::{Duration, Instant};

use sharklab_core::{Grid, LARGEST_FISH, Pos};
use sharklab_generator::Dice;
use sharklab_timer::{Contestant, Lap, shifted, time_of};
use sharklab_variants::{Failure, Panic, Solver, Variant};

/// How long a variant runs other grids before each lap. That brings its code into the caches, whoever
/// ran before it. It also makes the branch predictor forget the lap's grids, which it would learn.
const WARM_UP: Duration = Duration::from_micros(500);

/// A solver that is being timed.
pub(crate) struct Timed<'a> {
    solver: &'a dyn Solver,
    variant: Option<Variant>,
    /// A variant warms up on these, in a cycle.
    warm_up: &'a [&'a Grid],
    next_warm_up: Cell<usize>,
    /// The overhead of a program's laps so far, and their number of grids.
    overhead: Cell<(Duration, usize)>,
    /// Why it stopped, and on which grid.
    pub(crate) failure: OnceCell<(Failure, Grid)>,
}

impl Contestant<Grid> for Timed<'_> {
    fn lap(&self, grids: &[&Grid], placement: usize) -> Option<Lap> {
        match &self.variant {
            Some(variant) => shifted(|| self.lap_of_variant(variant, grids, placement)),
            None => self.lap_of_program(grids, placement.is_multiple_of(2)),
        }
    }

    fn has_one_placement(&self) -> bool {
        self.variant.is_none_or(|variant| variant.has_one_placement())
    }

    fn needs_all_tasks(&self) -> bool {
        self.variant.is_some_and(|variant| variant.needs_batches())
    }
}

impl<'a> Timed<'a> {
    pub(crate) fn new(solver: &'a dyn Solver, warm_up: &'a [&'a Grid]) -> Self {
        let (next_warm_up, overhead, failure) = Default::default();
        Self { solver, variant: solver.variant(), warm_up, next_warm_up, overhead, failure }
    }

    fn lap_of_variant(&self, variant: &Variant, grids: &[&Grid], placement: usize) -> Option<Lap> {
        let (started, mut spent) = (Instant::now(), Duration::ZERO);
        while !self.warm_up.is_empty() && started.elapsed() < WARM_UP {
            let first = self.next_warm_up.get();
            let end = self.warm_up.len().min(first + 4);
            self.next_warm_up.set(end % self.warm_up.len());
            spent += self.time_hunts(variant, &self.warm_up[first..end], placement)?;
        }
        // Whoever comes first in a round must not pay for bringing the grids into the cache.
        grids.iter().for_each(|grid| _ = black_box(grid.cells().iter().max()));
        let time = self.time_hunts(variant, grids, placement)?;
        Some(Lap { spent: time + spent.max(started.elapsed().min(WARM_UP)), ..Lap::new(time) })
    }

    #[inline(never)]
    fn time_hunts(&self, variant: &Variant, grids: &[&Grid], placement: usize) -> Option<Duration> {
        let mut done = 0;
        let timed = Panic::catch(|| {
            time_of(|| {
                if variant.needs_batches() {
                    return drop(black_box(variant.batch_answers(grids).next()));
                }
                for grid in grids {
                    black_box(variant.answer_at(placement, grid));
                    done += 1;
                }
            })
        });
        timed
            .map_err(|panic| _ = self.failure.set((Failure::Panic(panic), grids[done].clone())))
            .ok()
    }

    /// The same grids with the shark walled in cost the same start-up and reading, and have no hunt.
    fn lap_of_program(&self, grids: &[&Grid], has_overhead_first: bool) -> Option<Lap> {
        let walled: Vec<Grid> = grids.iter().map(|grid| walled_in(grid)).collect();
        let walled: Vec<&Grid> = walled.iter().collect();
        let (overhead, time);
        if has_overhead_first {
            (overhead, time) = (self.time_program(&walled)?, self.time_program(grids)?);
        } else {
            (time, overhead) = (self.time_program(grids)?, self.time_program(&walled)?);
        }
        self.overhead.update(|(sum, count)| (sum + overhead, count + grids.len()));
        Some(Lap { time, overhead, spent: time + overhead })
    }

    fn time_program(&self, grids: &[&Grid]) -> Option<Duration> {
        let solved = self.solver.solve(grids);
        let Some(failure) = solved.failure else { return Some(solved.time) };
        _ = self.failure.set((failure, grids[solved.answers.len()].clone()));
        None
    }

    /// A program's mean overhead for one grid, and its least time on a trivial grid.
    pub(crate) fn overhead_and_start_up(&self) -> Option<[f64; 2]> {
        let (overhead, grids) = Some(self.overhead.get()).filter(|&(_, grids)| grids > 0)?;
        let trivial = Grid::new(2, vec![0, 1, 0, 0], Pos::new(0, 0)).ok()?;
        let start_up = (0..3).filter_map(|_| self.time_program(&[&trivial])).min()?;
        Some([overhead.as_secs_f64() / grids as f64, start_up.as_secs_f64()])
    }
}

fn walled_in(grid: &Grid) -> Grid {
    let (side, mut cells) = (grid.side(), grid.cells().to_vec());
    for next in grid.shark().neighbours(side) {
        cells[next.index(side)] = LARGEST_FISH;
    }
    Grid::new(side, cells, grid.shark()).expect("only the shark's neighbours have changed")
}

/// A grid of the same kind with another hunt: it is turned or mirrored, and its shark is moved.
pub(crate) fn variation(grid: &Grid, dice: &mut Dice) -> Grid {
    let side = grid.side();
    let [flips_rows, flips_columns, transposes] = [(); 3].map(|()| dice.below(2) == 1);
    let moved = |Pos { row, col }| {
        let row = if flips_rows { side - 1 - row } else { row };
        let col = if flips_columns { side - 1 - col } else { col };
        if transposes { Pos::new(col, row) } else { Pos::new(row, col) }.index(side)
    };
    let mut cells = vec![0; side * side];
    for (index, &cell) in grid.cells().iter().enumerate() {
        cells[moved(Pos::from_index(index, side))] = cell;
    }
    let shark = dice.below(side * side);
    cells.swap(shark, moved(grid.shark()));
    Grid::new(side, cells, Pos::from_index(shark, side)).expect("the shark has kept its water")
}
