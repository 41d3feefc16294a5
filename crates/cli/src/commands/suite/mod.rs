mod kattis;

use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;

use crate::output::say;
use crate::test_folder::TestFolder;
use crate::usage;
use crate::values;
use crate::words::*;
use crate::{Status, json, messages};

#[derive(clap::Args)]
#[command(about = lang().about_suite(), after_help = usage::examples(&[
    "sharklab suite --out tests",
    "sharklab suite --out babyshark --format kattis",
    "sharklab suite --rebuild --seed 7 --out other-tests",
]))]
pub(crate) struct Suite {
    #[arg(long, value_name = "DIR", help = lang().help_suite_out())]
    out: Option<PathBuf>,
    #[arg(long, requires = "out", value_parser = ["kattis"])]
    #[arg(help = lang().help_suite_format())]
    format: Option<String>,
    #[arg(long, requires = "out", help = lang().help_force())]
    force: bool,
    #[arg(long, help = lang().help_suite_rebuild())]
    rebuild: bool,
    #[arg(long, requires = "rebuild", default_value_t = values::DEFAULT_SEED, value_parser = values::seed())]
    #[arg(help = lang().help_suite_seed())]
    seed: u64,
    #[arg(long, help = lang().help_suite_json())]
    json: bool,
}

impl Suite {
    pub(crate) fn run(self) -> Result<Status> {
        if self.rebuild {
            messages::note(lang().rebuilding(self.seed));
        }
        let cases =
            if self.rebuild { sharklab_suite::rebuild(self.seed) } else { sharklab_suite::cases() };
        if let (Some(path), Some("kattis")) = (&self.out, self.format.as_deref()) {
            kattis::write(path, &cases, self.force)?;
            messages::note(lang().wrote_package(path.display()));
        } else if let Some(path) = &self.out {
            let folder = TestFolder::create(path, self.force)?;
            folder.check_free(|name| cases.iter().any(|case| case.name == name))?;
            for case in &cases {
                folder.add(&case.name, &case.grid, case.answer)?;
            }
            messages::note(lang().wrote_tests(lang().tests(cases.len() as u64), path.display()));
        }
        for case in &cases {
            if self.json {
                let grid = json::grid(&case.grid);
                say!("{}", json!({ "name": case.name, "grid": grid, "expected": case.answer }));
            } else if self.out.is_none() {
                say!("{case}");
            }
        }
        Ok(Status::Done)
    }
}
