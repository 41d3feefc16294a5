use super::*;
use crate::Score;

/// With the simulated time that scoring took.
fn score(respond: impl Fn(&Grid) -> Exit + Sync) -> (Score, Duration) {
    let report = Fake::new(&respond).check(&cases(None));
    let program = Fake { jobs: 1, ..Fake::new(&respond) };
    let score = crate::score::score(&program, &cases(None), &report).unwrap();
    (score, program.spent.into_inner().unwrap())
}

fn count(is_passed: impl Fn(&Grid) -> bool) -> usize {
    cases(None).iter().filter(|case| is_passed(&case.grid)).count()
}

#[test]
fn every_case_counts_for_a_wrong_program() {
    let passed = count(|grid| Variant::NAIVE.answer(grid) == right(grid));
    assert_eq!(score(|grid| prints(Variant::NAIVE.answer(grid))).0, Score { passed, not_run: 0 });
    assert_eq!(
        score(|grid| prints(right(grid))).0,
        Score { passed: cases(None).len(), not_run: 0 }
    );
}

#[test]
fn a_program_that_hangs_now_and_then_keeps_its_other_cases() {
    let rules = Mistake::named("hangs-if-all-cut-off").unwrap().rules();
    let passed = count(|grid| rules.outcome(grid).answer().is_some());
    assert_eq!(score(|grid| by_rules(rules, grid)).0, Score { passed, not_run: 0 });
}

#[test]
fn time_outs_cost_a_bounded_time() {
    let (always, time) = score(|_| hangs());
    assert!(
        always.passed == 0 && always.not_run > 0 && time <= Duration::from_secs(12),
        "{time:?}"
    );

    let (slow, time) = score(|grid| if grid.side() > 10 { hangs() } else { prints(right(grid)) });
    assert_eq!(slow.passed, count(|grid| grid.side() <= 10));
    assert!(slow.not_run > 0 && time <= Duration::from_secs(12), "{time:?}");
}
