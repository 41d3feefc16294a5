//! The timer on simulated clocks, where the true ratio is known. No real time is measured.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sharklab_timer::{Contestant, Doubt, Lap, PLACEMENTS, Race, Speed, Timing};

const BUDGET: Duration = Duration::from_millis(1500);
const RUNS: u64 = 100;

/// A thread's clock on a shared machine. Its speed jumps by up to 1.6×, every lap has jitter, and
/// about once a second it stalls for 10 ms.
struct Machine {
    random: RefCell<Xoshiro256PlusPlus>,
    slowness: Cell<f64>,
}

impl Machine {
    fn new(seed: u64) -> Self {
        Self {
            random: RefCell::new(Xoshiro256PlusPlus::seed_from_u64(seed)),
            slowness: Cell::new(1.0),
        }
    }

    fn uniform(&self) -> f64 {
        self.random.borrow_mut().random()
    }

    fn takes(&self, work: f64) -> Duration {
        if self.uniform() < work / 0.2 {
            self.slowness.set(1.0 + 0.6 * self.uniform());
        }
        let stall = if self.uniform() < work { 0.01 } else { 0.0 };
        Duration::from_secs_f64(stall + work * self.slowness.get() * (1.0 + 0.1 * self.uniform()))
    }

    /// Each placement is within 2% of the mean.
    fn contestant(&self, factor: f64) -> Simulated<'_> {
        let luck = [(); PLACEMENTS].map(|()| 0.98 + 0.04 * self.uniform());
        Simulated {
            machine: self,
            cost: Box::new(move |task| factor * task),
            luck: Some(luck),
            overhead: 0.0,
            laps: Cell::new(0),
            most_laps: u64::MAX,
        }
    }
}

/// A task is the seconds that it takes the baseline on an ideal machine.
struct Simulated<'a> {
    machine: &'a Machine,
    cost: Box<dyn Fn(f64) -> f64>,
    luck: Option<[f64; PLACEMENTS]>,
    /// For each task.
    overhead: f64,
    laps: Cell<u64>,
    most_laps: u64,
}

impl Contestant<f64> for Simulated<'_> {
    fn lap(&self, tasks: &[&f64], placement: usize) -> Option<Lap> {
        self.laps.set(Some(self.laps.get() + 1).filter(|&laps| laps <= self.most_laps)?);
        let luck = self.luck.map_or(1.0, |luck| luck[placement]);
        let work = luck * tasks.iter().map(|&&task| (self.cost)(task)).sum::<f64>();
        let overhead = self.overhead * tasks.len() as f64;
        let (time, overhead) = (self.machine.takes(work + overhead), self.machine.takes(overhead));
        Some(Lap { time, overhead, spent: time + overhead })
    }

    fn has_one_placement(&self) -> bool {
        self.luck.is_none()
    }
}

/// One timing for each seed, of the challenger that `change` makes of a copy of the baseline.
fn timings(
    race: Race,
    tasks: impl Fn(&Machine) -> Vec<f64>,
    change: impl Fn(&mut Simulated),
) -> Vec<Timing> {
    let timing = |seed| {
        let machine = Machine::new(seed);
        let mut challenger = machine.contestant(1.0);
        change(&mut challenger);
        race.run(&machine.contestant(1.0), &[&challenger], &tasks(&machine), |_| true)[0].unwrap()
    };
    (0..RUNS).map(timing).collect()
}

const FILE: Race = Race { budget: BUDGET, is_sample: false };
const SAMPLE: Race = Race { budget: BUDGET, is_sample: true };

fn many_small(_: &Machine) -> Vec<f64> {
    (0..1000).map(|index| 2e-6 + 3e-8 * f64::from(index)).collect()
}

fn times(factor: f64) -> impl Fn(&mut Simulated) {
    move |challenger| challenger.cost = Box::new(move |task| factor * task)
}

fn count(timings: &[Timing], holds: impl Fn(&Timing) -> bool) -> u64 {
    timings.iter().filter(|timing| holds(timing)).count() as u64
}

fn holding(timings: &[Timing], truth: f64) -> u64 {
    count(timings, |timing| timing.ratio.is_some_and(|it| (it.low..=it.high).contains(&truth)))
}

#[test]
fn a_copy_with_one_unlucky_placement_is_within_three_per_cent_and_never_different() {
    let unlucky = |copy: &mut Simulated| copy.luck.as_mut().unwrap()[3] = 1.19;
    for timings in [timings(SAMPLE, many_small, unlucky), timings(FILE, |_| vec![2e-5], unlucky)] {
        assert_eq!(count(&timings, |it| (it.ratio.unwrap().value - 1.0).abs() < 0.03), RUNS);
        assert_eq!(count(&timings, |it| matches!(it.speed, Speed::CannotTell(_))), RUNS);
        assert!(holding(&timings, 1.0) >= RUNS - 1);
    }
}

