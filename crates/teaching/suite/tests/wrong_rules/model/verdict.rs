//! Runs many members on one grid.

use rayon::prelude::*;
use sharklab_core::Grid;

use super::hunt::{play, right_choice};
use super::laws::Laws;
use super::rule::Member;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Right,
    /// It breaks a tie wrongly, but the total comes out right.
    Lucky,
    Caught,
}

/// One for each member. It is quickest if members with the same traversal stand together.
pub(crate) fn verdicts(grid: &Grid, members: &[Member]) -> Vec<Verdict> {
    let groups = members.par_chunk_by(|one, next| one.traversal == next.traversal);
    groups.flat_map_iter(|group| verdicts_in_one_traversal(grid, group)).collect()
}

/// The right hunt is played once. A tie rule that breaks all its ties rightly need not be played.
fn verdicts_in_one_traversal(grid: &Grid, members: &[Member]) -> Vec<Verdict> {
    let (right_laws, mut ties) = (Laws::right(), Vec::new());
    let right_answer = play(grid, &right_laws, members[0].traversal, |shark, fish| {
        let meal = right_choice(fish);
        ties.push((*shark, fish.to_vec(), meal.place()));
        meal
    });
    let verdict = |member: &Member| {
        let rule = member.rule;
        let picks_wrongly =
            ties.iter().any(|(shark, fish, meal)| (rule.choose)(shark, fish).place() != *meal);
        if (picks_wrongly || rule.laws.is_some())
            && member.answer(grid, &right_laws) != right_answer
        {
            Verdict::Caught
        } else if picks_wrongly {
            Verdict::Lucky
        } else {
            Verdict::Right
        }
    };
    members.iter().map(verdict).collect()
}

/// For each member, how many of the grids catch it, counting no further than `enough`.
pub(crate) fn catches<'a>(
    grids: impl IntoIterator<Item = &'a Grid>,
    members: &[Member],
    enough: usize,
) -> Vec<usize> {
    let mut counts = vec![0; members.len()];
    let mut open: Vec<usize> = (0..members.len()).collect();
    for grid in grids {
        let running: Vec<Member> = open.iter().map(|&index| members[index]).collect();
        for (&index, verdict) in open.iter().zip(verdicts(grid, &running)) {
            counts[index] += usize::from(verdict == Verdict::Caught);
        }
        open.retain(|&index| counts[index] < enough);
    }
    counts
}
