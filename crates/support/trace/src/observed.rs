//! Records a real search through its [`Observer`].

use sharklab_core::{
    Direction, Frontier, Grid, Hunt, LARGEST_FISH, Meal, Observer, Pos, Search, Shark, WATER,
};

use crate::{Swim, Trace, Turn};

/// What one search told its observer, and the meal that it chose.
#[derive(Clone, Debug, Default)]
pub struct Observed {
    reached: Vec<(Pos, usize)>,
    frontier: Option<Frontier>,
    pops: Vec<(Pos, usize)>,
    used_words: bool,
    meal: Option<Meal>,
}

impl Observer for Observed {
    fn visit(&mut self, pos: Pos, distance: usize) {
        self.reached.push((pos, distance));
    }

    fn pop(&mut self, pos: Pos, frontier: Frontier) {
        self.frontier = Some(frontier);
        self.pops.push((pos, self.reached.len()));
    }

    fn scan_words(&mut self, _: usize) {
        self.used_words = true;
    }
}

impl Observed {
    /// Every search of a hunt, to the one that finds nothing.
    pub fn hunt(mut hunt: Hunt<impl Search>) -> Vec<Self> {
        let mut searches = Vec::new();
        loop {
            let mut search = Self::default();
            let meal = hunt.next_observed(&mut search);
            searches.push(Self { meal, ..search });
            if meal.is_none() {
                return searches;
            }
        }
    }
}

impl Trace {
    /// The hunt of a search under the right rules. `observe` runs it on any grid.
    pub fn of_search(grid: &Grid, observe: impl Fn(&Grid) -> Vec<Observed>) -> Self {
        let start = Shark::new(grid.shark());
        let mut next = Turn::new(grid.cells().to_vec(), start.pos, start.size, 0);
        let mut turns = Vec::new();
        for Observed { reached, frontier, pops, used_words, meal } in observe(grid) {
            let swim = meal.map(|meal| Swim { to: meal.pos, seconds: meal.distance as i64 });
            let mut turn = Turn { reached, frontier, pops, used_words, swim, ..next.clone() };
            turn.find_tied_and_cut_off();
            turn.order_tie(&observe);
            turns.push(turn);
            if let Some(meal) = meal {
                next.cells[meal.pos.index(grid.side())] = WATER;
                next = Turn::new(next.cells, meal.pos, meal.size, meal.clock as i64);
            }
        }
        let order = direction_order(&observe);
        Self { side: grid.side(), order, turns, answer: Some(next.clock) }
    }
}

/// The order in which the search reaches the four neighbours of its start.
fn direction_order(observe: &impl Fn(&Grid) -> Vec<Observed>) -> Vec<Direction> {
    let grid: Grid = "000/090/001".parse().expect("this is a grid");
    let way_to = |(pos, _)| {
        Direction::ALL.into_iter().find(|&way| grid.shark().step(way, grid.side()) == Some(pos))
    };
    observe(&grid).swap_remove(0).reached.into_iter().filter_map(way_to).collect()
}

impl Turn {
    /// These are facts about the grid, which a search that stops early has not seen.
    fn find_tied_and_cut_off(&mut self) {
        let side = self.side();
        let mut is_unseen_food: Vec<bool> =
            self.cells.iter().map(|&digit| self.edible[usize::from(digit)]).collect();
        let mut nearest = None;
        for (pos, distance) in self.reachable() {
            let is_food = std::mem::take(&mut is_unseen_food[pos.index(side)]);
            if is_food && *nearest.get_or_insert(distance) == distance {
                self.tied.push(pos);
            }
        }
        self.cut_off = Pos::all(side).filter(|pos| is_unseen_food[pos.index(side)]).collect();
    }

    /// A search that stopped before it met all the tied fish is run again with nothing to eat, to
    /// see in which order it would have. One that reports no cells gets reading order.
    fn order_tie(&mut self, observe: &impl Fn(&Grid) -> Vec<Observed>) {
        if self.tied.len() < 2 {
            return;
        }
        let has_met_all = self.tied.iter().all(|&fish| self.distance_to(fish).is_some());
        let mut whole = self.clone();
        if !has_met_all && !self.used_words {
            let Observed { reached, pops, .. } = observe(&self.walls_only()).swap_remove(0);
            (whole.reached, whole.pops) = (reached, pops);
        }
        let place = |fish: Pos| whole.reached.iter().position(|&(pos, _)| pos == fish);
        self.tied.sort_by_cached_key(|&fish| (place(fish), fish));
        whole.tied.clone_from(&self.tied);
        whole.find_tied_paths();
        self.tied_paths = whole.tied_paths;
    }

    fn walls_only(&self) -> Grid {
        let wall_or_water =
            |&digit: &u8| if self.passable[usize::from(digit)] { WATER } else { LARGEST_FISH };
        let cells = self.cells.iter().map(wall_or_water).collect();
        Grid::new(self.side(), cells, self.shark).expect("the shark is on water")
    }
}
