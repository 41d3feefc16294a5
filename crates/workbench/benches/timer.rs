//! Calibrates `compare` on cases whose answer is known, on a quiet machine and on a busy one.
//!
//! `cargo bench --bench timer` runs it all, and `-- quiet` or `-- busy` one half. It needs a C++ compiler.

mod edits;

use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, io, thread};

use anyhow::{Context, Result};
use serde_json::Value;
use sharklab_compare::{Budget, Doubt, Options, Ratio, Speed, compare};
use sharklab_core::Grid;
use sharklab_generator::{Preset, Recipe};
use sharklab_variants::{Solver, Variant};

use edits::{Copies, SEARCHES};

const PRESETS: [Preset; 4] = [Preset::Mixed, Preset::Feast, Preset::Maze, Preset::Corridor];
const SPIN: &str = "spin";

/// One ratio that `compare` gave, and what it should have been.
struct Trial {
    truth: f64,
    ratio: Ratio,
    speed: Speed,
}

fn main() -> Result<()> {
    let is_given = |word: &str| env::args().any(|argument| argument == word);
    if is_given(SPIN) {
        return spin();
    }
    println!(
        "| Machine | Case | Trials | False verdicts | Difference found | Interval held | Worst error | Median margin |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|--:|");
    if !is_given("busy") {
        calibrate("quiet")?;
    }
    if !is_given("quiet") {
        let spinner = |_| Command::new(env::current_exe()?).arg(SPIN).stdin(Stdio::piped()).spawn();
        let cores = thread::available_parallelism()?.get();
        let spinners: Vec<Child> = (0..cores).map(spinner).collect::<Result<_, _>>()?;
        calibrate("busy")?;
        for mut spinner in spinners {
            spinner.wait()?;
        }
    }
    Ok(())
}

/// Keeps a core and its caches busy until standard input closes, as it does when the parent ends.
fn spin() -> Result<()> {
    let grid = draw(Preset::Feast, 500, 1, 1).remove(0);
    thread::spawn(move || {
        loop {
            std::hint::black_box(Variant::REFERENCE.answer(&grid));
        }
    });
    Ok(io::read_to_string(io::stdin()).map(drop)?)
}

fn calibrate(machine: &str) -> Result<()> {
    let (usual, ten_seconds) = (Budget::Usual, Budget::Exactly(Duration::from_secs(10)));
    let report = |case: &str, trials: Vec<Trial>| print_row(machine, case, &trials);
    let slower = |percent: usize, budget, presets: &[Preset]| {
        for_each_search(presets, |copies, grids| {
            edits::slow_down_by(percent, grids);
            trials(1.0 + percent as f64 / 100.0, &[&copies.original, &copies.slower], grids, budget)
        })
    };
    report(
        "An idle edit",
        for_each_search(&PRESETS, |copies, grids| {
            let alone = |edited| trials(1.0, &[&copies.original, edited], grids, usual);
            copies.edited.iter().flat_map(|edited| alone(edited)).collect()
        }),
    );
    report(
        "Idle edits, beside six other contestants",
        for_each_search(&Preset::ALL[..], |copies, grids| {
            let others = [&Variant::NAIVE, &Variant::FASTEST, &Variant::ALL[2]];
            let all = [&copies.original].into_iter().chain(&copies.edited).chain(others);
            let mut trials =
                trials(1.0, &Vec::from_iter(all.map(|it| it as &dyn Solver)), grids, usual);
            trials.truncate(copies.edited.len());
            trials
        }),
    );
    report("10% slower", slower(10, usual, &PRESETS));
    report("5% slower, with `--time 10`", slower(5, ten_seconds, &PRESETS[..2]));
    report(
        "30 grids of other seeds, against 5,000",
        against_many("heap-frontier", Preset::Mixed, 30),
    );
    report("One `feast` grid, against 5,000", against_many("heap", Preset::Feast, 1));
    report("A program behind a slow reader, against a fast one", two_readers()?);
    Ok(())
}

fn draw(preset: Preset, side: usize, seed: u64, count: u64) -> Vec<Grid> {
    let recipe = Recipe::new(preset, side).expect("the sides are valid");
    (0..count).map(|index| recipe.grid(seed, index)).collect()
}

