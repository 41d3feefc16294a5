//! Counts instructions, mispredicted branches and cache misses, on Valgrind's simulated processor.
//!
//! Callgrind runs this program again, and counts only inside [`counted_by_valgrind`].

use std::hint::black_box;
use std::io::{self, Seek, Write};
use std::process::Command;
use std::{env, fs, thread};

use anyhow::{Context, Result, anyhow, ensure};
use rayon::prelude::*;
use sharklab_compare::{Row, Simulated};
use sharklab_core::Grid;
use sharklab_reader::Reader;
use sharklab_variants::{Solver, Variant};

use crate::words::*;
use crate::{Status, messages};

/// Valgrind is about fifty times slower, so it gets only the first grids, up to this many cells.
const MOST_CELLS: usize = 20_000;
/// One larger grid would take it minutes.
const LARGEST_SIDE: usize = 1000;
/// Valgrind counts `rep stosb` once for each byte. This keeps glibc's `memset` and `memcpy` off it.
const TUNABLES: &str =
    "glibc.cpu.x86_rep_stosb_threshold=0xffffffff:glibc.cpu.x86_rep_movsb_threshold=0xffffffff";

/// The caches are those of no particular machine, so that the counts are the same on all.
const FLAGS: [&str; 10] = [
    "--command-line-only=yes",
    "--quiet",
    "--tool=callgrind",
    "--collect-atstart=no",
    "--toggle-collect=*counted_by_valgrind*",
    "--branch-sim=yes",
    "--cache-sim=yes",
    "--I1=32768,8,64",
    "--D1=32768,8,64",
    "--LL=8388608,16,64",
];

pub(super) fn keep_if_wanted(grid: &Grid, kept: &mut Vec<Grid>) {
    let cells_before: usize = kept.iter().map(|grid| grid.cells().len()).sum();
    if cells_before < MOST_CELLS && grid.side() <= LARGEST_SIDE {
        kept.push(grid.clone());
    }
}

pub(super) fn ensure_valgrind() -> Result<()> {
    let version = Command::new("valgrind").arg("--version").output();
    ensure!(version.is_ok_and(|it| it.status.success()), lang().install_valgrind());
    Ok(())
}

/// Fills in the row of each variant that has run every grid. One that needs batches is left out,
/// since so few grids would not fill one.
pub(super) fn count_each(solvers: &[&dyn Solver], rows: &mut [Row], grids: &[Grid]) -> Result<()> {
    ensure!(!grids.is_empty(), lang().too_large_for_valgrind(LARGEST_SIDE));
    rows.par_iter_mut().zip(solvers).with_max_len(1).try_for_each(|(row, solver)| {
        let variant = solver.variant().filter(|variant| row.is_whole() && !variant.needs_batches());
        row.simulated = variant.map(|variant| count(variant, grids)).transpose()?;
        Ok(())
    })
}

fn count(variant: Variant, grids: &[Grid]) -> Result<Simulated> {
    // From a file, the reads and so the addresses of the grids are the same in every run.
    let mut input = tempfile::tempfile()?;
    input.write_all(grids.iter().map(Grid::to_string).collect::<String>().as_bytes())?;
    input.rewind()?;
    let folder = tempfile::tempdir()?;
    let output = Command::new("valgrind")
        .args(FLAGS)
        .arg("--callgrind-out-file=counts")
        .arg(env::current_exe()?)
        .args(["compare", "--under-valgrind", "--lang=en"])
        .arg(format!("--variant={}", variant.name()))
        .args(variant.order().map(|order| format!("--order={order}")))
        .env("GLIBC_TUNABLES", TUNABLES)
        .env_remove("DEBUGINFOD_URLS")
        .current_dir(&folder)
        .stdin(input)
        .output()?;
    let profile = fs::read(folder.path().join("counts")).unwrap_or_default();
    let counts = read_profile(&String::from_utf8_lossy(&profile), grids.len());
    counts.filter(|_| output.status.success()).with_context(|| {
        let complaint = String::from_utf8_lossy(&output.stderr);
        lang().valgrind_failed(variant.name(), messages::quoted(complaint.lines().take(8)))
    })
}

/// The line `events:` names the numbers of the line `totals:`, which leaves out final zeros.
fn read_profile(profile: &str, grids: usize) -> Option<Simulated> {
    let words = |key| Some(profile.lines().find_map(|line| line.strip_prefix(key))?.split(' '));
    let totals: Vec<(&str, &str)> = words("events:")?.zip(words("totals:")?).collect();
    let mean = |events: &[&str]| {
        let wanted = totals.iter().filter(|(event, _)| events.contains(event));
        let sum = wanted.filter_map(|(_, total)| total.parse::<u64>().ok()).sum::<u64>();
        sum as f64 / grids as f64
    };
    let counts = Simulated {
        instructions: mean(&["Ir"]),
        branch_misses: mean(&["Bcm", "Bim"]),
        cache_misses: mean(&["D1mr", "D1mw"]),
    };
    (counts.instructions > 0.0).then_some(counts)
}

/// What runs under Valgrind.
pub(super) fn solve_standard_input(variant: Variant) -> Result<Status> {
    // The first thread's stack moves with the size of the environment, and cache misses with it.
    let on_its_own_stack = thread::Builder::new().stack_size(8 << 20).spawn(move || {
        let grids: Vec<Grid> = Reader::new(io::stdin()).collect::<Result<_, _>>()?;
        // Whatever happens only once, such as finding out what the processor can do, is start-up.
        black_box(variant.answer(&"91/00".parse()?));
        counted_by_valgrind(variant, &grids);
        Ok(Status::Done)
    })?;
    on_its_own_stack.join().map_err(|_| anyhow!(lang().it_fails(variant.name())))?
}

#[inline(never)]
fn counted_by_valgrind(variant: Variant, grids: &[Grid]) {
    for grid in grids {
        black_box(variant.answer(grid));
    }
}

#[test]
fn a_profile_gives_the_means_and_an_empty_one_gives_none() {
    let events = "events: Ir Dr Dw I1mr D1mr D1mw ILmr DLmr DLmw Bc Bcm Bi Bim\n";
    let profile = format!("{events}fn=(1) main\ntotals: 1000 300 200 9 4 2 9 1 1 150 30\n");
    let counts = Simulated { instructions: 500.0, branch_misses: 15.0, cache_misses: 3.0 };
    assert_eq!(read_profile(&profile, 2), Some(counts));
    assert_eq!(read_profile(&format!("{events}totals: 0\n"), 2), None);
}
