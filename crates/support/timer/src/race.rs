//! Which laps are run, and in which order.

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::Timing;
use crate::timing::{Laps, Pair, replace_stalls};

/// At how many addresses a contestant's code is timed.
pub const PLACEMENTS: usize = 16;

/// An interval needs this many placements, however long they take.
const FEWEST_PLACEMENTS: usize = 4;
/// A slice grows until it takes the baseline this long, which most laps pass without an interrupt.
const LAP_SECONDS: f64 = 0.0005;
/// Or until this many rounds would fill the budget.
const WANTED_ROUNDS: u32 = 2 * PLACEMENTS as u32;
/// A sample is cut into at least this many slices, whose spread shows how another sample may differ.
const SLICES_OF_A_SAMPLE: usize = 16;
/// Up to this many slices are always run equally often.
const FEW_SLICES: usize = 8;
/// How many times its budget a race may last by the wall clock, on a machine that is short of cores.
const PATIENCE: u32 = 4;

/// Something that can be timed on tasks of type `T`.
pub trait Contestant<T> {
    /// Does each task once, at one of the [`PLACEMENTS`]. `None` withdraws the contestant.
    fn lap(&self, tasks: &[&T], placement: usize) -> Option<Lap>;

    /// Whether every placement is the same code, which may be at an unlucky address.
    fn has_one_placement(&self) -> bool {
        true
    }

    /// Whether its time for a task depends on how many it gets, so that no lap may have fewer than all.
    fn needs_all_tasks(&self) -> bool {
        false
    }
}

/// How long a contestant took for some tasks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lap {
    /// The time that counts.
    pub time: Duration,
    /// What the same lap takes with nothing to solve. It is subtracted from `time`.
    pub overhead: Duration,
    /// What the lap cost in all, with any warm-up.
    pub spent: Duration,
}

impl Lap {
    /// A lap with no overhead and no warm-up.
    pub fn new(time: Duration) -> Self {
        Self { time, overhead: Duration::ZERO, spent: time }
    }

    /// Noise can make this negative where there is an overhead.
    pub(crate) fn solving_seconds(self) -> f64 {
        self.time.as_secs_f64() - self.overhead.as_secs_f64()
    }
}

/// How some contestants are timed against a baseline.
#[derive(Clone, Copy, Debug)]
pub struct Race {
    /// It counts what the laps spend, so a busy machine takes longer and is no less exact.
    pub budget: Duration,
    /// The tasks were drawn at random, and the intervals are to cover another draw.
    pub is_sample: bool,
}

impl Race {
    /// Gives each challenger's timing, or `None` if it withdrew or the race was stopped too early.
    /// Before each round, `goes_on` hears what share of the race is done, and can stop it.
    pub fn run<T>(
        self,
        baseline: &dyn Contestant<T>,
        challengers: &[&dyn Contestant<T>],
        tasks: &[T],
        mut goes_on: impl FnMut(f64) -> bool,
    ) -> Vec<Option<Timing>> {
        let started = Instant::now();
        let mut field = Field::new(baseline, challengers);
        // Shuffled, so that any slice is a fair sample even if the tasks came sorted by size.
        let mut tasks: Vec<&T> = tasks.iter().collect();
        tasks.shuffle(&mut field.random);
        let is_whole = field.contestants.iter().flatten().any(|it| it.needs_all_tasks());
        let (length, round_cost) = match is_whole {
            true => (tasks.len().max(1), Duration::ZERO),
            false => self.slice_length(&mut field, &tasks),
        };
        // Whole slices cannot be cut from a sample, so they are drawn from it again: a bootstrap.
        let is_resampled = is_whole && self.is_sample;
        if is_resampled {
            let draw = |_| tasks.choose(&mut field.random).copied();
            tasks = (0..SLICES_OF_A_SAMPLE * length).filter_map(draw).collect();
        }
        let slices: Vec<&[&T]> = tasks.chunks(length).collect();
        let schedule = self.schedule(slices.len(), round_cost);

        let mut pairs: Vec<Vec<Pair>> = vec![Vec::new(); challengers.len()];
        for round in 0.. {
            let spent = field.spent.max(started.elapsed() / PATIENCE);
            let is_over = spent >= self.budget && schedule.may_end_before(round);
            if is_over || slices.is_empty() || !field.is_running() {
                break;
            }
            let share_of_fewest = round as f64 / schedule.fewest_rounds() as f64;
            if !goes_on(spent.div_duration_f64(self.budget).min(share_of_fewest).min(1.0)) {
                return vec![None; challengers.len()];
            }
            let (slice, placement) = schedule.slice_and_placement(round);
            let laps = field.run_round(slices[slice], placement);
            for (pairs, own) in pairs.iter_mut().zip(&laps[1..]) {
                let (Some(baseline), Some(own)) = (laps[0], *own) else { continue };
                pairs.push(Pair { slice, placement, tasks: slices[slice].len(), baseline, own });
            }
        }

        let timing = |(index, mut pairs): (usize, Vec<Pair>)| {
            replace_stalls(&mut pairs);
            let both = [field.contestants[0]?, field.contestants[index + 1]?];
            let unplaced = both.iter().filter(|it| it.has_one_placement()).count();
            let laps = Laps { pairs: &pairs, unplaced, is_sample: self.is_sample, is_resampled };
            (!pairs.is_empty()).then(|| laps.timing(field.spent))
        };
        pairs.into_iter().enumerate().map(timing).collect()
    }

