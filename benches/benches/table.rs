//! The paired table of ratios, for the benchmarks that criterion has just run.
//!
//! Criterion times one variant after another, and a shared machine drifts in between. The timer
//! runs each in the same rounds as `level-order`, so the drift cancels.

mod plan;

use std::fs;
use std::time::Duration;

use anyhow::Result;
use sharklab_benches::{full_table, plot, ratios, to_csv};

use plan::Plan;

fn main() -> Result<()> {
    let mut plan = Plan::from_command_line()?;
    if !plan.is_measuring {
        return Ok(());
    }
    let mut records = Vec::new();
    for (workload, variants) in plan.groups().into_iter().flat_map(|(_, workloads)| workloads) {
        if !workload.is_for_scaling() {
            records.extend(ratios(&workload, &variants, Duration::from_millis(150)));
        }
    }
    if !records.is_empty() {
        let folder = if plan.is_whole { plan::home() } else { plan::home().join("partial") };
        let table = full_table(&records);
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("results.csv"), to_csv(&records)?)?;
        fs::write(folder.join("summary.md"), &table)?;
        fs::write(folder.join("scaling.svg"), plot(&records).svg())?;
        println!("{table}\nresults.csv, summary.md and scaling.svg are in {}", folder.display());
    }
    plan.finish()
}
