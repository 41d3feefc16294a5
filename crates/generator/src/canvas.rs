use std::ops::{Index, IndexMut, RangeInclusive};

use sharklab_core::{Grid, Pos, WATER};

use crate::dice::{Chance, Dice};

/// The largest fish that the shark can eat at each of its first 20 meals. After them it eats all.
pub(crate) const LARGEST_EDIBLE: [u8; 20] =
    [1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5];

/// A grid being painted. It starts as water, with the shark anywhere.
pub(crate) struct Canvas {
    pub(crate) side: usize,
    pub(crate) shark: Pos,
    pub(crate) dice: Dice,
    cells: Vec<u8>,
}

impl Canvas {
    pub(crate) fn new(side: usize, mut dice: Dice) -> Self {
        let shark = Pos::new(dice.below(side), dice.below(side));
        Self { side, shark, dice, cells: vec![WATER; side * side] }
    }

    pub(crate) fn random_cell(&mut self) -> Pos {
        Pos::new(self.dice.below(self.side), self.dice.below(self.side))
    }

    pub(crate) fn fill(&mut self, cell: u8) {
        self.cells.fill(cell);
    }

    /// Gives each cell of water that `is_free` accepts a chance of a fish.
    pub(crate) fn sprinkle(
        &mut self,
        chance: Chance,
        sizes: RangeInclusive<u8>,
        is_free: impl Fn(Pos) -> bool,
    ) {
        for pos in Pos::all(self.side) {
            if self[pos] == WATER && pos != self.shark && is_free(pos) && self.dice.happens(chance)
            {
                self[pos] = self.dice.fish(sizes.clone());
            }
        }
    }

    /// The cells exactly `radius` straight steps from `centre`, in reading order.
    pub(crate) fn ring(&self, centre: Pos, radius: usize) -> Vec<Pos> {
        let mut ring = Vec::new();
        for row in centre.row.saturating_sub(radius)..self.side.min(centre.row + radius + 1) {
            let across = radius - row.abs_diff(centre.row);
            let left = centre.col.checked_sub(across);
            let right = Some(centre.col + across).filter(|&col| across > 0 && col < self.side);
            ring.extend(left.into_iter().chain(right).map(|col| Pos::new(row, col)));
        }
        ring
    }

    pub(crate) fn finish(mut self) -> Grid {
        self.cells[self.shark.index(self.side)] = WATER;
        Grid::new(self.side, self.cells, self.shark).expect("presets paint only fish and water")
    }
}

impl Index<Pos> for Canvas {
    type Output = u8;

    fn index(&self, pos: Pos) -> &u8 {
        &self.cells[pos.index(self.side)]
    }
}

impl IndexMut<Pos> for Canvas {
    fn index_mut(&mut self, pos: Pos) -> &mut u8 {
        &mut self.cells[pos.index(self.side)]
    }
}
