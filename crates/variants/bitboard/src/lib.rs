//! The fast solver: the grid as rows of bits, and no path search once there are no walls.
//!
//! The shark has size 6 after 14 meals, and from then on no fish blocks it. So a hunt has two
//! phases, however large the grid is:
//!
//! | Phase | Where | Method | Module |
//! |---|---|---|---|
//! | Both | sides up to 8 | flood one word | `tile` |
//! | The first 14 searches | sides up to 32, or near the shark | flood 32 rows at once | `block` |
//! | | a wide frontier | flood the blocks that it is in | `chessboard` |
//! | | a thin frontier | follow it cell by cell | `passages` |
//! | Every later search | any side | find the nearest set bit | `open_water` |
//! | | sides up to 32, for the answer alone | interleave two hunts | `tour` |
//!
//! ```
//! use sharklab_bitboard::Bitboard;
//! use sharklab_core::{Grid, Hunt};
//!
//! let grid: Grid = "543234/432345/329566/212345/321654/666666".parse()?;
//! assert_eq!(Hunt::new(&grid, Bitboard::new(&grid)).answer(), 60);
//! assert_eq!(Bitboard::new(&grid).answer(), 60);
//! # Ok::<(), sharklab_core::GridError>(())
//! ```

mod band;
mod block;
mod chessboard;
mod kernel;
mod open_water;
mod passages;
mod scene;
mod strips;
mod tile;
mod tour;
mod walled;

use std::array::from_fn;
use std::ops::ControlFlow::{self, Break, Continue};

use sharklab_core::{Grid, Hunt, LARGEST_FISH, Observer, Pos, Search, Shark, Target, WATER};

use kernel::{Kernel, ROWS, Rows};
use scene::Scene;
use strips::Strips;
use tour::Tour;
use walled::Walled;

/// The search on rows of bits. It borrows the grid.
#[derive(Debug)]
pub struct Bitboard<'a> {
    scene: Scene<'a>,
    walled: Walled,
    /// The edible fish, once there are no walls.
    edible: Strips,
    /// The size of shark that `edible` is for, or 0 before it is built.
    size: u8,
}

impl<'a> Bitboard<'a> {
    /// A search for one hunt on `grid`, with the vector instructions that this processor has.
    #[inline]
    pub fn new(grid: &'a Grid) -> Self {
        Self::with_kernel(grid, Kernel::detect())
    }

    /// The same, with no vector instructions: what [`Self::new`] gives on a processor without them.
    #[inline]
    pub fn portable(grid: &'a Grid) -> Self {
        Self::with_kernel(grid, Kernel::Portable)
    }

    #[inline]
    fn with_kernel(grid: &'a Grid, kernel: Kernel) -> Self {
        let scene = Scene { grid, kernel, shark: Shark::new(grid.shark()), eaten: Vec::new() };
        Self { scene, walled: Walled::new(grid, kernel), edible: Strips::default(), size: 0 }
    }

    /// The same as [`Hunt::answer`], and faster: once the shark eats every fish, a
    /// loop takes over that knows nothing of sizes or phases.
    pub fn answer(self) -> u64 {
        match self.hunt_until_grown() {
            Break(answer) => answer,
            Continue(tour) => tour.answer(),
        }
    }

    /// The answer to each grid. On small, full grids this is faster than one at a time.
    pub fn answers(searches: impl IntoIterator<Item = Self>) -> Vec<u64> {
        let mut answers = Vec::new();
        let mut waiting: Option<(usize, Tour)> = None;
        for (index, search) in searches.into_iter().enumerate() {
            answers.push(0);
            match search.hunt_until_grown() {
                Break(answer) => answers[index] = answer,
                Continue(tour) => match waiting.take() {
                    None => waiting = Some((index, tour)),
                    Some((earlier, partner)) => {
                        [answers[earlier], answers[index]] = partner.answer_with(tour);
                    }
                },
            }
        }
        if let Some((index, tour)) = waiting {
            answers[index] = tour.answer();
        }
        answers
    }

