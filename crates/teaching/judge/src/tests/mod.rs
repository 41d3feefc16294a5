//! Whole checks. Most are of programs that are only functions, so that no compiler is needed.

mod explaining;
mod scoring;
mod supervision;

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use sharklab_core::{Grid, Pos};
use sharklab_generator::{Preset, Recipe};
use sharklab_mistakes::{Mistake, Order, Rules};
use sharklab_variants::Variant;

use crate::answerer::{Answerer, Profile};
use crate::process::{Ending, Exit, Request, Usage};
use crate::{
    Cause, Crash, FailingCase, HabitKind, JudgeError, Limits, Report, TestCase, Verdict, test_cases,
};

/// A program that is only a function. No time really passes.
struct Fake<'a> {
    respond: &'a (dyn Fn(&Grid) -> Exit + Sync),
    /// If this is set, the program has a runner, in which it answers as this variant.
    in_a_runner: Option<Variant>,
    without_input: Exit,
    jobs: usize,
    /// The simulated time of all runs so far.
    spent: Mutex<Duration>,
}

impl<'a> Fake<'a> {
    fn new(respond: &'a (dyn Fn(&Grid) -> Exit + Sync)) -> Self {
        let spent = Mutex::default();
        Self { respond, in_a_runner: None, without_input: prints(""), jobs: 2, spent }
    }

    fn check(&self, cases: &[TestCase]) -> Report {
        crate::check::check(self, cases.iter().cloned(), &()).unwrap()
    }
}

impl Answerer for Fake<'_> {
    fn respond(&self, Request { input, limits, .. }: Request) -> Result<Exit, JudgeError> {
        let mut exit = match (input.parse(), self.in_a_runner) {
            (Ok(grid), Some(variant)) if limits.may_use_a_runner => prints(variant.answer(&grid)),
            (Ok(grid), _) => (self.respond)(&grid),
            (Err(_), _) => self.without_input.clone(),
        };
        if exit.usage.time > limits.time {
            let stopped = Exit { ending: Ending::CpuLimit, wall_clock: limits.time, ..prints("") };
            exit = after(limits.time, stopped);
        }
        *self.spent.lock().unwrap() += exit.usage.time;
        Ok(exit)
    }

    fn profile(&self) -> Profile<'_> {
        Profile {
            limits: Limits::JUDGES,
            jobs: self.jobs,
            has_a_runner: self.in_a_runner.is_some(),
            starts_quickly: self.in_a_runner.is_none(),
            source: None,
            time_for_edits: None,
        }
    }
}

fn prints(output: impl ToString) -> Exit {
    Exit {
        ending: Ending::Finished,
        usage: Usage::default(),
        wall_clock: Duration::from_millis(1),
        stdout: output.to_string(),
        stderr: String::new(),
        debug_lines: String::new(),
        read_its_input: true,
    }
}

fn after(time: Duration, exit: Exit) -> Exit {
    Exit { usage: Usage { time, memory: None }, ..exit }
}

fn hangs() -> Exit {
    after(Duration::MAX, prints(""))
}

fn right(grid: &Grid) -> u64 {
    Variant::REFERENCE.answer(grid)
}

fn by_rules(rules: Rules, grid: &Grid) -> Exit {
    rules.outcome(grid).answer().map_or_else(hangs, prints)
}

/// The suite, this grid if there is one, and a few random grids.
fn cases(own: Option<&Grid>) -> Vec<TestCase> {
    let own = own.map(|grid| TestCase { name: "own".into(), grid: grid.clone() });
    test_cases(Vec::from_iter(own), 10, 1).collect()
}

fn failure_on(cases: &[TestCase], respond: impl Fn(&Grid) -> Exit + Sync) -> FailingCase {
    Fake::new(&respond).check(cases).failure.expect("the program is wrong")
}

fn failure(respond: impl Fn(&Grid) -> Exit + Sync) -> FailingCase {
    failure_on(&cases(None), respond)
}

fn assert_accepted(program: Fake) {
    let report = program.check(&cases(None));
    assert!(report.failure.is_none());
    assert_eq!((report.verdict, report.cases), (Verdict::Accepted, cases(None).len()));
}

