//! Simulated annealing: a chain of grids that takes every better neighbour, and some worse ones.

use std::cmp::Reverse;

use sharklab_core::Grid;
use sharklab_generator::Dice;

use super::mutation::neighbour_of;
use super::{Fact, Wanted, WantedError};

pub(super) struct Chain<'a> {
    pub(super) current: Candidate,
    wanted: &'a Wanted,
    goal: Option<Fact>,
    dice: Dice,
}

impl<'a> Chain<'a> {
    pub(super) fn new(
        start: Candidate,
        wanted: &'a Wanted,
        goal: Option<Fact>,
        number: u64,
    ) -> Self {
        // The seed is inverted, so that these dice differ from those that draw the presets' grids.
        Self { current: start, wanted, goal, dice: Dice::new(!wanted.seed, number) }
    }

    /// Tries one neighbour, and returns the goal's value there. The chain moves if the loss is below
    /// a random threshold of up to `temperature`. This avoids `exp`, which varies by platform.
    pub(super) fn step(&mut self, temperature: f64) -> Result<u64, WantedError> {
        let neighbour = neighbour_of(&self.current.grid, &mut self.dice);
        let next = Candidate::new(neighbour, self.wanted, self.goal)?;
        let (value, random) = (next.value, self.dice.below(1000) as f64 / 1000.0);
        if self.current.loss_to(&next) <= temperature * random * random {
            self.current = next;
        }
        Ok(value)
    }
}

/// A grid, and how good it is.
#[derive(Clone)]
pub(super) struct Candidate {
    pub(super) grid: Grid,
    /// How far it is from meeting the conditions, each as a share of its bound.
    shortfall: f64,
    /// The goal's value, or 0 if there is no goal.
    pub(super) value: u64,
}

impl Candidate {
    pub(super) fn new(
        grid: Grid,
        wanted: &Wanted,
        goal: Option<Fact>,
    ) -> Result<Self, WantedError> {
        let mut shortfall = 0.0;
        for condition in &wanted.conditions {
            let (least, most) = (*condition.values.start(), *condition.values.end());
            let bound = if most == u64::MAX { least } else { most };
            let missing = condition.shortfall(condition.fact.measure(&grid)?);
            shortfall += missing as f64 / bound.max(1) as f64;
        }
        let value = goal.map_or(Ok(0), |goal| goal.measure(&grid))?;
        Ok(Self { grid, shortfall, value })
    }

    pub(super) fn meets_the_conditions(&self) -> bool {
        self.shortfall == 0.0
    }

    /// Greater is better, and the conditions come before the goal.
    pub(super) fn rank(&self) -> (Reverse<u64>, u64) {
        // Floats that are not negative have the same order as their bits.
        (Reverse(self.shortfall.to_bits()), self.value)
    }

    /// How much worse `next` is, as a share.
    fn loss_to(&self, next: &Self) -> f64 {
        match (self.meets_the_conditions(), next.meets_the_conditions()) {
            (true, true) => (self.value as f64 - next.value as f64) / self.value.max(1) as f64,
            (true, false) => f64::INFINITY,
            (false, _) => next.shortfall - self.shortfall,
        }
    }
}
