//! Counts instructions, mispredicted branches and cache misses, on Valgrind's simulated processor.
//!
//! Callgrind runs this program again, and counts only inside [`counted_by_valgrind`].

use std::hint::black_box;
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use anyhow::{Context, Result, anyhow, ensure};
use rayon::prelude::*;
use sharklab_core::Grid;
use sharklab_reader::Reader;
use sharklab_variants::{Order, Panic, Variant};

use crate::language::lang;
use crate::words::*;
use crate::{Status, messages};

/// Valgrind is about fifty times slower, so it gets only the first grids, up to this many cells.
const MOST_CELLS: usize = 20_000;
/// A variant that takes longer than this on them would take half a minute.
const LONGEST_NATIVE_RUN: Duration = Duration::from_millis(600);

/// The caches are those of no particular machine, so that the counts are the same on all.
const FLAGS: [&str; 9] = [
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

/// The means for one grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Counts {
    pub(super) instructions: f64,
    pub(super) branch_misses: f64,
    /// In the first-level data cache.
    pub(super) cache_misses: f64,
}

pub(super) fn first_of(grids: &[Grid]) -> &[Grid] {
    let mut cells = 0;
    let has_room = |grid: &&Grid| {
        let cells_before = cells;
        cells += grid.cells().len();
        cells_before < MOST_CELLS
    };
    &grids[..grids.iter().take_while(has_room).count()]
}

/// Proof that Valgrind is installed.
pub(super) struct Valgrind {
    this_program: PathBuf,
}

impl Valgrind {
    pub(super) fn find() -> Result<Self> {
        let version = Command::new("valgrind").arg("--version").output();
        ensure!(version.is_ok_and(|it| it.status.success()), lang().install_valgrind());
        Ok(Self { this_program: env::current_exe()? })
    }

    /// One result for each entry. A variant that is too slow gets `None`.
    pub(super) fn count_each(
        &self,
        variants: &[Option<Variant>],
        order: Order,
        grids: &[Grid],
    ) -> Result<Vec<Option<Counts>>> {
        let count = |variant: &Option<Variant>| {
            let variant = variant.filter(|&variant| is_quick_on(variant, grids));
            variant.map(|variant| self.count(variant, order, grids)).transpose()
        };
        variants.par_iter().with_max_len(1).map(count).collect()
    }

    fn count(&self, variant: Variant, order: Order, grids: &[Grid]) -> Result<Counts> {
        // From a file, the reads and so the addresses of the grids are the same in every run.
        let mut input = tempfile::tempfile()?;
        input.write_all(grids.iter().map(Grid::to_string).collect::<String>().as_bytes())?;
        input.rewind()?;
        let folder = tempfile::tempdir()?;
        let output = Command::new("valgrind")
            .args(FLAGS)
            .arg("--callgrind-out-file=counts")
            .arg(&self.this_program)
            .args(["compare", "--under-valgrind", "--lang=en"])
            .args([format!("--variant={}", variant.name()), format!("--order={order}")])
            .current_dir(&folder)
            .stdin(input)
            .output()?;
        let profile = fs::read(folder.path().join("counts")).unwrap_or_default();
        let counts = Counts::read(&String::from_utf8_lossy(&profile), grids.len());
        counts.filter(|_| output.status.success()).with_context(|| {
            let complaint = String::from_utf8_lossy(&output.stderr);
            lang().valgrind_failed(variant.name(), messages::quoted(complaint.lines().take(8)))
        })
    }
}

fn is_quick_on(variant: Variant, grids: &[Grid]) -> bool {
    let started = Instant::now();
    let is_in_time = |grid| {
        Panic::catch(|| variant.answer(grid)).is_ok() && started.elapsed() < LONGEST_NATIVE_RUN
    };
    grids.iter().all(is_in_time)
}

impl Counts {
    /// The line `events:` names the numbers of the line `totals:`, which leaves out final zeros.
    fn read(profile: &str, grids: usize) -> Option<Self> {
        let words = |key| Some(profile.lines().find_map(|line| line.strip_prefix(key))?.split(' '));
        let totals: Vec<(&str, &str)> = words("events:")?.zip(words("totals:")?).collect();
        let mean = |events: &[&str]| {
            let wanted = totals.iter().filter(|(event, _)| events.contains(event));
            let sum = wanted.filter_map(|(_, total)| total.parse::<u64>().ok()).sum::<u64>();
            sum as f64 / grids as f64
        };
        let counts = Self {
            instructions: mean(&["Ir"]),
            branch_misses: mean(&["Bcm", "Bim"]),
            cache_misses: mean(&["D1mr", "D1mw"]),
        };
        (counts.instructions > 0.0).then_some(counts)
    }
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
    let counts = Counts { instructions: 500.0, branch_misses: 15.0, cache_misses: 3.0 };
    assert_eq!(Counts::read(&profile, 2), Some(counts));
    assert_eq!(Counts::read(&format!("{events}totals: 0\n"), 2), None);
}