/// One for each solver after the first, which is the baseline.
fn trials(truth: f64, solvers: &[&dyn Solver], grids: &[Grid], budget: Budget) -> Vec<Trial> {
    let options = Options { baseline: 0, budget, are_drawn: true };
    let timings = compare(solvers, grids.to_vec(), options, &())
        .rows
        .into_iter()
        .filter_map(|row| row.timing);
    timings
        .filter_map(|timing| Some(Trial { truth, ratio: timing.ratio?, speed: timing.speed }))
        .collect()
}

/// The grids are those of `--size 20`.
fn for_each_search(presets: &[Preset], run: impl Fn(&Copies, &[Grid]) -> Vec<Trial>) -> Vec<Trial> {
    let on = |&preset| {
        let grids = draw(preset, 20, 1, 1000);
        SEARCHES.iter().flat_map(|copies| run(copies, &grids)).collect::<Vec<_>>()
    };
    presets.iter().flat_map(on).collect()
}

/// The truth is the ratio on very many grids. It is measured beside each trial, since the machine drifts.
fn against_many(name: &str, preset: Preset, count: u64) -> Vec<Trial> {
    let solvers: [&dyn Solver; 2] =
        [&Variant::REFERENCE, &Variant::named(name).expect("it is in the table")];
    let many = draw(preset, 20, 0, 5000);
    let few = |seed| {
        let truth = trials(1.0, &solvers, &many, Budget::Brief)[0].ratio.value;
        trials(truth, &solvers, &draw(preset, 20, seed, count), Budget::Brief)
    };
    (1..=20).flat_map(few).collect()
}

/// Synchronised with C's input, C++ reads several times as slowly.
fn two_readers() -> Result<Vec<Trial>> {
    let (folder, fast) = (tempfile::tempdir()?, include_str!("../../cli/benches/baseline.cpp"));
    fs::write(folder.path().join("fast.cpp"), fast)?;
    fs::write(folder.path().join("slow.cpp"), fast.replace("stdio(false)", "stdio(true)"))?;
    let line = "compare --batch-program fast.cpp --batch-program slow.cpp --baseline fast.cpp \
                --size 20 --preset all --time 3 --json";
    let mut command = Command::new(env!("CARGO_BIN_EXE_workbench"));
    let output =
        command.args(line.split(' ')).current_dir(&folder).stderr(Stdio::inherit()).output()?;
    let trial = |line: &str| {
        let slow = &serde_json::from_str::<Value>(line).ok()?["variants"][1];
        let [value, low, high] =
            [&slow["relative_time"], &slow["time_interval"][0], &slow["time_interval"][1]];
        // Where there is only a bound, or not even that, the bound counts as the estimate.
        let (low, high) = (low.as_f64().unwrap_or(0.0), high.as_f64().unwrap_or(f64::INFINITY));
        let ratio = Ratio { value: value.as_f64().unwrap_or(high), low, high };
        let speed = match slow["speed"].as_str()? {
            "faster" => Speed::Faster,
            "slower" => Speed::Slower,
            _ => Speed::CannotTell(Doubt::TooClose),
        };
        Some(Trial { truth: 1.0, ratio, speed })
    };
    String::from_utf8(output.stdout)?
        .lines()
        .map(trial)
        .collect::<Option<_>>()
        .context("a program was not timed")
}

fn print_row(machine: &str, case: &str, trials: &[Trial]) {
    let count = |holds: &dyn Fn(&Trial) -> bool| trials.iter().filter(|trial| holds(trial)).count();
    let is_true = |trial: &Trial| trial.truth > 1.0 && trial.speed == Speed::Slower;
    let false_verdicts = count(&|it| !matches!(it.speed, Speed::CannotTell(_)) && !is_true(it));
    let found = if trials.iter().all(|it| it.truth == 1.0) {
        "-".into()
    } else {
        count(&is_true).to_string()
    };
    let held = count(&|it| (it.ratio.low..=it.ratio.high).contains(&it.truth));
    let percentages = |share: fn(&Trial) -> f64| {
        let mut all: Vec<f64> = trials.iter().map(|trial| 100.0 * share(trial)).collect();
        all.sort_by(f64::total_cmp);
        all
    };
    let worst = percentages(|it| (it.ratio.value / it.truth - 1.0).abs())[trials.len() - 1];
    let margin = percentages(|it| it.ratio.high / it.ratio.value - 1.0)[trials.len() / 2];
    let trials = trials.len();
    println!(
        "| {machine} | {case} | {trials} | {false_verdicts} | {found} | {held} | {worst:.1}% | ±{margin:.1}% |"
    );
}
