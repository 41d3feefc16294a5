//! Criterion on every variant. One iteration solves one grid.

mod plan;

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, iter};

use anyhow::{Result, ensure};
use criterion::{
    AxisScale, Bencher, BenchmarkId, Criterion, PlotConfiguration, SamplingMode, Throughput,
};
use sharklab_compare::{Test, examine};
use sharklab_core::{Grid, JUDGE_SIDES};
use sharklab_variants::{Failure, Role, Variant};

fn main() -> Result<()> {
    let plan = plan::Plan::from_command_line()?;
    let is_listing = env::args().any(|word| word == "--list");
    let mut failed = Vec::new();
    for workloads in plan.entries.chunk_by(|a, b| a.0.name == b.0.name) {
        // A large grid takes so long that fifty samples would take minutes. Flags override these.
        let samples =
            if workloads.iter().any(|(workload, _)| workload.side > 100) { 10 } else { 50 };
        let mut criterion = Criterion::default()
            .sample_size(samples)
            .warm_up_time(Duration::from_millis(50))
            .measurement_time(Duration::from_millis(200))
            .nresamples(10_000)
            .configure_from_args();
        let mut group = criterion.benchmark_group(&workloads[0].0.name);
        group.sampling_mode(SamplingMode::Flat);
        group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));

        for (workload, variants) in workloads {
            group.throughput(Throughput::Elements(workload.cells_in_a_grid()));
            for variant in variants {
                if failed.contains(&variant.name()) {
                    continue;
                }
                if !is_listing
                    && let Some(failure) = check(variant, workload.grids(), &plan.folder)?
                {
                    eprintln!("{}: {failure}", workload.benchmark(variant));
                    failed.push(variant.name());
                    continue;
                }
                // Going round many grids keeps the branch predictor from learning one of them.
                let mut grids = iter::repeat_with(|| workload.grids()).flatten();
                let solve = |bencher: &mut Bencher| match variant.needs_batches() {
                    true => {
                        bencher.iter_custom(|count| in_batches(variant, workload.grids(), count))
                    }
                    false => bencher.iter(|| variant.answer(black_box(grids.next().unwrap()))),
                };
                if workload.is_for_scaling() {
                    let id = BenchmarkId::new(variant.name(), workload.side);
                    group.bench_function(id, solve);
                } else {
                    group.bench_function(variant.name(), solve);
                }
            }
        }
        group.finish();
    }
    Criterion::default().configure_from_args().final_summary();
    ensure!(failed.is_empty(), "these failed, and were left out: {}", failed.join(", "));
    Ok(())
}

/// Describes the first failure. A large grid is saved in `folder`.
fn check(variant: &Variant, grids: &[Grid], folder: &Path) -> Result<Option<String>> {
    // Only a panic counts against the documented wrong answer, and the reference has its own tests.
    let is_compared = matches!(variant.role(), Role::Right | Role::Added);
    let test = if is_compared { Test::Rightness } else { Test::Survival };
    let Some((index, failure)) = examine(variant, &Vec::from_iter(grids), test).failure else {
        return Ok(None);
    };
    let what = match failure {
        Failure::Panic(panic) => format!("panicked at {}: {}", panic.place, panic.message),
        Failure::WrongMeal(wrong) => format!("went wrong at meal {}", wrong.meal),
        _ => "gave a wrong total".to_owned(),
    };
    let (name, grid) = (variant.name(), &grids[index]);
    let mut place = grid.compact();
    if grid.side() > *JUDGE_SIDES.end() {
        let path = folder.join(format!("{name}-fails.in"));
        fs::create_dir_all(folder)?;
        fs::write(&path, grid.to_string())?;
        place = path.display().to_string();
    }
    Ok(Some(format!(
        "{name} {what}\n  To shrink the grid: cargo workbench compare {place} --variant {name}"
    )))
}

/// The time for `count` grids, when the variant gets all of `grids` at once.
fn in_batches(variant: &Variant, grids: &[Grid], count: u64) -> Duration {
    let (batches, started) = (count.div_ceil(grids.len() as u64), Instant::now());
    (0..batches).for_each(|_| _ = black_box(variant.answers(grids)));
    started.elapsed().mul_f64(count as f64 / (batches * grids.len() as u64) as f64)
}
