use std::ffi::OsString;

use super::runner::Runners;
use super::{Exit, Launcher, Request, RunnerCommand};
use crate::JudgeError;

/// A command, and the runners that can stand in for it.
#[derive(Debug)]
pub(crate) struct Startable {
    plain: Vec<OsString>,
    runners: Option<Runners>,
}

impl Startable {
    pub(crate) fn new(plain: Vec<OsString>, runner: Option<RunnerCommand>) -> Self {
        Self { plain, runners: runner.map(Runners::new) }
    }

    pub(crate) fn has_a_runner(&self) -> bool {
        self.runners.is_some()
    }

    pub(crate) fn run(&self, launcher: &Launcher, request: Request) -> Result<Exit, JudgeError> {
        let runners = self.runners.as_ref().filter(|_| request.limits.may_use_a_runner);
        match runners.and_then(|runners| runners.run(launcher, request)) {
            Some(exit) => Ok(exit),
            None => launcher.run_program(&self.plain, request),
        }
    }
}
