use std::hint::black_box;
use std::time::{Duration, Instant};

use sharklab_core::Grid;

use crate::{Variant, Work, WrongMeal};

/// How one variant has done, over any number of grids.
///
/// ```
/// use sharklab_variants::{Tally, Variant};
///
/// let mut tallies = [Tally::new(Variant::NAIVE)];
/// let grids = ["900/300/101", "902/300/101"].map(|text| (text.to_owned(), text.parse().unwrap()));
/// Tally::add_batch(&mut tallies, &grids);
/// assert_eq!((tallies[0].wrong_answers, tallies[0].wrong_hunts), (1, 2));
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tally {
    /// Whose tally it is.
    pub variant: Variant,
    /// How many grids it ran on. It is left out where it is not practical.
    pub grids: u64,
    /// Its answer on the latest of them.
    pub last_answer: Option<u64>,
    /// Grids on which its total was wrong.
    pub wrong_answers: u64,
    /// Grids on which it ate a wrong meal, whatever the total.
    pub wrong_hunts: u64,
    /// The first of those, with its name.
    pub first_wrong: Option<(String, Grid, WrongMeal)>,
    /// Over all its grids.
    pub work: Work,
    time: Duration,
    /// On the same grids.
    reference_time: Duration,
}

impl Tally {
    /// An empty tally.
    pub fn new(variant: Variant) -> Self {
        let (time, reference_time, work) = Default::default();
        Self {
            variant,
            grids: 0,
            last_answer: None,
            wrong_answers: 0,
            wrong_hunts: 0,
            first_wrong: None,
            work,
            time,
            reference_time,
        }
    }

    /// Runs each tally's variant on these named grids. They are timed as a batch, so that the
    /// branch predictor cannot learn one of them.
    pub fn add_batch(tallies: &mut [Self], batch: &[(String, Grid)]) {
        let all: Vec<_> = batch.iter().collect();
        let on_all = timed_answers(Variant::REFERENCE, &all);
        for tally in tallies {
            let variant = tally.variant;
            let own: Vec<_> =
                batch.iter().filter(|(_, grid)| variant.is_practical_at(grid.side())).collect();
            let reference = if own.len() == all.len() {
                on_all.clone()
            } else {
                timed_answers(Variant::REFERENCE, &own)
            };
            let is_reference = variant.name() == Variant::REFERENCE.name();
            let (answers, time) =
                if is_reference { reference.clone() } else { timed_answers(variant, &own) };
            tally.time += time;
            tally.reference_time += reference.1;
            for (((name, grid), answer), expected) in own.into_iter().zip(answers).zip(reference.0)
            {
                tally.grids += 1;
                tally.last_answer = Some(answer);
                tally.wrong_answers += u64::from(answer != expected);
                tally.work += variant.work(grid);
                if !is_reference && let Some(meal) = variant.first_wrong_meal(grid) {
                    tally.wrong_hunts += 1;
                    tally.first_wrong.get_or_insert_with(|| (name.clone(), grid.clone(), meal));
                }
            }
        }
    }

    /// Its time as a multiple of the reference's. A rough figure: the benchmarks do better.
    pub fn relative_time(&self) -> Option<f64> {
        (self.grids > 0).then(|| self.time.div_duration_f64(self.reference_time))
    }
}

/// A batch that is too quick for the clock is repeated.
fn timed_answers(variant: Variant, grids: &[&(String, Grid)]) -> (Vec<u64>, Duration) {
    const SHORTEST: Duration = Duration::from_millis(2);
    let (started, mut rounds) = (Instant::now(), 0);
    loop {
        let answers = black_box(grids.iter().map(|(_, grid)| variant.answer(grid)).collect());
        rounds += 1;
        if started.elapsed() >= SHORTEST {
            return (answers, started.elapsed() / rounds);
        }
    }
}
