//! Small random changes to a grid.

use sharklab_core::{Grid, LARGEST_FISH, Pos, WATER};
use sharklab_generator::Dice;

/// A way to change a grid.
#[derive(Clone, Copy)]
enum Move {
    SetCell,
    AddFood,
    /// Swaps two cells that touch, which moves a gap in a wall.
    SwapNear,
    SwapFar,
    /// Takes a fish that is no wall to a cell near by, or anywhere.
    ShiftFood,
    ShiftShark,
    FillLine,
    FillBlock,
    /// Within a block, every cell of one kind becomes another.
    Replace,
}

/// Each move, and how often it is made. A maze is built cell by cell, and a shoal block by block.
const MOVES: [(Move, usize); 9] = [
    (Move::SetCell, 8),
    (Move::AddFood, 4),
    (Move::SwapNear, 12),
    (Move::SwapFar, 2),
    (Move::ShiftFood, 4),
    (Move::ShiftShark, 1),
    (Move::FillLine, 3),
    (Move::FillBlock, 1),
    (Move::Replace, 1),
];

/// A neighbour of this grid, which differs from it unless the side is 1.
pub(super) fn neighbour_of(grid: &Grid, dice: &mut Dice) -> Grid {
    let weighted = || MOVES.into_iter().flat_map(|(how, weight)| std::iter::repeat_n(how, weight));
    loop {
        let how = weighted().nth(dice.below(weighted().count())).unwrap_or(Move::SetCell);
        let next = changed(grid, how, dice);
        if next != *grid || grid.side() == 1 {
            return next;
        }
    }
}

fn changed(grid: &Grid, how: Move, dice: &mut Dice) -> Grid {
    let (side, mut shark, mut cells) = (grid.side(), grid.shark(), grid.cells().to_vec());
    let (here, there) = (dice.below(cells.len()), dice.below(cells.len()));
    let value = any_cell(&cells, dice);
    let mut paint = |height, width, paint: &dyn Fn(u8) -> u8| {
        for index in block(Pos::from_index(here, side), height, width, side) {
            cells[index] = paint(cells[index]);
        }
    };
    let [long, other] = [(); 2].map(|()| 1 + dice.below(2 * side));
    match how {
        Move::SetCell => cells[here] = value,
        Move::AddFood => cells[here] = 1 + dice.below(usize::from(LARGEST_FISH) - 1) as u8,
        Move::SwapNear => cells.swap(here, near(here, side, dice)),
        Move::SwapFar => cells.swap(here, there),
        Move::ShiftFood => {
            let is_food = |&index: &usize| (1..LARGEST_FISH).contains(&cells[index]);
            let food = (here..cells.len()).chain(0..here).find(is_food).unwrap_or(here);
            let to = if dice.below(4) == 0 { there } else { near(food, side, dice) };
            cells.swap(food, to);
        }
        Move::ShiftShark => {
            let to = if dice.below(2) == 0 { there } else { near(shark.index(side), side, dice) };
            shark = Pos::from_index(to, side);
        }
        Move::FillLine if dice.below(2) == 0 => paint(1, long, &|_| value),
        Move::FillLine => paint(long, 1, &|_| value),
        Move::FillBlock => paint(long.div_ceil(2), other.div_ceil(2), &|_| value),
        Move::Replace => {
            paint(long, other, &|cell| if cell == grid.cells()[there] { value } else { cell })
        }
    }
    cells[shark.index(side)] = WATER;
    Grid::new(side, cells, shark).expect("the shark is on water")
}

/// The cells of a block round `centre`, as far as it is on the grid.
fn block(centre: Pos, height: usize, width: usize, side: usize) -> impl Iterator<Item = usize> {
    let lines = move |middle: usize, length: usize| {
        middle.saturating_sub(length / 2)..side.min(middle + length.div_ceil(2))
    };
    lines(centre.row, height)
        .flat_map(move |row| lines(centre.col, width).map(move |col| row * side + col))
}

/// One of the eight cells round this one, or itself.
fn near(index: usize, side: usize, dice: &mut Dice) -> usize {
    let mut shifted = |line: usize| (line + dice.below(3)).saturating_sub(1).min(side - 1);
    Pos::new(shifted(index / side), shifted(index % side)).index(side)
}

/// Mostly it is one that the grid has, since a good grid is made of few kinds of cell.
fn any_cell(cells: &[u8], dice: &mut Dice) -> u8 {
    if dice.below(4) > 0 {
        dice.pick(cells)
    } else {
        dice.below(usize::from(LARGEST_FISH) + 1) as u8
    }
}
