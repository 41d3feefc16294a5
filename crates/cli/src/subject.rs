//! The flags that name a variant or a mistake, and set its parameter.

use anyhow::{Result, ensure};
use clap::builder::TypedValueParser;
use sharklab_counterexample::Subject;
use sharklab_mistakes::Parameter;
use sharklab_variants::Order;

use crate::words::*;
use crate::{roster, values};

#[derive(clap::Args)]
pub(crate) struct Parameters {
    #[arg(long, value_parser = values::order, help = lang().help_order())]
    pub(crate) order: Option<Order>,
    #[arg(long, value_name = "K", value_parser = values::within(1..=1_000_000))]
    #[arg(help = lang().help_cap())]
    pub(crate) cap: Option<usize>,
}

impl Parameters {
    /// Gives each subject the parameter that it has. One that nothing has is an error.
    pub(crate) fn apply(&self, subjects: &mut [Subject]) -> Result<()> {
        let is_used = |parameter| subjects.iter().any(|subject| subject.has(parameter));
        ensure!(self.order.is_none() || is_used(Parameter::Order), lang().order_is_unused());
        ensure!(self.cap.is_none() || is_used(Parameter::Cap), lang().cap_is_unused());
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

pub(crate) fn parser() -> impl TypedValueParser<Value = Subject> {
    values::one_of(roster::subjects().map(|subject| (subject.name, subject)))
}

/// To follow the right answer, as in "and naive answers 9".
pub(crate) fn outcome_phrase(name: &str, answer: Option<i64>) -> String {
    match answer {
        Some(answer) => lang().and_it_answers(name, answer),
        None => lang().and_it_never_ends(name),
    }
}