#[test]
fn ten_per_cent_is_found_at_once_and_five_with_more_time() {
    let long = Race { budget: Duration::from_secs(10), ..SAMPLE };
    for (race, factor) in [(SAMPLE, 1.1), (long, 1.05)] {
        for (factor, speed) in [(factor, Speed::Slower), (1.0 / factor, Speed::Faster)] {
            let found = count(&timings(race, many_small, times(factor)), |it| it.speed == speed);
            assert!(found >= RUNS * 8 / 10, "{factor} was found {found} times");
        }
    }
}

#[test]
fn a_single_placement_that_is_unlucky_is_within_the_interval() {
    let timings = timings(SAMPLE, many_small, |challenger| {
        times(1.09)(challenger);
        challenger.luck = None;
    });
    assert!(holding(&timings, 1.0) >= RUNS * 9 / 10);
    assert_eq!(count(&timings, |it| it.speed == Speed::CannotTell(Doubt::TooClose)), RUNS);
}

/// The tasks are uniform up to 40 µs. The challenger's cost is their square, whose mean is 4/3 of theirs.
#[test]
fn the_interval_of_a_sample_covers_another_draw() {
    let draw = |machine: &Machine| (0..30).map(|_| 4e-5 * machine.uniform()).collect();
    let squares = |it: &mut Simulated| it.cost = Box::new(|task| task * task / 2e-5);
    assert!(holding(&timings(SAMPLE, draw, squares), 4.0 / 3.0) >= RUNS - 1);
    assert!(holding(&timings(FILE, draw, squares), 4.0 / 3.0) < RUNS * 3 / 4);
}

/// Four placements are the fewest, and so the hardest case for the interval.
#[test]
fn a_few_unlike_long_tasks_count_by_their_time() {
    let slow_on_one =
        |it: &mut Simulated| it.cost = Box::new(|task| if task == 0.01 { 1.0 } else { task });
    let timings = timings(FILE, |_| vec![0.01, 0.02, 0.07], slow_on_one);
    assert!(timings[0].rounds == 12 && holding(&timings, 10.9) >= RUNS - 1);
}

#[test]
fn more_time_narrows_an_interval_that_is_too_noisy() {
    let run = |budget| timings(Race { budget, ..FILE }, |_| vec![0.08], |_| {});
    let width =
        |timings: &[Timing]| timings.iter().map(|it| it.ratio.unwrap().high.ln()).sum::<f64>();
    let (short, long) = (run(BUDGET), run(4 * BUDGET));
    assert!(count(&short, |it| it.speed == Speed::CannotTell(Doubt::TooNoisy)) > RUNS * 3 / 4);
    assert!(width(&short) > 1.5 * width(&long), "{} and {}", width(&short), width(&long));
}

#[test]
fn an_overhead_is_left_out_and_solving_that_is_lost_in_it_gets_a_bound() {
    let with = |overhead| {
        let race = Race { budget: 4 * BUDGET, ..SAMPLE };
        timings(race, many_small, |it| (it.overhead, it.luck) = (overhead, None))
    };
    let (quick, slow) = (with(5e-5), with(0.02));
    assert_eq!(count(&quick, |it| (it.ratio.unwrap().value - 1.0).abs() < 0.1), RUNS);
    assert_eq!(count(&slow, |it| it.ratio.unwrap().is_only_a_bound()), RUNS);
    assert_eq!(count(&slow, |it| it.speed == Speed::CannotTell(Doubt::LostInStartUp)), RUNS);
    assert_eq!((holding(&quick, 1.0), holding(&slow, 1.0)), (RUNS, RUNS));
}

#[test]
fn all_run_as_often_as_the_baseline_and_a_withdrawal_spoils_only_its_own_timing() {
    let machine = Machine::new(1);
    let [baseline, quick, slow, mut crashing] =
        [1.0, 0.1, 50.0, 1.0].map(|it| machine.contestant(it));
    crashing.most_laps = 20;
    let mut shares = Vec::new();
    let timings =
        SAMPLE.run(&baseline, &[&quick, &slow, &crashing], &many_small(&machine), |share| {
            shares.push(share);
            true
        });
    assert!(shares.is_sorted() && shares[shares.len() - 1] > 0.95);
    assert!(baseline.laps == quick.laps && baseline.laps == slow.laps);
    let speeds: Vec<_> = timings.iter().map(|timing| timing.map(|it| it.speed)).collect();
    assert_eq!(speeds, [Some(Speed::Faster), Some(Speed::Slower), None]);
    assert!((1.5..1.6).contains(&timings[0].unwrap().spent.as_secs_f64()));
}

#[test]
fn four_rounds_are_run_unless_the_race_is_stopped() {
    let machine = Machine::new(1);
    let (contestant, race) = (machine.contestant(1.0), Race { budget: Duration::ZERO, ..FILE });
    let rounds = |tasks: &[f64], goes_on| {
        race.run(&contestant, &[&contestant], tasks, |_| goes_on)[0].map(|it| it.rounds)
    };
    assert_eq!(
        [rounds(&[9.0], true), rounds(&[9.0], false), rounds(&[], true)],
        [Some(4), None, None]
    );
}
