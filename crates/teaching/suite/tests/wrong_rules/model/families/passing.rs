//! Entering or eating the wrong cells, and taking the wrong steps.

use std::sync::Arc;

use sharklab_core::{Direction, Pos};

use super::WrongLaws;

pub(super) fn laws(laws: &mut WrongLaws) {
    of_sizes(laws);
    of_cells(laws);
    of_steps(laws);
}

/// One entry is wrong in the table of what each size of shark can do to each size of fish.
fn of_sizes(laws: &mut WrongLaws) {
    for size in 2..=7 {
        for odd_fish in 1..=6 {
            let is_odd = move |shark_size, fish| (shark_size, fish) == (size, odd_fish);
            laws.add(format!("at size {size}, is wrong about entering a {odd_fish}")).can_enter =
                Some(Arc::new(move |shark, _, fish| {
                    (fish <= shark.size) != is_odd(shark.size, fish)
                }));
            // A larger fish is never entered, so whether it is edible is never asked.
            if odd_fish <= size {
                laws.add(format!("at size {size}, is wrong about eating a {odd_fish}")).can_eat =
                    Arc::new(move |shark, _, fish| (fish < shark.size) != is_odd(shark.size, fish));
            }
        }
    }
    for k in 2..=6 {
        laws.add(format!("enters no fish above {}", k - 1)).can_enter =
            Some(Arc::new(move |shark, _, fish| fish <= shark.size.min(k - 1)));
        laws.add(format!("enters every fish from size {}", k - 1)).can_enter =
            Some(Arc::new(move |shark, _, fish| fish <= shark.size || shark.size >= k - 1));
    }
    laws.add("passes by its old size for a meal after growing").can_enter =
        Some(Arc::new(|shark, _, fish| {
            fish <= shark.size - i32::from(shark.meals > 0 && shark.count == 0)
        }));
}

fn of_cells(laws: &mut WrongLaws) {
    for k in 3..=10 {
        laws.add(format!("the start is a wall below size {k}")).can_enter =
            Some(Arc::new(move |shark, pos, fish| {
                fish <= shark.size && (pos != shark.start || shark.size >= k)
            }));
    }
    for (top, left) in [(true, true), (true, false), (false, true), (false, false)] {
        let corner = move |side: i32| {
            let line = |is_first| if is_first { 0 } else { side as usize - 1 };
            Pos::new(line(top), line(left))
        };
        laws.add(format!("never eats in the corner that is {} of 20", corner(20))).can_eat =
            Arc::new(move |shark, pos, fish| fish < shark.size && pos != corner(shark.side));
    }
}

fn of_steps(laws: &mut WrongLaws) {
    for odd_way in Direction::ALL {
        laws.add(format!("never goes {odd_way:?}")).step =
            Some(Arc::new(move |pos, way, side| pos.step(way, side).filter(|_| way != odd_way)));
        laws.add(format!("stops short of the edge going {odd_way:?}")).step =
            Some(Arc::new(move |pos, way, side| {
                pos.step(way, side).filter(|next| way != odd_way || next.step(way, side).is_some())
            }));
        laws.add(format!("wraps round going {odd_way:?}")).step =
            Some(Arc::new(move |pos, way, side| {
                pos.step(way, side).or_else(|| (way == odd_way).then(|| far_end(pos, way, side)))
            }));
    }
    laws.add("runs on from one row into the next").step =
        Some(Arc::new(|pos, way, side| match way {
            Direction::Left => {
                pos.step(way, side).or(far_end(pos, way, side).step(Direction::Up, side))
            }
            Direction::Right => {
                pos.step(way, side).or(far_end(pos, way, side).step(Direction::Down, side))
            }
            _ => pos.step(way, side),
        }));
}

/// Where a step off the grid comes back on.
fn far_end(pos: Pos, way: Direction, side: usize) -> Pos {
    match way {
        Direction::Up => Pos::new(side - 1, pos.col),
        Direction::Left => Pos::new(pos.row, side - 1),
        Direction::Right => Pos::new(pos.row, 0),
        Direction::Down => Pos::new(0, pos.col),
    }
}
