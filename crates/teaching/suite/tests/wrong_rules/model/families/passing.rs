//! Entering or eating the wrong cells, and taking the wrong steps.

use sharklab_core::{Direction, Pos};

use super::Laws;

pub(super) fn laws() -> Vec<(String, Laws)> {
    [of_sizes(), of_cells(), of_steps()].concat()
}

/// One entry is wrong in the table of what each size of shark can do to each size of fish.
fn of_sizes() -> Vec<(String, Laws)> {
    let mut laws = Vec::new();
    for size in 2..=7 {
        for odd_fish in 1..=6 {
            let is_odd = move |shark_size, fish| (shark_size, fish) == (size, odd_fish);
            laws.push((
                format!("at size {size}, is wrong about entering a {odd_fish}"),
                Laws::entering(move |shark, _, fish| {
                    (fish <= shark.size) != is_odd(shark.size, fish)
                }),
            ));
            // A larger fish is never entered, so whether it is edible is never asked.
            if odd_fish <= size {
                laws.push((
                    format!("at size {size}, is wrong about eating a {odd_fish}"),
                    Laws::eating(move |shark, _, fish| {
                        (fish < shark.size) != is_odd(shark.size, fish)
                    }),
                ));
            }
        }
    }
    for k in 2..=6 {
        laws.push((
            format!("enters no fish above {}", k - 1),
            Laws::entering(move |shark, _, fish| fish <= shark.size.min(k - 1)),
        ));
        laws.push((
            format!("enters every fish from size {}", k - 1),
            Laws::entering(move |shark, _, fish| fish <= shark.size || shark.size >= k - 1),
        ));
    }
    laws.push((
        "passes by its old size for a meal after growing".into(),
        Laws::entering(|shark, _, fish| {
            fish <= shark.size - i32::from(shark.meals > 0 && shark.count == 0)
        }),
    ));
    laws
}

fn of_cells() -> Vec<(String, Laws)> {
    let mut laws = Vec::new();
    for k in 3..=10 {
        laws.push((
            format!("the start is a wall below size {k}"),
            Laws::entering(move |shark, pos, fish| {
                fish <= shark.size && (pos != shark.start || shark.size >= k)
            }),
        ));
    }
    for (top, left) in [(true, true), (true, false), (false, true), (false, false)] {
        let corner = move |side: i32| {
            let line = |is_first| if is_first { 0 } else { side as usize - 1 };
            Pos::new(line(top), line(left))
        };
        laws.push((
            format!("never eats in the corner that is {} of 20", corner(20)),
            Laws::eating(move |shark, pos, fish| fish < shark.size && pos != corner(shark.side)),
        ));
    }
    laws
}

fn of_steps() -> Vec<(String, Laws)> {
    let mut laws = Vec::new();
    for odd_way in Direction::ALL {
        laws.push((
            format!("never goes {odd_way:?}"),
            Laws::stepping(move |pos, way, side| pos.step(way, side).filter(|_| way != odd_way)),
        ));
        laws.push((
            format!("stops short of the edge going {odd_way:?}"),
            Laws::stepping(move |pos, way, side| {
                pos.step(way, side).filter(|next| way != odd_way || next.step(way, side).is_some())
            }),
        ));
        laws.push((
            format!("wraps round going {odd_way:?}"),
            Laws::stepping(move |pos, way, side| {
                pos.step(way, side).or_else(|| (way == odd_way).then(|| far_end(pos, way, side)))
            }),
        ));
    }
    laws.push((
        "runs on from one row into the next".into(),
        Laws::stepping(|pos, way, side| match way {
            Direction::Left => {
                pos.step(way, side).or(far_end(pos, way, side).step(Direction::Up, side))
            }
            Direction::Right => {
                pos.step(way, side).or(far_end(pos, way, side).step(Direction::Down, side))
            }
            _ => pos.step(way, side),
        }),
    ));
    laws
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