    /// Doubles the slice in rounds that also warm the machine up. Gives what the last one cost.
    fn slice_length<T>(self, field: &mut Field<T>, tasks: &[&T]) -> (usize, Duration) {
        let most = tasks.len() / if self.is_sample { SLICES_OF_A_SAMPLE } else { 1 };
        let (mut length, mut last_cost) = (1, Duration::MAX);
        while !tasks.is_empty() {
            let before = field.spent;
            let baseline = field.run_round(&tasks[..length], 0)[0];
            let cost = field.spent - before;
            let is_long = baseline.is_none_or(|lap| lap.solving_seconds() >= LAP_SECONDS);
            // A round that mostly starts programs or warms up costs little more with more tasks.
            let is_costly = cost > self.budget / WANTED_ROUNDS && cost.div_f64(1.5) > last_cost;
            last_cost = cost;
            if is_long || is_costly || length >= most {
                break;
            }
            length = most.min(2 * length);
        }
        (length, last_cost)
    }

    fn schedule(self, slices: usize, round_cost: Duration) -> Schedule {
        let full_cost = round_cost.as_secs_f64() * (slices * PLACEMENTS) as f64;
        let can_afford_all = full_cost <= self.budget.as_secs_f64();
        let has_whole_passes = !self.is_sample && (slices <= FEW_SLICES || can_afford_all);
        Schedule { slices, has_whole_passes }
    }
}

/// A *pass* is one round for each slice.
struct Schedule {
    slices: usize,
    /// A pass has one placement, so that placements do not differ by their tasks. Otherwise the
    /// placement changes with every round, so that even part of a pass meets them all.
    has_whole_passes: bool,
}

impl Schedule {
    fn slice_and_placement(&self, round: usize) -> (usize, usize) {
        let (pass, slice) = (round / self.slices, round % self.slices);
        (slice, if self.has_whole_passes { pass } else { pass + slice } % PLACEMENTS)
    }

    fn fewest_rounds(&self) -> usize {
        if self.has_whole_passes { FEWEST_PLACEMENTS * self.slices } else { FEW_SLICES }
    }

    fn may_end_before(&self, round: usize) -> bool {
        let needs_whole_pass = self.has_whole_passes || self.slices <= FEW_SLICES;
        round >= self.fewest_rounds() && (!needs_whole_pass || round.is_multiple_of(self.slices))
    }
}

/// The baseline, and then the challengers. One that has withdrawn is `None`.
struct Field<'a, T> {
    contestants: Vec<Option<&'a dyn Contestant<T>>>,
    random: Xoshiro256PlusPlus,
    spent: Duration,
}

impl<'a, T> Field<'a, T> {
    fn new(baseline: &'a dyn Contestant<T>, challengers: &[&'a dyn Contestant<T>]) -> Self {
        let contestants = [baseline].into_iter().chain(challengers.iter().copied()).map(Some);
        let random = Xoshiro256PlusPlus::seed_from_u64(1);
        Self { contestants: contestants.collect(), random, spent: Duration::ZERO }
    }

    fn is_running(&self) -> bool {
        self.contestants[0].is_some() && self.contestants[1..].iter().any(Option::is_some)
    }

    fn run_round(&mut self, tasks: &[&T], placement: usize) -> Vec<Option<Lap>> {
        let mut order: Vec<usize> = (0..self.contestants.len()).collect();
        order.shuffle(&mut self.random);
        let mut laps = vec![None; order.len()];
        for index in order {
            // A contestant that is entered twice must not meet code that has just seen these tasks.
            let placement = (placement + index) % PLACEMENTS;
            laps[index] = self.contestants[index].and_then(|it| it.lap(tasks, placement));
            match laps[index] {
                Some(lap) => self.spent += lap.spent,
                None => self.contestants[index] = None,
            }
        }
        laps
    }
}

#[test]
fn laps_of_all_the_tasks_still_cover_another_draw() {
    /// It takes the sum of its tasks, or always the same time.
    struct Whole(bool);

    impl Contestant<u64> for Whole {
        fn lap(&self, tasks: &[&u64], _: usize) -> Option<Lap> {
            assert_eq!(tasks.len(), 100);
            let micros = if self.0 { tasks.iter().copied().sum() } else { 1000 };
            Some(Lap::new(Duration::from_micros(micros)))
        }

        fn needs_all_tasks(&self) -> bool {
            self.0
        }
    }

    // The sum is 1,000, and that of another draw would have a standard deviation of 200.
    let tasks = [0, 0, 0, 0, 50].repeat(20);
    for (is_sample, expected) in [(false, 1.0..1.2), (true, 1.6..4.0)] {
        let race = Race { budget: Duration::from_millis(200), is_sample };
        let timing = race.run(&Whole(false), &[&Whole(true)], &tasks, |_| true)[0].unwrap();
        assert!(expected.contains(&timing.ratio.unwrap().high), "{timing:?}");
    }
}
