use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;
use sharklab_counterexample::suite;

use crate::files::TestFolder;
use crate::output::{self, counted, say};
use crate::{Status, messages};

/// Write out the test suite, or list it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sharklab suite --out tests
  sharklab suite --rebuild --seed 7 --out other-tests")]
pub(crate) struct Suite {
    /// Write NAME.in and NAME.out for each case into this folder [default: list name, answer, grid]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long, requires = "out")]
    force: bool,
    /// Build the suite anew from its seed, which takes a few seconds
    #[arg(long)]
    rebuild: bool,
    /// The seed to rebuild from; the default gives the stored suite
    #[arg(long, requires = "rebuild", default_value_t = suite::SEED)]
    seed: u64,
    /// Print one JSON object for each case
    #[arg(long)]
    json: bool,
}

impl Suite {
    pub(crate) fn run(self) -> Result<Status> {
        if self.rebuild {
            messages::note(format_args!("rebuilding from seed {}", self.seed));
        }
        let cases = if self.rebuild { suite::rebuild(self.seed) } else { suite::cases() };
        if let Some(path) = &self.out {
            let folder = TestFolder::create(path, self.force)?;
            folder.check_free(cases.iter().map(|case| case.name.clone()))?;
            cases.iter().try_for_each(|case| folder.add(&case.name, &case.grid, case.answer))?;
            messages::note(format_args!(
                "wrote {} to {}",
                counted(cases.len() as u64, "test"),
                path.display()
            ));
        }
        for case in &cases {
            if self.json {
                say!(
                    "{}",
                    json!({ "name": case.name, "grid": output::grid_json(&case.grid), "expected": case.answer })
                );
            } else if self.out.is_none() {
                say!("{case}");
            }
        }
        Ok(Status::Done)
    }
}