    /// Breaks off with the answer, unless the rest of the hunt is one for `tour`.
    fn hunt_until_grown(mut self) -> ControlFlow<u64, Tour> {
        let Scene { grid, kernel, .. } = self.scene;
        if let Walled::Tile(tile) = self.walled {
            return Break(Hunt::new(grid, tile).answer());
        }
        let Some(last) = Hunt::new(grid, WhileGrowing(&mut self)).last() else { return Break(0) };
        if last.size <= u32::from(LARGEST_FISH) {
            return Break(last.clock);
        }
        self.scene.shark.size = last.size;
        self.prepare_open_water(&mut ());
        match self.edible.count {
            1 => Continue(Tour::new(self.edible, kernel, last.pos, last.clock)),
            _ => Break(last.clock + open_water::seconds(self.edible, last.pos, kernel)),
        }
    }

    /// One of the first 21 searches, or any on a tile. WebAssembly is built for size, so it has a call.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn early_fish(&mut self, shark: &Shark, observer: &mut impl Observer) -> Option<Target> {
        let grid = self.scene.grid;
        self.scene.shark = *shark;
        self.walled.remove(shark.pos);
        if grid.side() > ROWS && grid[shark.pos] != WATER {
            self.scene.eaten.push(shark.pos);
        }
        if !shark.can_enter(LARGEST_FISH) || grid.side() <= tile::SIDE {
            return self.walled.search(&self.scene, observer);
        }
        if self.size != self.scene.size() {
            self.prepare_open_water(observer);
        }
        open_water::nearest(&mut self.edible, shark.pos, self.scene.kernel, observer)
    }

    /// The bits are built twice: at size 6 without the 6s, and at size 7 with them.
    fn prepare_open_water(&mut self, observer: &mut impl Observer) {
        let side = self.scene.grid.side();
        self.size = self.scene.size();
        self.edible.resize(side);
        observer.scan_words(self.edible.count * side);
        if let (Walled::Block(block), ..=ROWS) = (&mut self.walled, side) {
            block.grow_to(self.size, observer);
            return self.edible.insert(Pos::new(0, 0), &block.edible[..side]);
        }
        let sixes = if self.size == LARGEST_FISH { u32::MAX } else { 0 };
        for row in (0..side).step_by(ROWS) {
            for corner in (0..side).step_by(ROWS).map(|col| Pos::new(row, col)) {
                let [ones, twos, fours] = self.scene.kernel.planes(self.scene.grid, corner);
                // Cells beyond the grid's edge spell 7.
                let too_large = |at: usize| twos[at] & fours[at] & (ones[at] | sixes);
                let fish: Rows = from_fn(|at| (ones[at] | twos[at] | fours[at]) & !too_large(at));
                self.edible.insert(corner, &fish[..ROWS.min(side - row)]);
            }
        }
        self.scene.eaten.iter().for_each(|&pos| self.edible.remove(self.edible.spot(pos)));
    }
}

/// The part of a hunt before the shark can eat every fish.
struct WhileGrowing<'b, 'a>(&'b mut Bitboard<'a>);

impl Search for WhileGrowing<'_, '_> {
    #[inline(always)]
    fn next_fish(&mut self, shark: &Shark, observer: &mut impl Observer) -> Option<Target> {
        if shark.can_eat(LARGEST_FISH) { None } else { self.0.early_fish(shark, observer) }
    }

    #[inline(always)]
    fn remove_fish(&mut self, _: Pos) {}
}

impl Search for Bitboard<'_> {
    #[inline(always)]
    fn next_fish(&mut self, shark: &Shark, observer: &mut impl Observer) -> Option<Target> {
        // Each `?` keeps the target in registers, where a shared `Option` would go through memory.
        Some(if self.size <= LARGEST_FISH {
            self.early_fish(shark, observer)?
        } else {
            open_water::nearest(&mut self.edible, shark.pos, self.scene.kernel, observer)?
        })
    }

    /// The eaten fish is where the shark is at the next search, which clears that cell *after*
    /// reading its surroundings. That way the reads need not wait for the write.
    #[inline(always)]
    fn remove_fish(&mut self, _: Pos) {}
}
