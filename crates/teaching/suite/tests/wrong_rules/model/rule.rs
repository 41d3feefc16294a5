//! A rule, and the members that it gives.

use std::fmt;

use sharklab_core::Grid;

use super::hunt::{self, Fish, Shark};
use super::laws::Laws;
use super::traversal::Traversal;

type Choice = Box<dyn Fn(&Shark, &[Fish]) -> Fish + Send + Sync>;

pub(crate) struct Rule {
    pub(crate) name: String,
    pub(crate) choose: Choice,
    /// `None` if only ties are broken wrongly.
    pub(crate) laws: Option<Laws>,
    pub(crate) tried_in: TriedIn,
}

/// The traversals that a rule is tried in.
#[derive(Clone, Copy)]
pub(crate) enum TriedIn {
    EveryTraversal,
    EveryQueue,
    /// For a rule whose choice cannot depend on the traversal.
    OneTraversal,
}

impl Rule {
    /// A way to choose among several nearest fish.
    pub(crate) fn tie(
        name: impl Into<String>,
        choose: impl Fn(&Shark, &[Fish]) -> Fish + Send + Sync + 'static,
    ) -> Self {
        let (name, choose) = (name.into(), Box::new(choose));
        Self { name, choose, laws: None, tried_in: TriedIn::EveryTraversal }
    }

    pub(crate) fn under(self, laws: Laws) -> Self {
        Self { laws: Some(laws), ..self }
    }

    pub(crate) fn tried_in(self, tried_in: TriedIn) -> Self {
        Self { tried_in, ..self }
    }

    pub(crate) fn is_tried_in(&self, traversal: Traversal) -> bool {
        match self.tried_in {
            TriedIn::EveryTraversal => true,
            TriedIn::EveryQueue => matches!(traversal, Traversal::Queue(_)),
            TriedIn::OneTraversal => traversal == Traversal::PLAIN,
        }
    }
}

/// One program.
#[derive(Clone, Copy)]
pub(crate) struct Member<'a> {
    pub(crate) family: &'static str,
    pub(crate) rule: &'a Rule,
    pub(crate) traversal: Traversal,
}

impl Member<'_> {
    /// `None` if it never ends.
    pub(crate) fn answer(&self, grid: &Grid, right_laws: &Laws) -> Option<i32> {
        let laws = self.rule.laws.as_ref().unwrap_or(right_laws);
        hunt::play(grid, laws, self.traversal, &self.rule.choose)
    }
}

impl fmt::Display for Member<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} ({:?})", self.family, self.rule.name, self.traversal)
    }
}
