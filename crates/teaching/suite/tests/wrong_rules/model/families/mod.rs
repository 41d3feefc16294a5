//! The families. Each is made by loops, so it may hold right rules among its wrong ones.

mod comparisons;
mod growth;
mod keys;
mod nearest;
mod numbers;
mod partial;
mod passing;
mod situations;
mod stopping;
mod trackers;

use super::hunt::{Fish, right_choice};
use super::laws::{Laws, WrongLaws};
use super::rule::{Member, Rule, TriedIn};
use super::traversal::Traversal;

pub(crate) struct Family {
    pub(crate) name: &'static str,
    pub(crate) rules: Vec<Rule>,
}

pub(crate) fn all() -> Vec<Family> {
    let families = [
        ("tie-comparisons", comparisons::rules()),
        ("tie-keys", keys::rules()),
        ("tie-numbers", numbers::rules()),
        ("tie-trackers", trackers::rules()),
        ("partial-ties", partial::rules()),
        ("rare-ties", situations::rules()),
        ("nearest", nearest::rules()),
        ("growth", with_either_choice(growth::laws)),
        ("passing", with_either_choice(passing::laws)),
        ("stopping", with_either_choice(stopping::laws)),
    ];
    families.map(|(name, rules)| Family { name, rules }).into()
}

/// Members with the same traversal stand together.
pub(crate) fn members(families: &[Family]) -> Vec<Member<'_>> {
    let mut members = Vec::new();
    for traversal in Traversal::all() {
        for family in families {
            let rules = family.rules.iter().filter(|rule| rule.is_tried_in(traversal));
            members.extend(rules.map(|rule| Member { family: family.name, rule, traversal }));
        }
    }
    members
}

/// Each wrong law with the right choice, and with the first fish met, which might hide it.
fn with_either_choice(add_laws: fn(&mut WrongLaws)) -> Vec<Rule> {
    let (mut wrong, mut rules) = (WrongLaws::default(), Vec::new());
    add_laws(&mut wrong);
    for (name, laws) in wrong.0 {
        let first_met = Rule::tie(format!("{name}, and the first met"), |_, fish| fish[0]);
        rules.push(first_met.under(laws.clone()).tried_in(TriedIn::EveryQueue));
        // The direction order decides which cells a full queue leaves out.
        let can_fill = laws.most_cells < usize::MAX;
        let tried_in = if can_fill { TriedIn::EveryQueue } else { TriedIn::OneTraversal };
        rules.push(Rule::tie(name, |_, fish| right_choice(fish)).under(laws).tried_in(tried_in));
    }
    rules
}

/// Keeps the best so far, as most programs do.
fn best_by(fish: &[Fish], beats: impl Fn(&Fish, &Fish) -> bool) -> Fish {
    fish[1..].iter().fold(fish[0], |best, fish| if beats(fish, &best) { *fish } else { best })
}
