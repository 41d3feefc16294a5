use sharklab_core::{Grid, JUDGE_SIDES};
use sharklab_generator::{Preset, Recipe};

/// A named grid to judge a program on.
#[derive(Clone, Debug)]
pub struct TestCase {
    /// How reports refer to it.
    pub name: String,
    /// The input.
    pub grid: Grid,
}

/// The suite, smallest first, then `own`, then `count` seeded grids. These are made as they are
/// needed, because a child process's peak memory is never reported as less than its parent's.
pub fn test_cases(
    own: Vec<TestCase>,
    count: u64,
    seed: u64,
) -> impl Iterator<Item = TestCase> + Clone {
    let recipe =
        Recipe::with_sides(Preset::Mixed, JUDGE_SIDES).expect("the judge's sides are valid");
    let random = (0..count).map(move |index| TestCase {
        name: format!("random-{}", index + 1),
        grid: recipe.grid(seed, index),
    });
    sharklab_suite::cases()
        .into_iter()
        .map(|case| TestCase { name: case.name, grid: case.grid })
        .chain(own)
        .chain(random)
}