fn names(failure: &FailingCase) -> Vec<&'static str> {
    let Cause::Mistakes(diagnosis) = &failure.cause else { return Vec::new() };
    diagnosis.mistakes.iter().map(|mistake| mistake.name).collect()
}

#[test]
fn a_right_program_has_no_failure() {
    assert_accepted(Fake::new(&|grid| prints(format!("{} \r\n", right(grid)))));
}

#[test]
fn a_time_out_by_the_wall_clock_counts_only_if_it_happens_again() {
    let starved = || Exit { ending: Ending::Waited, ..prints("") };
    let seen = Mutex::new(HashSet::new());
    assert_accepted(Fake::new(&|grid| {
        let is_first_run = seen.lock().unwrap().insert(grid.clone());
        if is_first_run && grid.side() == 5 { starved() } else { prints(right(grid)) }
    }));

    let sleeper = failure(|grid| if grid.side() == 5 { starved() } else { prints(right(grid)) });
    assert_eq!(sleeper.run.verdict(), Verdict::TimeLimit);
}

#[test]
fn the_real_naive_variant_gets_its_order() {
    let order: Order = "DRUL".parse().unwrap();
    let failure = failure(|grid| prints(Variant::NAIVE.with_order(order).answer(grid)));
    let Cause::Mistakes(diagnosis) = &failure.cause else { panic!("{failure:?}") };
    assert_eq!((names(&failure), &diagnosis.orders[..]), (vec!["first-found"], &[order][..]));
    assert!(failure.grid.side() <= 4);
}

#[test]
fn a_stall_does_not_refute_the_mistake() {
    let seen = Mutex::new(HashSet::new());
    let failure = failure(|grid| {
        let is_first_run = seen.lock().unwrap().insert(grid.clone());
        let time = Duration::from_millis(if is_first_run && grid.side() == 6 { 400 } else { 1 });
        after(time, prints(Variant::NAIVE.answer(grid)))
    });
    assert_eq!(names(&failure), ["first-found"]);
}

#[test]
fn a_pair_of_mistakes_gets_its_cap() {
    let rules = Mistake::named("counter-not-reset").unwrap().rules().with_cap(98);
    let failure = failure(|grid| by_rules(rules, grid));
    let Cause::Mistakes(diagnosis) = &failure.cause else { panic!("{failure:?}") };
    assert_eq!(names(&failure), ["distance-cap", "counter-not-reset"]);
    assert_eq!(diagnosis.caps, Some(98..=98));
}

#[test]
#[ignore = "slow: simulates thousands of mistakes"]
fn bugs_outside_the_catalogue_get_no_name() {
    let bugs: [fn(&Grid) -> u64; 4] = [
        |grid| right(grid) % 1024,
        |grid| Variant::REFERENCE.meals(grid).take(398).last().map_or(0, |meal| meal.clock),
        |grid| Variant::REFERENCE.meals(grid).count() as u64,
        // It is the naive search except on the largest grids, which must refute that name.
        |grid| if grid.side() == 20 { right(grid) } else { Variant::NAIVE.answer(grid) },
    ];
    for bug in bugs {
        let failure = failure(|grid| prints(bug(grid)));
        assert!(matches!(failure.cause, Cause::Unknown), "{failure:?}");
    }
}

#[test]
fn a_grid_beyond_the_judges_limits_neither_refutes_a_mistake_nor_supports_one() {
    let large = Recipe::new(Preset::Feast, 25).unwrap().grid(1, 0);
    let alone = [TestCase { name: "large".into(), grid: large.clone() }];
    let naive = failure_on(&alone, |grid| prints(Variant::NAIVE.answer(grid)));
    assert_eq!(names(&naive), ["first-found"]);

    // A very large K fits every grid of the suite, but does not explain this failure.
    let fails_when_large = |grid: &Grid| prints(right(grid) + u64::from(grid.side() > 20));
    let failure = failure_on(&cases(Some(&large)), fails_when_large);
    assert!(matches!(failure.cause, Cause::Unknown), "{failure:?}");
}

