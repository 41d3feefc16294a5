use crate::answerer::Answerer;
use crate::{Limits, Listener, Stage};

/// What every step of an explanation runs the program with.
#[derive(Clone, Copy)]
pub(super) struct Trials<'a> {
    pub(super) answerer: &'a dyn Answerer,
    pub(super) brief: Limits,
    pub(super) listener: &'a dyn Listener<Stage>,
}
