//! The longest swim and the largest answer that a seeded search can find.

use std::cmp::Reverse;
use std::collections::HashSet;

use rayon::prelude::*;
use sharklab_core::{Grid, LARGEST_FISH, Pos, WATER};
use sharklab_generator::Dice;
use sharklab_variants::Variant;

use super::Named;
use super::designed::{SIDE, painted};

const WALL: u8 = LARGEST_FISH;
const STARTS: usize = 2;

pub(super) fn all(seed: u64) -> Vec<Named> {
    let mut dice = Dice::new(seed, 0);
    let routes = (0..STARTS).map(|col| longest_route(Pos::new(0, col), &mut dice));
    let route = routes.max_by_key(Vec::len).expect("there are starts");
    let end = route[route.len() - 1];
    let longest =
        painted(route[0], |pos| if route.contains(&pos) { u8::from(pos == end) } else { WALL });
    vec![
        ("longest-swim".into(), longest),
        ("largest-answer".into(), largest_answer(&route, &mut dice)),
    ]
}

/// A passage that never touches itself, and the water that it can still grow into.
struct Snake {
    route: Vec<Pos>,
    /// Its shark is the head of the route.
    room: Grid,
}

impl Snake {
    fn children(&self) -> impl Iterator<Item = Self> {
        let head = self.room.shark();
        head.neighbours(SIDE).filter(|&next| self.room[next] == WATER).filter_map(move |next| {
            let mut cells = self.room.cells().to_vec();
            for used in head.neighbours(SIDE).chain([head]).filter(|&pos| pos != next) {
                cells[used.index(SIDE)] = WALL;
            }
            Some(Self {
                route: [&self.route[..], &[next]].concat(),
                room: Grid::new(SIDE, cells, next).ok()?,
            })
        })
    }

    fn reachable_cells(&self) -> u64 {
        Variant::REFERENCE.work(&self.room).cells_visited
    }
}

/// A beam search that keeps the snakes with the most room left. They turn into diagonal
/// staircases, which need a third of the cells as walls, where straight lanes need half.
fn longest_route(start: Pos, dice: &mut Dice) -> Vec<Pos> {
    const BEAM: usize = 200;
    let mut beam = vec![Snake { route: vec![start], room: painted(start, |_| WATER) }];
    loop {
        let mut seen = HashSet::new();
        let children = beam.iter().flat_map(Snake::children);
        let next: Vec<Snake> = children.filter(|snake| seen.insert(snake.room.clone())).collect();
        if next.is_empty() {
            return beam.swap_remove(0).route;
        }
        let rooms: Vec<u64> = next.par_iter().map(Snake::reachable_cells).collect();
        let mut ranked = Vec::new();
        for (snake, room) in next.into_iter().zip(rooms) {
            ranked.push(((Reverse(room), dice.below(BEAM)), snake));
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        beam = ranked.into_iter().take(BEAM).map(|(_, snake)| snake).collect();
    }
}

/// Starts with each size of fish at the other end from the last, so that the shark swims the whole
/// route for every size, and then keeps each random change that does not lower the answer.
fn largest_answer(route: &[Pos], dice: &mut Dice) -> Grid {
    const NEAR_END: [u8; 8] = [4, 4, 4, 4, 4, 2, 2, 2];
    const FAR_END: [u8; 7] = [5, 3, 3, 3, 3, 1, 1];
    const ROUNDS: usize = 30_000;
    let mut cells = vec![WALL; SIDE * SIDE];
    for pos in route {
        cells[pos.index(SIDE)] = WATER;
    }
    for (pos, fish) in route.iter().zip(NEAR_END).chain(route.iter().rev().zip(FAR_END)) {
        cells[pos.index(SIDE)] = fish;
    }
    let mut best = painted(route[NEAR_END.len()], |pos| cells[pos.index(SIDE)]);
    let mut best_answer = 0;
    for _ in 0..ROUNDS {
        let mut cells = best.cells().to_vec();
        for _ in 0..=dice.below(2) {
            cells[dice.pick(route).index(SIDE)] = dice.below(usize::from(WALL) + 1) as u8;
        }
        let Ok(changed) = Grid::new(SIDE, cells, best.shark()) else { continue };
        let answer = Variant::FASTEST.answer(&changed);
        if answer >= best_answer {
            (best, best_answer) = (changed, answer);
        }
    }
    best
}
