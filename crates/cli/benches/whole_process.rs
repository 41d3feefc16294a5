//! `sharklab solve` against `baseline.cpp` on a stream of grids: start-up, reading and all.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use sharklab_core::{Grid, MAX_SIDE};
use sharklab_generator::{Preset, Recipe};
use sharklab_judge::{Options, Program};
use sharklab_timer::{Contestant, Lap, Race};
use sharklab_variants::Variant;
use sharklab_words::{figures, number};

const GRIDS: u64 = 10_000;
const BUDGET: Duration = Duration::from_secs(20);
/// With AVX2 it is about 1.9. A compiler that vectorises `bit-sliced` badly takes it below 1.
const LEAST_GAIN_OVER_BITBOARD: f64 = 1.3;

struct Stream {
    grids: Vec<Grid>,
    answers: Vec<Option<i64>>,
}

struct Process(Program);

impl Contestant<Stream> for Process {
    fn lap(&self, streams: &[&Stream], _placement: usize) -> Option<Lap> {
        let run = |stream: &&Stream| {
            let batch = self.0.run_batch(&stream.grids.iter().collect::<Vec<_>>()).ok()?;
            (batch.answers == stream.answers).then_some(batch.time)
        };
        streams.iter().map(run).sum::<Option<Duration>>().map(Lap::new)
    }
}

fn main() -> Result<()> {
    let recipe = Recipe::new(Preset::Feast, 20)?;
    let grids: Vec<Grid> = (0..GRIDS).map(|index| recipe.grid(1, index)).collect();
    let answers = grids.iter().map(|grid| Some(Variant::FASTEST.answer(grid) as i64)).collect();
    let stream = Stream { grids, answers };

    let options = Options::default();
    let solve = [env!("CARGO_BIN_EXE_sharklab").into(), "solve".into(), "--jobs=1".into()];
    let sharklab = Process(Program::command(&solve, &options)?);
    let one_variant = [&solve[..], &["--variant=bitboard".into()]].concat();
    let bitboard = Process(Program::command(&one_variant, &options)?);
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/baseline.cpp");
    let cpp = Process(Program::build(&source, &options)?);

    let timings = Race { budget: BUDGET, is_sample: false }.run(
        &sharklab,
        &[&cpp, &bitboard],
        &[stream],
        |_| true,
    );
    let ratio = timings[0].and_then(|timing| timing.ratio).context("a program failed")?;
    let figure = figures::ratio_with_margin([ratio.low, ratio.value, ratio.high], true);
    println!(
        "On {} `feast` grids of side 20, the C++ takes {figure} the processor time of `solve --jobs 1`.",
        number(GRIDS)
    );
    let gain = timings[1].and_then(|timing| timing.ratio).context("bitboard failed")?.value;
    println!("`--variant bitboard` takes {gain:.2}× that time.");
    ensure!(gain >= LEAST_GAIN_OVER_BITBOARD, "the loops of bit-sliced have become slow");

    let huge = Recipe::new(Preset::Feast, MAX_SIDE)?.grid(1, 0);
    let patient = Options { time_limit: Some(Duration::from_secs(60)), ..Options::default() };
    let run = Program::command(&solve, &patient)?.run_batch(&[&huge])?;
    ensure!(run.answers == [Some(Variant::FASTEST.answer(&huge) as i64)], "solve failed");
    println!(
        "One such grid of side 10,000 takes `solve` {}.",
        figures::seconds(run.time.as_secs_f64())
    );
    Ok(())
}
