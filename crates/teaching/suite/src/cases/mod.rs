//! The test suite: judge-valid grids, smallest first, each named for what it tests.

mod designed;
mod extremes;
mod selected;

use std::collections::HashSet;
use std::fmt;
use std::sync::LazyLock;

use sharklab_core::Grid;
use sharklab_counterexample::paint::literal;
use sharklab_mistakes::Mistake;
use sharklab_variants::Variant;

/// The mistakes that name and select grids. The list is fixed, so that no case changes with the catalogue.
const FIRST_MISTAKES: &[Mistake] = Mistake::ALL.split_at(18).0;

/// One test. `Display` gives its name, answer and grid on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// A number that never changes, and what it tests. It is fit for a file name.
    pub name: String,
    /// The input.
    pub grid: Grid,
    /// The right answer.
    pub answer: u64,
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.name, self.answer, self.grid.compact())
    }
}

/// What a grid tests, and the grid.
type Named = (String, Grid);

/// The suite. It is stored, because building it takes seconds.
pub fn cases() -> Vec<Case> {
    static CASES: LazyLock<Vec<Case>> = LazyLock::new(stored_cases);
    CASES.clone()
}

fn stored_cases() -> Vec<Case> {
    let parse = |line: &str| {
        let (name, rest) = line.split_once(' ')?;
        let (answer, grid) = rest.split_once(' ')?;
        Some(Case { name: name.to_owned(), grid: grid.parse().ok()?, answer: answer.parse().ok()? })
    };
    let stored = include_str!("cases.txt").lines();
    stored.map(|line| parse(line).expect("a test compares this file with a rebuild")).collect()
}

/// Builds a suite anew. [`SEED`](sharklab_counterexample::SEED) gives [`cases`].
pub fn rebuild(seed: u64) -> Vec<Case> {
    let (extremes, selected) = rayon::join(|| extremes::all(seed), || selected::all(seed));
    let mut seen = HashSet::new();
    let mut grids = [designed::all(), extremes, selected].concat();
    grids.retain(|(_, grid)| seen.insert(grid.clone()));
    grids.sort_by_key(|(_, grid)| size(grid));
    // These are numbered last, so that adding one renames no other case.
    grids.extend(found());
    let case = |(number, (name, grid)): (usize, Named)| Case {
        name: format!("{number:03}-{name}"),
        answer: Variant::FASTEST.answer(&grid),
        grid,
    };
    let mut cases: Vec<Case> = (1..).zip(grids).map(case).collect();
    cases.sort_by_key(|case| size(&case.grid));
    cases
}

fn size(grid: &Grid) -> (usize, usize) {
    (grid.side(), grid.fish_count())
}

/// Grids for the wrong rules that the seeded cases miss. They are stored, since finding them takes minutes.
fn found() -> impl Iterator<Item = Named> {
    include_str!("found.txt").lines().map(|line| {
        let (name, grid) = line.split_once(' ').expect("each line has a name and a grid");
        (name.to_owned(), literal(grid))
    })
}
