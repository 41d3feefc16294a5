//! What is known of the members that fewer than two cases catch.

use std::collections::BTreeMap;

use rayon::prelude::*;
use sharklab_core::Grid;

use crate::model::rule::Member;
use crate::model::verdict::{Verdict, catches, verdicts};

/// A member that only one case catches may have a close relative that none does.
const ENOUGH_CATCHES: usize = 2;

pub(crate) struct Entry<'a> {
    pub(crate) member: Member<'a>,
    pub(crate) catches: usize,
    /// The first grid that showed it to be wrong. Without one, it may be a right rule.
    pub(crate) witness: Option<Grid>,
}

pub(crate) struct Tally<'a> {
    pub(crate) entries: Vec<Entry<'a>>,
}

impl<'a> Tally<'a> {
    pub(crate) fn new(members: &[Member<'a>], suite: &[Grid]) -> Self {
        let counted = members.iter().zip(catches(suite, members, ENOUGH_CATCHES));
        let entries = counted.map(|(&member, catches)| Entry { member, catches, witness: None });
        Self { entries: entries.filter(|entry| entry.catches < ENOUGH_CATCHES).collect() }
    }

    pub(crate) fn wrong_and_caught(&self, times: usize) -> Vec<&Entry<'a>> {
        let is_wrong = |entry: &&Entry| entry.catches > 0 || entry.witness.is_some();
        self.entries.iter().filter(is_wrong).filter(|entry| entry.catches == times).collect()
    }

    /// Tries the grids on the members that may be right.
    pub(crate) fn probe(&mut self, grids: &[Grid]) {
        let may_be_right = |entry: &&mut Entry| entry.catches == 0 && entry.witness.is_none();
        let entries: Vec<&mut Entry> = self.entries.iter_mut().filter(may_be_right).collect();
        let members: Vec<Member> = entries.iter().map(|entry| entry.member).collect();
        let table: Vec<_> = grids.par_iter().map(|grid| verdicts(grid, &members)).collect();
        for (index, entry) in entries.into_iter().enumerate() {
            let first = table.iter().position(|verdicts| verdicts[index] != Verdict::Right);
            entry.witness = first.map(|first| grids[first].clone());
        }
    }

    /// Gives the family that gains the most first catches. A grid that gains none is not added.
    pub(crate) fn add_case(&mut self, grid: &Grid) -> Option<&'static str> {
        self.probe(std::slice::from_ref(grid));
        let members: Vec<Member> = self.entries.iter().map(|entry| entry.member).collect();
        let judged = self.entries.iter_mut().zip(verdicts(grid, &members));
        let caught: Vec<_> = judged.filter(|(_, verdict)| *verdict == Verdict::Caught).collect();

        let mut gains = BTreeMap::<&str, usize>::new();
        for (entry, _) in caught.iter().filter(|(entry, _)| entry.catches == 0) {
            *gains.entry(entry.member.family).or_default() += 1;
        }
        let (family, _) = gains.into_iter().max_by_key(|&(_, gain)| gain)?;
        for (entry, _) in caught {
            entry.catches += 1;
        }
        self.entries.retain(|entry| entry.catches < ENOUGH_CATCHES);
        Some(family)
    }
}
