//! The suite is what the seed builds, and catches the whole catalogue.

use sharklab_counterexample::{SEED, samples};
use sharklab_mistakes::{Mistake, Order, Outcome, Parameter, Rules};
use sharklab_reader::validate;
use sharklab_suite::{cases, rebuild};
use sharklab_variants::Variant;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../../../fixtures/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

#[test]
#[ignore = "repeats the searches for the extreme cases"]
fn the_stored_suite_is_the_rebuilt_one() {
    assert_eq!(cases(), rebuild(SEED));
}

#[test]
fn the_smallest_case_comes_first_and_each_number_is_used_once() {
    let cases = cases();
    assert!(cases.is_sorted_by_key(|case| (case.grid.side(), case.grid.fish_count())));
    let mut numbers: Vec<usize> =
        cases.iter().map(|case| case.name[..3].parse().unwrap()).collect();
    numbers.sort_unstable();
    assert!(numbers.into_iter().eq(1..=cases.len()));
}

#[test]
fn the_fixtures_agree_and_are_judge_valid() {
    let cases = cases();
    for case in &cases {
        let text = fixture(&format!("suite/{}.in", case.name));
        assert_eq!(validate(text.as_bytes(), Default::default()).unwrap(), case.grid);
        assert_eq!(fixture(&format!("suite/{}.out", case.name)), format!("{}\n", case.answer));
    }
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../fixtures/suite");
    assert_eq!(std::fs::read_dir(folder).unwrap().count(), 2 * cases.len());
    for (number, grid) in (1..).zip(samples()) {
        assert_eq!(fixture(&format!("samples/sample-{number}.in")), grid.to_string());
    }
}

#[test]
fn it_catches_every_mistake_in_every_order_and_every_cap() {
    let cases = cases();
    let catches = |rules: Rules| {
        cases.iter().any(|case| rules.outcome(&case.grid) != Outcome::Answer(case.answer as i64))
    };
    assert!(!catches(Rules::RIGHT));
    for mistake in Mistake::ALL {
        let has_orders = mistake.parameter() == Some(Parameter::Order);
        for order in Order::all().filter(|&order| has_orders || order == Order::ULRD) {
            assert!(catches(mistake.rules().with_order(order)), "{} {order}", mistake.name);
        }
    }
    let longest = cases.iter().find(|case| case.name.ends_with("longest-swim")).unwrap();
    for cap in 0..250 {
        assert_eq!(Rules::RIGHT.with_cap(cap).outcome(&longest.grid), Outcome::Answer(0));
    }
}

#[test]
fn the_samples_miss_twelve_mistakes() {
    let is_missed =
        |mistake: &&Mistake| !samples().iter().any(|grid| mistake.rules().is_wrong_on(grid));
    let missed: Vec<_> =
        Mistake::ALL.iter().filter(is_missed).map(|mistake| mistake.name).collect();
    let later =
        "start-edible eats-itself distance-cap zero-wins manhattan-breaks-ties ignores-column";
    assert_eq!(missed[6..].join(" "), later);
    assert!(missed[..6].iter().eq(Mistake::ALL[..6].iter().map(|mistake| &mistake.name)));
}

#[test]
fn it_goes_to_the_extremes() {
    let cases = cases();
    let most_meals = cases.iter().map(|case| Variant::FASTEST.meals(&case.grid).count()).max();
    assert_eq!(most_meals, Some(399));
    assert!(cases.iter().any(|case| case.answer > 1292));
    assert!((2..=20).all(|side| cases.iter().any(|case| case.grid.side() == side)));
}
