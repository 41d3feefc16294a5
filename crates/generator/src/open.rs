//! Presets with no lasting walls.

use sharklab_core::{LARGEST_FISH, WATER};

use crate::canvas::{Canvas, LARGEST_EDIBLE};
use crate::dice::Chance;

pub(crate) fn scatter(canvas: &mut Canvas, density: Chance) {
    canvas.sprinkle(density, 1..=LARGEST_FISH, |_| true);
}

/// Shrinks the 20 fish nearest the shark so that they are edible in turn. After k meals one of the nearest k + 1
/// is left; it is edible, and only water lies between it and the start. So the shark eats them all.
pub(crate) fn clearable(canvas: &mut Canvas, density: Chance) {
    scatter(canvas, density);
    let mut sizes = LARGEST_EDIBLE.into_iter();
    for radius in 1..2 * canvas.side {
        for pos in canvas.ring(canvas.shark, radius) {
            if canvas[pos] != WATER {
                let Some(largest) = sizes.next() else { return };
                canvas[pos] = canvas.dice.fish(1..=largest);
            }
        }
    }
}

/// Two or more 1s on a ring round the shark tie for the first meal. The other fish are on one
/// colour of a chessboard, where all distances are even, which makes them tie twice as often.
pub(crate) fn ties(canvas: &mut Canvas, density: Chance) {
    let shark = canvas.shark;
    let radius = 1 + canvas.dice.below((canvas.side / 2).min(4));
    let mut ring = canvas.ring(shark, radius);
    for _ in 0..2 + canvas.dice.below(ring.len() - 1) {
        let pos = ring.swap_remove(canvas.dice.below(ring.len()));
        canvas[pos] = 1;
    }
    let is_outside = |pos| shark.manhattan(pos) > radius;
    let is_on_colour = |pos| shark.manhattan(pos) % 2 == radius % 2;
    canvas.sprinkle(density, 1..=2, |pos| is_outside(pos) && is_on_colour(pos));
    // A few large fish bend the paths, for ties round walls.
    canvas
        .sprinkle(Chance::one_in(8), 3..=LARGEST_FISH, |pos| is_outside(pos) && !is_on_colour(pos));
}
