//! Presets whose walls last, because the shark has too little food to outgrow them.

use sharklab_core::{Direction, LARGEST_FISH, Pos, WATER};

use crate::canvas::{Canvas, LARGEST_EDIBLE};
use crate::dice::Chance;

const WALL: u8 = LARGEST_FISH;

/// The most meals that leave the shark smaller than `wall`.
fn meals_below(wall: u8) -> usize {
    (2..usize::from(wall)).sum::<usize>() - 1
}

/// Drops a fish of up to each of these sizes, on water that `is_free` accepts.
fn drop_food(canvas: &mut Canvas, sizes: &[u8], is_free: impl Fn(Pos) -> bool) {
    const TRIES: usize = 20;
    for &largest in sizes {
        for _ in 0..TRIES {
            let pos = canvas.random_cell();
            if canvas[pos] == WATER && pos != canvas.shark && is_free(pos) {
                canvas[pos] = canvas.dice.fish(1..=largest);
                break;
            }
        }
    }
}

/// A 1 inside a ring of fish that the shark never grows enough to pass.
pub(crate) fn cut_off(canvas: &mut Canvas, density: Chance) {
    let pocket = loop {
        let pos = canvas.random_cell();
        if pos.manhattan(canvas.shark) >= 2 {
            break pos;
        }
    };
    let radius = 1 + canvas.dice.below((pocket.manhattan(canvas.shark) - 1).div_ceil(3));
    let wall = canvas.dice.fish(3..=WALL);
    canvas[pocket] = 1;
    for pos in canvas.ring(pocket, radius) {
        canvas[pos] = canvas.dice.fish(wall..=WALL);
    }
    let is_outside = |pos: Pos| pos.manhattan(pocket) > radius;
    let meals = 1 + canvas.dice.below(meals_below(wall));
    drop_food(canvas, &LARGEST_EDIBLE[..meals], is_outside);
    canvas.sprinkle(density, wall..=WALL, is_outside);
    canvas.sprinkle(density, 1..=WALL, |pos| !is_outside(pos));
}

/// A depth-first maze, whose rooms are the cells with an even row and column.
pub(crate) fn maze(canvas: &mut Canvas, density: Chance) {
    let side = canvas.side;
    canvas.fill(WALL);
    let mut room = Pos::new(canvas.shark.row & !1, canvas.shark.col & !1);
    canvas.shark = room;
    canvas[room] = WATER;
    let mut way_back: Vec<u32> = Vec::new();
    let mut exits = Vec::new();
    loop {
        exits.clear();
        for direction in Direction::ALL {
            let Some(door) = room.step(direction, side) else { continue };
            // On an even side, the last door leads off the grid and is a dead end itself.
            let beyond = door.step(direction, side).unwrap_or(door);
            if canvas[beyond] == WALL {
                exits.push((door, beyond));
            }
        }
        if exits.is_empty() {
            let Some(index) = way_back.pop() else { break };
            room = Pos::from_index(index as usize, side);
            continue;
        }
        let (door, beyond) = canvas.dice.pick(&exits);
        (canvas[door], canvas[beyond]) = (WATER, WATER);
        if beyond != door {
            way_back.push(room.index(side) as u32);
            room = beyond;
        }
    }
    // Every cell of a maze is the only way to somewhere, so no fish may be large enough to block.
    let sizes = LARGEST_EDIBLE.map(|largest| largest.min(2));
    drop_food(canvas, &sizes[..meals_below(WALL).min(side)], |_| true);
    canvas.sprinkle(density, 1..=WALL, |_| true);
}

/// A passage that winds over the whole grid, with each size of fish at the other end from the last.
///
/// ```text
///   2 2 2 S . . .
///   6 6 6 6 6 6 .
///   3 3 3 3 1 1 .
/// ```
pub(crate) fn corridor(canvas: &mut Canvas, density: Chance) {
    let side = canvas.side;
    let length = side * side.div_ceil(2) + side / 2;
    let [transpose, flip_rows, flip_cols] = [(); 3].map(|()| canvas.dice.below(2) == 1);
    let cell_at = |step: usize| {
        let (lane, along) = (step / (side + 1), step % (side + 1));
        let flip = |flipped: bool, at: usize| if flipped { side - 1 - at } else { at };
        let row = flip(flip_rows, 2 * lane + along / side);
        let col = flip(flip_cols != (lane % 2 == 1), along.min(side - 1));
        if transpose { Pos::new(col, row) } else { Pos::new(row, col) }
    };
    canvas.fill(WALL);
    for step in 0..length {
        canvas[cell_at(step)] = WATER;
    }

    let meals = 1 + canvas.dice.below(meals_below(WALL).min(length / 4).max(1));
    // From the ends inwards, largest first, so that no fish blocks the way to a smaller one.
    let (mut near, mut far) = (0, length - 1);
    for &fish in LARGEST_EDIBLE[..meals].iter().rev() {
        if fish % 2 == 1 {
            canvas[cell_at(far)] = fish;
            far -= 1;
        } else {
            canvas[cell_at(near)] = fish;
            near += 1;
        }
    }
    canvas.shark = cell_at(near + canvas.dice.below(side / 2));
    canvas.sprinkle(density, 1..=WALL, |_| true);
}
