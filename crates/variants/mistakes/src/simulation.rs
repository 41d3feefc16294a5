//! The one simulator of changed rules. It floods the grid for every meal: slow, and plain.

use std::fmt;

use sharklab_core::{Frontier, Grid, LARGEST_FISH, Observer, Pos, SHARK, Search, Shark, WATER};
use sharklab_naive::Naive;
use sharklab_trace::Swim;

use crate::rules::{Candidate, Nine, Reaction, Rules};

/// How a program ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It prints this. A wrong program can print a negative number.
    Answer(i64),
    /// It never ends.
    Hang,
}

impl Outcome {
    /// The number printed, if any.
    pub fn answer(self) -> Option<i64> {
        match self {
            Self::Answer(answer) => Some(answer),
            Self::Hang => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answer(answer) => answer.fmt(f),
            Self::Hang => f.pad("hang"),
        }
    }
}

impl Rules {
    /// Plays the hunt by these rules. A hang is detected, not waited for.
    pub fn outcome(&self, grid: &Grid) -> Outcome {
        self.outcome_and_longest_swim(grid).0
    }

    /// Every cap from the longest swim up to that of these rules gives the same outcome.
    pub fn outcome_and_longest_swim(&self, grid: &Grid) -> (Outcome, usize) {
        let mut simulation = Simulation::new(grid, *self);
        loop {
            let view = simulation.search(false);
            match simulation.decide(&view) {
                Decision::Swim(swim) => simulation.eat(swim),
                Decision::End(outcome) => return (outcome, simulation.longest_swim),
            }
        }
    }
}

pub(crate) struct Simulation {
    pub(crate) rules: Rules,
    side: usize,
    pub(crate) cells: Vec<u8>,
    /// Fish that are still in the way, but will never be eaten.
    forgotten: Vec<Pos>,
    pub(crate) shark: Pos,
    pub(crate) size: u32,
    meal_count: u32,
    longest_swim: usize,
    pub(crate) clock: i64,
}

/// What the shark does after a search.
#[derive(Clone, Copy)]
pub(crate) enum Decision {
    Swim(Swim),
    End(Outcome),
}

/// What one search finds.
#[derive(Default)]
pub(crate) struct View {
    /// Each cell and its distance, in the order that the queue met them.
    pub(crate) reached: Vec<(Pos, usize)>,
    /// Each cell that left the queue, with how many had been reached before.
    pub(crate) pops: Vec<(Pos, usize)>,
    /// The edible fish at the least distance, in the same order.
    pub(crate) nearest: Vec<Candidate>,
    /// In reading order.
    pub(crate) cut_off: Vec<Pos>,
}

/// Pops are kept only for a trace, since enumeration runs millions of searches.
struct Recorder<'a> {
    view: &'a mut View,
    keeps_pops: bool,
}

impl Observer for Recorder<'_> {
    fn visit(&mut self, pos: Pos, distance: usize) {
        self.view.reached.push((pos, distance));
    }

    fn pop(&mut self, pos: Pos, _: Frontier) {
        if self.keeps_pops {
            self.view.pops.push((pos, self.view.reached.len()));
        }
    }
}

impl Simulation {
    pub(crate) fn new(grid: &Grid, rules: Rules) -> Self {
        let (side, shark, mut cells) = (grid.side(), grid.shark(), grid.cells().to_vec());
        if matches!(rules.nine, Nine::StaysAsFish | Nine::StaysPassable) {
            cells[shark.index(side)] = SHARK;
        }
        let size = rules.first_size;
        Self {
            rules,
            side,
            cells,
            forgotten: Vec::new(),
            shark,
            size,
            meal_count: 0,
            longest_swim: 0,
            clock: 0,
        }
    }

    pub(crate) fn can_enter(&self, cell: u8) -> bool {
        (self.rules.can_enter)(cell.into(), self.size)
            || (cell == SHARK && self.rules.nine == Nine::StaysPassable)
    }

    pub(crate) fn can_eat(&self, cell: u8) -> bool {
        cell != WATER && (self.rules.can_eat)(cell.into(), self.size)
    }

