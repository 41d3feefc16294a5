//! The grid with the greatest value of a fact, as far as a search can tell.
//!
//! Several chains anneal side by side. After each round the worst third restart from the grids of
//! the best. This is known as "go with the winners".
//!
//! Half of the chains start from the best drawn grids. Those may have the least to gain, so the
//! others are explorers: each starts from the best grid of one preset, and is not restarted at first.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::annealing::{Candidate, Chain};
use super::budget::Budget;
use super::{Fact, Found, Listener, Wanted, WantedError};

/// It does not depend on the cores, so that every machine gives the same result.
const CHAINS: usize = 16;
const EXPLORERS: usize = CHAINS / 2;
const ROUNDS: u64 = 200;
/// The greatest loss that a step may take at first, as a share. It falls to 0 as the budget is spent.
/// At twice this value, a maze decays into noise.
const START_TEMPERATURE: f64 = 0.016;
const MOST_DRAWN: u64 = 1600;

impl Wanted {
    /// The `count` grids with the greatest value among those tried that meet the conditions, the
    /// greatest first. That value is only a lower bound on the true maximum.
    pub fn maximize(
        &self,
        goal: Fact,
        count: usize,
        listener: &dyn Listener,
    ) -> Result<Found, WantedError> {
        self.check(Some(goal))?;
        let budget = Budget::of(self, Some(goal))?;
        let mut log = Log::new(budget, count);
        let mut chains = self.start_chains(goal, &mut log, listener)?;
        let (drawn, best_drawn) = (log.tries, log.best.greatest());

        while log.spent < budget.total && !listener.is_interrupted() {
            run_round(&mut chains, &mut log, listener)?;
            let spares_explorers = log.spent < budget.total / 6;
            go_with_the_winners(&mut chains[if spares_explorers { EXPLORERS } else { 0 }..]);
        }
        let grids = log.best.list.into_iter().map(|candidate| candidate.grid).collect();
        Ok(Found { grids, drawn, tries: log.tries, kept_as_drawn: 0, best_drawn })
    }

    /// Spends up to a tenth of the budget on the presets' grids. The explorers come first.
    fn start_chains(
        &self,
        goal: Fact,
        log: &mut Log,
        listener: &dyn Listener,
    ) -> Result<Vec<Chain<'_>>, WantedError> {
        let mut best_by_preset: Vec<Best> = self.presets.iter().map(|_| Best::new(1)).collect();
        let mut best_of_all = Best::new(CHAINS - EXPLORERS);
        loop {
            let batch = log.tries..log.tries + (CHAINS as u64).min(log.budget.total - log.spent);
            let draw = |index| Candidate::new(self.draw(index), self, Some(goal));
            for candidate in batch.into_par_iter().map(draw).collect::<Vec<_>>() {
                let candidate = candidate?;
                best_by_preset[log.tries as usize % self.presets.len()].offer(&candidate);
                best_of_all.offer(&candidate);
                log.add_try(candidate.value, &candidate);
            }
            let is_enough = log.tries >= MOST_DRAWN || log.spent >= log.budget.total / 10;
            if is_enough || listener.is_interrupted() {
                break;
            }
        }
        let explorers = best_by_preset.iter().flat_map(|best| &best.list).cycle().take(EXPLORERS);
        let starts = explorers.chain(best_of_all.list.iter().cycle()).take(CHAINS).cloned();
        Ok(starts
            .zip(0..)
            .map(|(start, number)| Chain::new(start, self, Some(goal), number))
            .collect())
    }
}

/// Gives each chain an equal part of one round's budget.
fn run_round(
    chains: &mut [Chain],
    log: &mut Log,
    listener: &dyn Listener,
) -> Result<(), WantedError> {
    let left = log.budget.total - log.spent;
    let share_left = left as f64 / log.budget.total as f64;
    listener.progress(1.0 - share_left, log.best.greatest());

    // The last round may have less than one try for each chain.
    let running = left.min(CHAINS as u64);
    let allowance = (log.budget.total / ROUNDS).clamp(running, left) / running;
    let run = |chain: &mut Chain| {
        let mut own = Log::new(log.budget, log.best.capacity);
        while own.spent < allowance && !listener.is_interrupted() {
            let value = chain.step(START_TEMPERATURE * share_left)?;
            own.add_try(value, &chain.current);
        }
        Ok(own)
    };
    let running = chains[..running as usize].par_iter_mut().with_max_len(1);
    for own in running.map(run).collect::<Vec<Result<Log, _>>>() {
        let own = own?;
        own.best.list.iter().for_each(|candidate| log.best.offer(candidate));
        log.tries += own.tries;
        log.spent += own.spent;
    }
    Ok(())
}

fn go_with_the_winners(chains: &mut [Chain]) {
    chains.sort_by_key(|chain| Reverse(chain.current.rank()));
    let (winners, losers) = chains.split_at_mut(2 * chains.len() / 3);
    for (loser, winner) in losers.iter_mut().zip(winners) {
        loser.current = winner.current.clone();
    }
}

/// What some tries have found and cost.
struct Log {
    budget: Budget,
    best: Best,
    tries: u64,
    spent: u64,
}

impl Log {
    fn new(budget: Budget, count: usize) -> Self {
        Self { budget, best: Best::new(count), tries: 0, spent: 0 }
    }

    /// The goal had `value` on the grid that was tried, and `kept` is the grid after that try.
    fn add_try(&mut self, value: u64, kept: &Candidate) {
        self.tries += 1;
        self.spent += self.budget.cost(value);
        if kept.meets_the_conditions() {
            self.best.offer(kept);
        }
    }
}

/// The best distinct grids so far, the best first. The earlier one wins a tie.
struct Best {
    list: Vec<Candidate>,
    capacity: usize,
}

impl Best {
    fn new(capacity: usize) -> Self {
        Self { list: Vec::new(), capacity }
    }

    fn offer(&mut self, new: &Candidate) {
        let place = self.list.partition_point(|old| old.rank() >= new.rank());
        let mut equals = self.list[..place].iter().rev().take_while(|old| old.rank() == new.rank());
        if place < self.capacity && equals.all(|old| old.grid != new.grid) {
            self.list.insert(place, new.clone());
            self.list.truncate(self.capacity);
        }
    }

    fn greatest(&self) -> Option<u64> {
        self.list.first().map(|best| best.value)
    }
}
