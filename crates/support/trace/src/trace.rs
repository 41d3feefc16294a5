use sharklab_core::{Direction, Frontier, Pos, SHARK, Shark};

use crate::{Path, Pick};

/// A whole hunt.
#[derive(Clone, Debug)]
pub struct Trace {
    /// The side of the grid.
    pub side: usize,
    /// The order in which its search tries the directions. Empty if it reports no cells.
    pub order: Vec<Direction>,
    /// One for each meal, and then one for the search that ends the hunt.
    pub turns: Vec<Turn>,
    /// What is printed, which a wrong rule can make negative. `None` if the hunt never ends.
    pub answer: Option<i64>,
}

/// One search, and the state before its meal.
#[derive(Clone, Debug)]
pub struct Turn {
    /// In reading order. A wrong rule may have left a 9 among them.
    pub cells: Vec<u8>,
    /// Where the shark is.
    pub shark: Pos,
    /// Its size.
    pub size: u32,
    /// The seconds so far.
    pub clock: i64,
    /// For each digit, whether the shark may swim through it.
    pub passable: [bool; SHARK as usize + 1],
    /// For each digit, whether the shark may eat it.
    pub edible: [bool; SHARK as usize + 1],
    /// The cells that the search reached, with their distances, in its own order.
    pub reached: Vec<(Pos, usize)>,
    /// What it kept its waiting cells in, if it reported any pop.
    pub frontier: Option<Frontier>,
    /// Each cell that it took out of there, with how many cells it had reached before.
    pub pops: Vec<(Pos, usize)>,
    /// The search looked at words of bits, and not at cells.
    pub used_words: bool,
    /// The nearest edible fish, in the order in which the search meets them if it does not stop.
    pub tied: Vec<Pos>,
    /// The path by which it does so, for each of two or more. Empty if it reported no pops.
    pub tied_paths: Vec<Path>,
    /// How it picks among them, if that is known to differ from the rule. A right pick is then luck.
    pub wrong_tie_rule: Option<Pick>,
    /// Edible fish to which there is no path.
    pub cut_off: Vec<Pos>,
    /// `None` in the last turn.
    pub swim: Option<Swim>,
}

/// The way to one meal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swim {
    /// Where the fish is.
    pub to: Pos,
    /// What the clock is charged, which a wrong rule can make negative.
    pub seconds: i64,
}

impl Trace {
    /// The meals, in order.
    pub fn swims(&self) -> impl Iterator<Item = Swim> + '_ {
        self.turns.iter().filter_map(|turn| turn.swim)
    }

    /// The index of the first search at which two hunts do different things.
    pub fn first_difference(&self, other: &Self) -> Option<usize> {
        let differs = self.turns.iter().zip(&other.turns).position(|(a, b)| a.swim != b.swim);
        differs.or_else(|| (self.answer != other.answer).then(|| self.turns.len() - 1))
    }
}

impl Turn {
    /// A turn under the right rules, in which nothing has been searched yet.
    pub fn new(cells: Vec<u8>, shark: Pos, size: u32, clock: i64) -> Self {
        let mut grown = Shark::new(shark);
        grown.size = size;
        Self {
            cells,
            shark,
            size,
            clock,
            passable: std::array::from_fn(|digit| grown.can_enter(digit as u8)),
            edible: std::array::from_fn(|digit| grown.can_eat(digit as u8)),
            reached: Vec::new(),
            frontier: None,
            pops: Vec::new(),
            used_words: false,
            tied: Vec::new(),
            tied_paths: Vec::new(),
            wrong_tie_rule: None,
            cut_off: Vec::new(),
            swim: None,
        }
    }

    pub(crate) fn side(&self) -> usize {
        self.cells.len().isqrt()
    }

    pub(crate) fn digit_at(&self, pos: Pos) -> u8 {
        self.cells[pos.index(self.side())]
    }

    /// The length of the path to a cell that the search reached.
    pub fn distance_to(&self, pos: Pos) -> Option<usize> {
        distance_in(&self.reached, pos)
    }

    /// A shortest path from the shark to its meal, through the cells that the search reached first.
    /// A meal to which there is no path is one jump.
    pub fn path(&self) -> Vec<Pos> {
        let Some(swim) = self.swim else { return Vec::new() };
        let was_reached = self.distance_to(swim.to).is_some();
        let reached = if was_reached { &self.reached } else { &self.reachable() };
        let mut path = vec![swim.to];
        for level in (1..distance_in(reached, swim.to).unwrap_or(0)).rev() {
            let last = path[path.len() - 1];
            let is_step_back =
                |&&(pos, distance): &&(Pos, usize)| distance == level && pos.manhattan(last) == 1;
            let first_neighbour = || reached.iter().find(is_step_back).map(|&(pos, _)| pos);
            path.extend(self.reached_from(last).or_else(first_neighbour));
        }
        path.push(self.shark);
        path.reverse();
        path
    }

    /// Fills [`Self::tied_paths`], from a search that has reached all the tied fish.
    pub fn find_tied_paths(&mut self) {
        let path_to = |&fish: &Pos| {
            let step_back = |&cell: &Pos| self.reached_from(cell).filter(|_| cell != self.shark);
            let way_back = std::iter::successors(Some(fish), step_back).take(self.cells.len());
            let mut cells: Vec<Pos> = way_back.collect();
            cells.reverse();
            Path::through(&cells).filter(|_| cells[0] == self.shark)
        };
        if self.tied.len() > 1 {
            self.tied_paths =
                self.tied.iter().map(path_to).collect::<Option<_>>().unwrap_or_default();
        }
    }

    /// The paths to two of the tied fish.
    pub(crate) fn paths_to(&self, fish: [Pos; 2]) -> Option<[Path; 2]> {
        let path_to = |fish| self.tied_paths.get(self.tied.iter().position(|&tied| tied == fish)?);
        Some([path_to(fish[0])?.clone(), path_to(fish[1])?.clone()])
    }

    /// The cell that had been popped last when the search reached this one.
    fn reached_from(&self, cell: Pos) -> Option<Pos> {
        let index = self.reached.iter().position(|&(pos, _)| pos == cell)?;
        self.pops.iter().rev().find(|&&(_, before)| before <= index).map(|&(pos, _)| pos)
    }

    /// Every cell to which there is a path, nearest first, whatever the search looked at.
    pub(crate) fn reachable(&self) -> Vec<(Pos, usize)> {
        let side = self.side();
        let mut is_open: Vec<bool> =
            self.cells.iter().map(|&digit| self.passable[usize::from(digit)]).collect();
        is_open[self.shark.index(side)] = false;
        let mut queue = vec![(self.shark, 0)];
        let mut expanded = 0;
        while let Some(&(pos, distance)) = queue.get(expanded) {
            expanded += 1;
            for next in pos.neighbours(side) {
                if std::mem::take(&mut is_open[next.index(side)]) {
                    queue.push((next, distance + 1));
                }
            }
        }
        queue.split_off(1)
    }
}

fn distance_in(reached: &[(Pos, usize)], pos: Pos) -> Option<usize> {
    reached.iter().find(|&&(cell, _)| cell == pos).map(|&(_, distance)| distance)
}
