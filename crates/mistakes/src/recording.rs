//! A hunt with all that is needed to explain or draw it. It takes O(N⁴) memory: for small grids.

use sharklab_core::{Grid, Meal, Pos, SHARK};

use crate::simulation::{Simulation, View};
use crate::{Outcome, Rules};

/// A hunt, search by search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recording {
    /// The side of the grid.
    pub side: usize,
    /// One for each meal, and then one for the search that ends the hunt.
    pub steps: Vec<Step>,
    /// How it ends.
    pub outcome: Outcome,
}

/// One search, and the state before its meal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// In reading order. A wrong rule may have left a 9 among them.
    pub cells: Vec<u8>,
    /// Where the shark is.
    pub shark: Pos,
    /// Its size.
    pub size: u32,
    /// The seconds so far.
    pub clock: i64,
    /// For each digit, whether these rules let the shark swim through it.
    pub passable: [bool; SHARK as usize + 1],
    /// For each digit, whether these rules let the shark eat it.
    pub edible: [bool; SHARK as usize + 1],
    /// Cells and their distances, as the queue met them, up to the level of the meal.
    pub reached: Vec<(Pos, usize)>,
    /// The nearest edible fish, as the queue met them.
    pub tied: Vec<Pos>,
    /// Edible fish that the search could not reach.
    pub cut_off: Vec<Pos>,
    /// `None` in the last step.
    pub swim: Option<Swim>,
}

/// A meal as a set of rules has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Swim {
    /// Where the fish is.
    pub to: Pos,
    /// What the clock is charged, which a wrong rule can make negative.
    pub seconds: i64,
}

impl Recording {
    /// Plays a hunt by `rules`.
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        Self::record(grid, rules, Simulation::decide)
    }

    /// Follows the meals of a real variant. Only what each search sees comes from `rules`.
    pub fn following(grid: &Grid, rules: Rules, mut meals: impl Iterator<Item = Meal>) -> Self {
        Self::record(grid, rules, |simulation, _| {
            let meal = meals.next().ok_or(Outcome::Answer(simulation.clock))?;
            Ok(Swim { to: meal.pos, seconds: meal.distance as i64 })
        })
    }

    fn record(
        grid: &Grid,
        rules: Rules,
        mut decide: impl FnMut(&mut Simulation, &View) -> Result<Swim, Outcome>,
    ) -> Self {
        let mut simulation = Simulation::new(grid, rules);
        let mut steps = Vec::new();
        loop {
            let view = simulation.look();
            let decision = decide(&mut simulation, &view);
            steps.push(Step::new(&simulation, view, decision.ok()));
            match decision {
                Ok(swim) => simulation.eat(swim),
                Err(outcome) => return Self { side: grid.side(), steps, outcome },
            }
        }
    }

    /// The meals, in order.
    pub fn swims(&self) -> impl Iterator<Item = Swim> + '_ {
        self.steps.iter().filter_map(|step| step.swim)
    }
}

impl Step {
    fn new(simulation: &Simulation, view: View, swim: Option<Swim>) -> Self {
        let mut step = Self {
            cells: simulation.cells.clone(),
            shark: simulation.shark,
            size: simulation.size,
            clock: simulation.clock,
            passable: std::array::from_fn(|digit| simulation.can_enter(digit as u8)),
            edible: std::array::from_fn(|digit| simulation.can_eat(digit as u8)),
            reached: view.reached,
            tied: view.nearest.iter().map(|fish| fish.pos).collect(),
            cut_off: view.cut_off,
            swim,
        };
        if let Some(level) = swim.and_then(|swim| step.distance_to(swim.to)) {
            step.reached.retain(|&(_, distance)| distance <= level);
            step.reached.shrink_to_fit();
        }
        step
    }

    /// The length of the path to a cell that the search reached.
    pub fn distance_to(&self, pos: Pos) -> Option<usize> {
        self.reached.iter().find(|&&(cell, _)| cell == pos).map(|&(_, distance)| distance)
    }

    /// The cells from the shark to its meal, by the way that the queue found it. A meal that the
    /// search never reached is one jump.
    pub fn path(&self) -> Vec<Pos> {
        let Some(swim) = self.swim else { return Vec::new() };
        let mut path = vec![swim.to];
        for level in (1..self.distance_to(swim.to).unwrap_or(0)).rev() {
            let last = path[path.len() - 1];
            let earlier = self
                .reached
                .iter()
                .find(|&&(pos, distance)| distance == level && pos.manhattan(last) == 1);
            path.extend(earlier.map(|&(pos, _)| pos));
        }
        path.push(self.shark);
        path.reverse();
        path
    }
}
