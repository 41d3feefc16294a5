//! Superseded items, kept for programs that were written against them.

#![expect(deprecated)]

use sharklab_words::Lang;

use crate::{Listener, Run, Stage};

/// A [`Listener`] that hears each stage's name in English.
#[deprecated(note = "implement `Listener`")]
pub trait Progress: Sync {
    /// One more case has run.
    fn case_done(&self) {}
    /// A case has failed, and this is what happens now.
    fn stage(&self, _name: &'static str) {}
}

impl Progress for () {}

impl<P: Progress> Listener for P {
    fn run_ended(&self) {
        self.case_done();
    }

    fn stage_began(&self, stage: Stage) {
        self.stage(stage.describe(Lang::English));
    }
}

impl Run {
    /// What the program did, in English.
    #[deprecated(note = "use `what_it_did`")]
    pub fn behaviour(&self) -> String {
        self.what_it_did().describe(Lang::English)
    }
}
