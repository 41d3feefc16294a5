//! Records the simulator's hunt.

use sharklab_core::{Frontier, Grid, Pos, SHARK};
use sharklab_trace::{Pick, Trace, Turn};

use crate::Rules;
use crate::simulation::{Decision, Simulation, View};

impl Rules {
    /// Plays the hunt by these rules, and keeps what each search saw.
    pub fn trace(&self, grid: &Grid) -> Trace {
        let mut simulation = Simulation::new(grid, *self);
        let mut turns = Vec::new();
        loop {
            let view = simulation.search(true);
            let decision = simulation.decide(&view);
            turns.push(turn(&simulation, view, decision));
            match decision {
                Decision::Swim(swim) => simulation.eat(swim),
                Decision::End(outcome) => {
                    let order = self.order.directions().to_vec();
                    return Trace { side: grid.side(), order, turns, answer: outcome.answer() };
                }
            }
        }
    }
}

fn turn(simulation: &Simulation, view: View, decision: Decision) -> Turn {
    let Simulation { cells, shark, size, clock, .. } = simulation;
    let mut turn = Turn::new(cells.clone(), *shark, *size, *clock);
    turn.passable = std::array::from_fn(|digit| simulation.can_enter(digit as u8));
    if simulation.eats_itself() {
        // Its own cell is the first that it looks at, so the search gets no further.
        turn.cells[shark.index(cells.len().isqrt())] = SHARK;
        return turn;
    }
    turn.wrong_tie_rule = simulation.rules.wrong_tie_rule;
    turn.reached = view.reached;
    turn.tied = view.nearest.iter().map(|fish| fish.pos).collect();
    turn.cut_off = view.cut_off;
    turn.pops = view.pops;
    turn.find_tied_paths();
    let stops_on_sight = turn.wrong_tie_rule == Some(Pick::FirstMet);
    turn.frontier = Some(if stops_on_sight { Frontier::Queue } else { Frontier::Levels });
    if let Decision::Swim(swim) = decision {
        turn.swim = Some(swim);
        stop_at_meal(&mut turn, swim.to, stops_on_sight);
    }
    stop_at_level(&mut turn, simulation.deepest_level());
    turn
}

/// The simulator floods everything, but a program would stop at its meal, or at the end of that level.
fn stop_at_meal(turn: &mut Turn, meal: Pos, stops_on_sight: bool) {
    let Some(place) = turn.reached.iter().position(|&(pos, _)| pos == meal) else { return };
    if stops_on_sight {
        turn.reached.truncate(place + 1);
        turn.pops.retain(|&(_, before)| before <= place);
    } else {
        stop_at_level(turn, turn.reached[place].1);
    }
}

/// The cells of this level are reached, but none of them is popped.
fn stop_at_level(turn: &mut Turn, level: usize) {
    turn.reached.retain(|&(_, distance)| distance <= level);
    let nearer = turn.reached.partition_point(|&(_, distance)| distance < level);
    turn.pops.truncate(1 + nearer);
    // A trace holds hundreds of searches, and each had room for the whole grid.
    turn.reached.shrink_to_fit();
    turn.pops.shrink_to_fit();
}
