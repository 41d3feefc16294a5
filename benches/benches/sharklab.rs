//! Criterion on every variant. One iteration solves one grid.

mod plan;

use std::hint::black_box;
use std::iter;
use std::time::{Duration, Instant};

use criterion::{
    AxisScale, Bencher, BenchmarkId, Criterion, PlotConfiguration, SamplingMode, Throughput,
};
use sharklab_core::Grid;
use sharklab_variants::Variant;

fn main() -> anyhow::Result<()> {
    let mut plan = plan::Plan::from_command_line()?;
    for (name, workloads) in plan.groups() {
        // A large grid takes so long that fifty samples would take minutes. Flags override these.
        let samples =
            if workloads.iter().any(|(workload, _)| workload.side > 100) { 10 } else { 50 };
        let mut criterion = Criterion::default()
            .sample_size(samples)
            .warm_up_time(Duration::from_millis(50))
            .measurement_time(Duration::from_millis(200))
            .nresamples(10_000)
            .configure_from_args();
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));

        for (workload, variants) in workloads {
            group.throughput(Throughput::Elements(workload.cells_in_a_grid()));
            for variant in variants {
                // Going round many grids keeps the branch predictor from learning one of them.
                let mut grids = iter::repeat_with(|| workload.grids()).flatten();
                let solve = |bencher: &mut Bencher| match variant.needs_batches() {
                    true => {
                        bencher.iter_custom(|count| in_batches(&variant, workload.grids(), count))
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
    plan.finish()
}

/// The time for `count` grids, when the variant gets all of `grids` at once.
fn in_batches(variant: &Variant, grids: &[Grid], count: u64) -> Duration {
    let (batches, started) = (count.div_ceil(grids.len() as u64), Instant::now());
    (0..batches).for_each(|_| _ = black_box(variant.answers(grids)));
    started.elapsed().mul_f64(count as f64 / (batches * grids.len() as u64) as f64)
}
