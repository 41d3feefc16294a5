//! `sharklab solve` against `baseline.cpp` on a stream of grids: start-up, reading and all.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use sharklab_core::Grid;
use sharklab_generator::{Preset, Recipe};
use sharklab_judge::{Options, Program};
use sharklab_timer::{Contestant, Duel, Lap, race};
use sharklab_variants::Variant;

const GRIDS: u64 = 10_000;
const BUDGET: Duration = Duration::from_secs(20);

struct Stream {
    grids: Vec<Grid>,
    answers: Vec<Option<i64>>,
}

struct Process(Program);

impl Contestant<Stream> for Process {
    fn lap(&self, streams: &[&Stream]) -> Option<Lap> {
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
    let answers = grids.iter().map(|grid| Some(Variant::REFERENCE.answer(grid) as i64)).collect();
    let stream = Stream { grids, answers };

    let options = Options::default();
    let solve = [env!("CARGO_BIN_EXE_sharklab").into(), "solve".into(), "--jobs=1".into()];
    let sharklab = Process(Program::command(&solve, &options)?);
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/baseline.cpp");
    let cpp = Process(Program::build(&source, &options)?);

    let mut duels = [Duel::new(&sharklab, &cpp, [&stream])];
    race(&mut duels, BUDGET, |_| true);
    let ratio = duels[0].timing().and_then(|timing| timing.ratio).context("a program failed")?;
    println!(
        "On {GRIDS} feast grids of side 20, baseline.cpp takes {:.1}× the processor time of \
         sharklab solve ({:.1} to {:.1}).",
        ratio.value, ratio.low, ratio.high
    );
    Ok(())
}
