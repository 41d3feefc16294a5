//! What the command says, in English and in Korean. Only these phrases name commands and flags.
//!
//! Each file adds its phrases to `Lang` through a trait, and `use crate::words::*` brings them all,
//! with the user's language.

mod check;
mod class;
mod compare;
mod counterexample;
mod drawn;
mod general;
mod generate;
mod help;
mod usage;
mod verify;

pub(crate) use crate::language::{json_lang, lang};
pub(crate) use check::CheckWords;
pub(crate) use class::ClassWords;
pub(crate) use compare::CompareWords;
pub(crate) use counterexample::CounterexampleWords;
pub(crate) use drawn::DrawnWords;
pub(crate) use general::GeneralWords;
pub(crate) use generate::GenerateWords;
pub(crate) use help::HelpWords;
pub(crate) use usage::UsageWords;
pub(crate) use verify::VerifyWords;
