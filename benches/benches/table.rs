//! The paired table of ratios, for the benchmarks that criterion has just run.
//!
//! Criterion times one variant after another, and a shared machine drifts in between. `compare`
//! runs each in the same rounds as `level-order`, so the drift cancels.

mod plan;

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Result, ensure};
use sharklab_benches::Source;
use sharklab_variants::Role;

use plan::Plan;

/// With this variable set, this program is `cargo workbench`, so that no other has to be built.
const IS_THE_WORKBENCH: &str = "SHARKLAB_IS_THE_WORKBENCH";

fn main() -> Result<ExitCode> {
    if env::var_os(IS_THE_WORKBENCH).is_some() {
        return Ok(sharklab::run("cargo workbench", sharklab_workbench::VARIANTS));
    }
    let mut plan = Plan::from_command_line()?;
    plan.entries.retain(|(workload, _)| !workload.is_for_scaling());
    if !plan::is_measuring() || plan.entries.is_empty() {
        return Ok(ExitCode::SUCCESS);
    }
    let folder = &plan.folder;
    fs::create_dir_all(folder)?;
    let is_right = compare(folder, "--json", &sweep(&plan), "run.json")?;
    compare(folder, "--from=run.json --csv", &[], "results.csv")?;
    compare(folder, "--from=run.json --markdown --output=scaling.svg", &[], "summary.md")?;
    println!("{}", fs::read_to_string(folder.join("summary.md"))?);
    println!("results.csv, summary.md and scaling.svg are in {}", folder.display());
    Ok(if is_right { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Gives whether every variant was right. Exit code 1 is a finding, which the report explains.
fn compare(folder: &Path, flags: &str, sweep: &[OsString], output: &str) -> Result<bool> {
    let mut command = Command::new(env::current_exe()?);
    command.args(["compare", "--lang=en"]).args(flags.split(' ')).args(sweep);
    command.env(IS_THE_WORKBENCH, "1").current_dir(folder);
    let status = command.stdout(File::create(folder.join(output))?).status()?;
    ensure!(matches!(status.code(), Some(0 | 1)), "compare failed: {status}");
    Ok(status.success())
}

/// Every variant of the plan, on each of its presets at each of its sides, or on each of its files.
fn sweep(plan: &Plan) -> Vec<OsString> {
    let mut words: Vec<OsString> = Vec::new();
    for (workload, variants) in &plan.entries {
        let grids = match &workload.source {
            Source::File(path) => ["--each-file".into(), path.into()],
            Source::Preset(preset) => {
                [format!("--preset={}", preset.name()), format!("--size={}", workload.side)]
                    .map(OsString::from)
            }
        };
        // The baseline always runs, and naming it times it against itself.
        let named =
            variants.iter().filter(|it| variants.len() == 1 || it.role() != Role::Reference);
        for word in named.map(|it| format!("--variant={}", it.name()).into()).chain(grids) {
            if !words.contains(&word) {
                words.push(word);
            }
        }
    }
    words
}