#[test]
fn habits_are_told_from_bugs() {
    assert!(matches!(failure(|_| prints("done")).cause, Cause::NotANumber));
    let float = failure(|grid| prints(format!("{}.0", right(grid))));
    assert!(matches!(float.cause, Cause::NotANumber));
    let returns_one =
        failure(|grid| Exit { ending: Ending::Crashed(Crash::Code(1)), ..prints(right(grid)) });
    assert!(matches!(returns_one.cause, Cause::ExitCode));

    let constant = Exit { read_its_input: false, ..prints(14) };
    let respond = |_: &Grid| constant.clone();
    let report =
        Fake { without_input: constant.clone(), ..Fake::new(&respond) }.check(&cases(None));
    assert!(matches!(report.failure.unwrap().cause, Cause::IgnoresInput));
}

#[test]
fn the_hunt_behind_other_output_is_judged() {
    let layouts = [
        ("at 1 2\n7\n#\n", HabitKind::DebugLines),
        ("#\n[[0, 1], [2, 3]]\n", HabitKind::DebugLines),
        ("#\n12\n", HabitKind::DebugLines),
        ("side? #", HabitKind::Label),
        ("#1 took # seconds.", HabitKind::Label),
        ("The answer:\n#\n", HabitKind::Label),
        (" #", HabitKind::Label),
    ];
    for (layout, kind) in layouts {
        let (before, after) = layout.rsplit_once('#').unwrap();
        for variant in [Variant::REFERENCE, Variant::NAIVE] {
            let respond = |grid: &Grid| prints(format!("{before}{}{after}", variant.answer(grid)));
            let report = Fake::new(&respond).check(&cases(None));
            assert_eq!(report.verdict, Verdict::WrongAnswer, "{layout:?}");
            assert_eq!(report.habits[0].kind, kind, "{layout:?}");
            let behind = report.without_habits.unwrap().failure;
            let expected = (!variant.is_right()).then(|| vec!["first-found"]);
            assert_eq!(behind.as_ref().map(names), expected, "{layout:?}");
        }
    }
}

#[test]
fn output_that_varies_is_not_diagnosed() {
    let runs = AtomicU64::new(0);
    let flaky = failure(|grid| prints(right(grid) + u64::from(runs.fetch_add(1, Relaxed) == 30)));
    assert_eq!(flaky.run.got(), Some(flaky.run.expected as i64 + 1));
    assert!(matches!(flaky.cause, Cause::Varies(other) if other.verdict() == Verdict::Accepted));

    let garbage = failure(|_| prints(1000 + runs.fetch_add(1, Relaxed)));
    assert!(matches!(garbage.cause, Cause::Varies(other) if other.got() != garbage.run.got()));
}

#[test]
fn a_runner_cannot_fail_a_right_program() {
    let respond = |grid: &Grid| prints(right(grid));
    assert_accepted(Fake { in_a_runner: Some(Variant::NAIVE), ..Fake::new(&respond) });
}

#[test]
fn a_slow_program_meets_its_worst_case_early() {
    let program = Fake::new(&|grid| {
        let meals = Variant::FASTEST.meals(grid).count() as u32;
        after(Duration::from_micros(15) * meals * grid.cells().len() as u32, prints(right(grid)))
    });
    let slow = program.check(&cases(None)).failure.unwrap();
    assert!(matches!(slow.cause, Cause::TooSlow), "{slow:?}");
    let spent = *program.spent.lock().unwrap();
    assert!(spent < 6 * Limits::JUDGES.time, "{spent:?} of simulated time");
}

#[test]
fn too_slow_is_told_from_never_ending() {
    let steep = |grid: &Grid| Duration::from_millis(grid.side().pow(3) as u64);
    let slow = failure(|grid| after(steep(grid), prints(right(grid))));
    assert!(slow.run.verdict() == Verdict::TimeLimit && matches!(slow.cause, Cause::TooSlow));

    let in_the_corner = |grid: &Grid| grid[Pos::new(0, 0)] == 1;
    let stuck = failure(|grid| if in_the_corner(grid) { hangs() } else { prints(right(grid)) });
    assert!(matches!(stuck.cause, Cause::NeverEnds), "{stuck:?}");
    let unclear = failure(|grid| if grid.side() == 20 { hangs() } else { prints(right(grid)) });
    assert!(matches!(unclear.cause, Cause::SlowOrStuck), "{unclear:?}");
}
