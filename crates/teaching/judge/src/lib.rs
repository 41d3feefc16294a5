//! An offline judge: builds and runs someone's program, hands back a tiny grid that it fails, and
//! names the mistake.
//!
//! Unless [`Options::confine`] is set, the program runs with the user's rights.

// `building` makes a `program` of a `source`, and `process` runs it. From `answerer` on, nothing
// knows of processes: `check` has `judging` find a failure, `habits` look past it, `explain` make it
// small and find its cause, and `suggest` try edits.
mod answerer;
mod building;
mod cases;
mod check;
mod error;
mod evidence;
mod explain;
mod habits;
mod judging;
mod language;
mod options;
mod process;
mod program;
mod queue;
mod renames;
mod report;
mod run;
mod score;
mod solver;
mod source;
mod suggest;
#[cfg(test)]
mod tests;
mod wording;

pub use building::older_toolchain;
pub use cases::{TestCase, test_cases};
pub use check::Stage;
pub use error::JudgeError;
pub use explain::{Breach, Diagnosis, Twin};
pub use habits::{Habit, HabitKind};
pub use language::builder::BuildNote;
pub use language::{is_source, language_names};
pub use options::{Limits, Options};
pub use process::{Crash, can_confine};
pub use program::Program;
pub use report::{Cause, FailingCase, Report};
pub use run::{Behaviour, Run, Verdict};
pub use score::Score;
pub use sharklab_counterexample::Listener;
pub use solver::ProgramSolver;
pub use source::{SourceLine, holds_source, undecoded_code};
pub use suggest::{Edit, Suggestion};