    /// The flood is the naive variant's search, on a copy of the grid that has only walls and
    /// water. So the queue order that `first-found` trusts is that crate's, and is written once.
    pub(crate) fn search(&self, keeps_pops: bool) -> View {
        let wall_or_water = |&cell| if self.can_enter(cell) { WATER } else { LARGEST_FISH };
        let mut walls: Vec<u8> = self.cells.iter().map(wall_or_water).collect();
        walls[self.shark.index(self.side)] = WATER;
        let walls = Grid::new(self.side, walls, self.shark).expect("the shark is on water");
        let mut view = View { reached: Vec::with_capacity(self.cells.len()), ..View::default() };
        Naive::new(&walls, self.rules.order)
            .next_fish(&Shark::new(self.shark), &mut Recorder { view: &mut view, keeps_pops });

        let mut is_wanted: Vec<bool> = self.cells.iter().map(|&cell| self.can_eat(cell)).collect();
        for pos in &self.forgotten {
            is_wanted[pos.index(self.side)] = false;
        }
        for &(pos, distance) in &view.reached {
            let index = pos.index(self.side);
            if std::mem::take(&mut is_wanted[index])
                && view.nearest.first().is_none_or(|first| first.distance == distance)
            {
                let (size, manhattan) = (self.cells[index].into(), self.shark.manhattan(pos));
                view.nearest.push(Candidate { pos, size, distance, manhattan });
            }
        }
        let not_reached = (0..is_wanted.len()).filter(|&index| is_wanted[index]);
        view.cut_off = not_reached.map(|index| Pos::from_index(index, self.side)).collect();
        view
    }

    pub(crate) fn decide(&mut self, view: &View) -> Decision {
        let rules = self.rules;
        if self.eats_itself() {
            return Decision::End(Outcome::Hang);
        }
        let cap = self.deepest_level();
        let within_reach = view.nearest.iter().filter(|fish| fish.distance <= cap);
        let pick =
            within_reach.reduce(|best, fish| if (rules.beats)(fish, best) { fish } else { best });
        if let Some(&first) = view.cut_off.first() {
            match (rules.on_cut_off)(pick.is_some()) {
                Reaction::CarryOn => {}
                Reaction::Stop => return Decision::End(Outcome::Answer(self.clock)),
                Reaction::Hang => return Decision::End(Outcome::Hang),
                Reaction::Forget => self.forgotten.extend(&view.cut_off),
                Reaction::EatAt(seconds) => return Decision::Swim(Swim { to: first, seconds }),
                Reaction::PrintZero => return Decision::End(Outcome::Answer(0)),
            }
        }
        let Some(fish) = pick else { return Decision::End(Outcome::Answer(self.clock)) };
        self.longest_swim = self.longest_swim.max(fish.distance);
        Decision::Swim(Swim { to: fish.pos, seconds: (rules.charge)(fish) as i64 })
    }

    pub(crate) fn eats_itself(&self) -> bool {
        self.rules.nine == Nine::MovesWithShark && self.can_eat(SHARK)
    }

    /// The distance at which the search gives up.
    pub(crate) fn deepest_level(&self) -> usize {
        let Rules { cap, stops_at_manhattan, .. } = self.rules;
        if stops_at_manhattan { cap.min(self.least_manhattan()) } else { cap }
    }

    fn least_manhattan(&self) -> usize {
        let edible =
            Pos::all(self.side).filter(|pos| self.can_eat(self.cells[pos.index(self.side)]));
        edible.map(|pos| self.shark.manhattan(pos)).min().unwrap_or(0)
    }

    pub(crate) fn eat(&mut self, swim: Swim) {
        let fish = std::mem::replace(&mut self.cells[swim.to.index(self.side)], WATER);
        self.shark = swim.to;
        self.clock += swim.seconds;
        self.meal_count += (self.rules.counts_as)(fish.into());
        if (self.rules.grows)(self.meal_count, self.size) {
            self.size += 1;
            if self.rules.resets_count {
                self.meal_count = 0;
            }
        }
    }
}
