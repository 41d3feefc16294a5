//! Times the reader and every variant, and ends with a table and a plot of what it measured.

mod estimates;
mod plot;
mod reader;
mod summary;
mod workload;

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fs};

use criterion::Criterion;

fn main() -> anyhow::Result<()> {
    let home = env::var_os("CRITERION_HOME").map_or_else(
        || Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion"),
        PathBuf::from,
    );
    let started = SystemTime::now();
    // Short runs keep some 200 benchmarks within five minutes. Criterion's flags override these.
    let mut criterion = Criterion::default()
        .output_directory(&home)
        .sample_size(10)
        .nresamples(10_000)
        .warm_up_time(Duration::from_millis(40))
        .measurement_time(Duration::from_millis(600))
        .configure_from_args();
    reader::bench(&mut criterion);
    workload::all().for_each(|workload| workload.bench(&mut criterion));
    criterion.final_summary();

    let results = estimates::Results::read(&home, started)?;
    let summary = summary::markdown(&results);
    if !summary.is_empty() {
        println!("\n{summary}");
        let table = home.join("summary.md");
        fs::write(&table, summary)?;
        println!("Table: {}", table.display());
    }
    if !results.solvers.is_empty() {
        let plot = home.join("scaling.svg");
        plot::draw(&results, &plot)?;
        println!("Plot:  {}", plot.display());
    }
    Ok(())
}
