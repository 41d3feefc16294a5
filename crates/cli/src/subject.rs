//! A variant or a mistake: something that hunts, and may be wrong.

use anyhow::{Result, ensure};
use sharklab_core::Grid;
use sharklab_mistakes::{Mistake, Outcome, Parameter, Recording, Rules};
use sharklab_variants::{Order, Variant};

use crate::values;

/// What the right hunt is called in sentences and pictures.
pub(crate) const THE_RULE: &str = "the rule";

#[derive(clap::Args)]
pub(crate) struct Parameters {
    /// The direction order of naive and first-found [default: ULRD]
    #[arg(long)]
    pub(crate) order: Option<Order>,
    /// The longest swim that distance-cap makes [default: 50]
    #[arg(long, value_name = "K", value_parser = values::within(1..=1_000_000))]
    pub(crate) cap: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Subject {
    kind: Kind,
    pub(crate) order: Order,
    pub(crate) cap: Option<usize>,
}

#[derive(Clone, Copy)]
enum Kind {
    Variant(Variant),
    Mistake(&'static Mistake),
}

impl From<Variant> for Subject {
    fn from(variant: Variant) -> Self {
        Self { kind: Kind::Variant(variant), order: Order::ULRD, cap: None }
    }
}

impl From<&'static Mistake> for Subject {
    fn from(mistake: &'static Mistake) -> Self {
        Self { kind: Kind::Mistake(mistake), order: Order::ULRD, cap: None }
    }
}

impl Parameters {
    /// Gives each subject the parameter that it has. One that nothing has is an error.
    pub(crate) fn apply(&self, subjects: &mut [Subject]) -> Result<()> {
        let is_used = |parameter| subjects.iter().any(|subject| subject.has(parameter));
        ensure!(
            self.order.is_none() || is_used(Parameter::Order),
            "--order applies only to naive and first-found"
        );
        ensure!(
            self.cap.is_none() || is_used(Parameter::Cap),
            "--cap applies only to distance-cap"
        );
        for subject in subjects {
            subject.order =
                self.order.filter(|_| subject.has(Parameter::Order)).unwrap_or(Order::ULRD);
            subject.cap = self.cap.filter(|_| subject.has(Parameter::Cap));
        }
        Ok(())
    }

    pub(crate) fn applied_to(&self, subject: impl Into<Subject>) -> Result<Subject> {
        let mut subjects = [subject.into()];
        self.apply(&mut subjects)?;
        Ok(subjects[0])
    }
}

impl Subject {
    pub(crate) fn name(&self) -> &'static str {
        match self.kind {
            Kind::Variant(variant) => variant.name(),
            Kind::Mistake(mistake) => mistake.name,
        }
    }

    pub(crate) fn mistake(&self) -> Option<&'static Mistake> {
        match self.kind {
            Kind::Variant(_) => None,
            Kind::Mistake(mistake) => Some(mistake),
        }
    }

    pub(crate) fn has(&self, parameter: Parameter) -> bool {
        match self.kind {
            Kind::Variant(variant) => {
                parameter == Parameter::Order && variant.name() == Variant::NAIVE.name()
            }
            Kind::Mistake(mistake) => mistake.parameter() == Some(parameter),
        }
    }

    fn rules(&self) -> Rules {
        let rules = self.mistake().map_or(Rules::RIGHT, Mistake::rules).with_order(self.order);
        self.cap.map_or(rules, |cap| rules.with_cap(cap))
    }

    pub(crate) fn outcome(&self, grid: &Grid) -> Outcome {
        match self.kind {
            Kind::Variant(variant) => {
                Outcome::Answer(variant.with_order(self.order).answer(grid) as i64)
            }
            Kind::Mistake(_) => self.rules().outcome(grid),
        }
    }

    pub(crate) fn is_wrong_on(&self, grid: &Grid) -> bool {
        self.outcome(grid) != Self::from(Variant::REFERENCE).outcome(grid)
    }

    pub(crate) fn record(&self, grid: &Grid) -> Recording {
        match self.kind {
            Kind::Variant(variant) => {
                Recording::following(grid, self.rules(), variant.with_order(self.order).meals(grid))
            }
            Kind::Mistake(_) => Recording::new(grid, self.rules()),
        }
    }
}

pub(crate) fn right_hunt(grid: &Grid) -> Recording {
    Subject::from(Variant::REFERENCE).record(grid)
}
