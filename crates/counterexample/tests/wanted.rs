//! Grids for a purpose.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::ThreadPoolBuilder;
use sharklab_core::Grid;
use sharklab_counterexample::wanted::{Condition, Fact, Listener, Wanted, WantedError};
use sharklab_generator::{Preset, Recipe};
use sharklab_variants::Variant;

fn wanted(side: usize, conditions: &str) -> Wanted {
    let conditions = conditions.split_whitespace().map(|text| text.parse().unwrap());
    conditions.fold(Wanted::new(side), Wanted::such_that)
}

fn breaks_naive(grid: &Grid) -> bool {
    Variant::NAIVE.answer(grid) != Variant::REFERENCE.answer(grid)
}

/// The meals are 4, 2 and 2 steps long, and only the first has a tie. Naive says 10.
#[test]
fn each_fact_matches_a_count_by_hand() {
    let grid: Grid = "902/300/101".parse().unwrap();
    let facts = [
        ("answer", 8),
        ("meals", 3),
        ("fish", 4),
        ("final-size", 3),
        ("longest-swim", 4),
        ("ties", 1),
        ("work:level-order", 23),
        ("error:naive", 2),
        ("error:heap", 0),
        ("error:starts-at-one", 8),
    ];
    for (name, value) in facts {
        let fact: Fact = name.parse().unwrap();
        assert_eq!((fact.to_string(), fact.of(&grid)), (name.to_owned(), value));
    }
    let cut_off: Grid = "930/300/001".parse().unwrap();
    assert_eq!("error:hangs-if-any-cut-off".parse::<Fact>().unwrap().of(&cut_off), 1);
    assert_eq!(Fact::FinalSize.of(&cut_off), 2);
}

#[test]
fn conditions_are_read_as_people_write_them() {
    let read = |text: &str| text.parse::<Condition>().map(|condition| condition.to_string());
    let forms = ["fish>3", " answer >= 1,600 ", "ties<2", "meals==3", "work:heap<=9"];
    let plain = ["fish>=4", "answer>=1600", "ties<=1", "meals=3", "work:heap<=9"];
    assert_eq!(forms.map(|text| read(text).unwrap()), plain);
    for text in ["fish", "fish<0", "fish=>3", "fish>=x", "fish>=-1"] {
        assert!(matches!(read(text), Err(WantedError::BadCondition)), "{text}");
    }
    assert!(matches!(read("fishes>1"), Err(WantedError::UnknownFact(_))));
    assert!(matches!(read("error:nobody>1"), Err(WantedError::UnknownName(_))));
    assert!(matches!(read("work:column-first>1"), Err(WantedError::NoWork("column-first"))));
}

#[test]
fn a_common_property_keeps_the_presets_own_grids() {
    let found = wanted(20, "error:naive>0").with_seed(7).find(20, &()).unwrap();
    let recipe = Recipe::new(Preset::Mixed, 20).unwrap();
    let drawn = (0..).map(|index| recipe.grid(7, index)).filter(breaks_naive).take(20);
    assert_eq!((found.grids, found.kept_as_drawn), (drawn.collect(), 20));
}

#[test]
fn a_rare_one_is_searched_for() {
    let found = wanted(4, "error:naive>0 fish<=4").find(30, &()).unwrap();
    assert!(found.kept_as_drawn < 30);
    assert!(found.grids.iter().all(|grid| grid.fish_count() <= 4 && breaks_naive(grid)));
    assert_eq!(found.grids.iter().collect::<HashSet<_>>().len(), 30);
}

#[test]
fn what_does_not_exist_ends_with_the_budget() {
    for budget in [1, 17, 5000] {
        let impossible = wanted(2, "error:naive>0").with_budget(budget);
        for found in [impossible.find(1, &()), impossible.maximize(Fact::Answer, 1, &())] {
            let found = found.unwrap();
            assert_eq!((found.grids.len(), found.tries), (0, budget));
        }
    }
    assert_eq!(wanted(1, "fish=0").find(2, &()).unwrap().grids.len(), 1);
}

#[test]
fn the_result_does_not_depend_on_the_cores() {
    let on = |threads| {
        ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let rare = wanted(4, "error:naive>0 fish<=4").find(5, &()).unwrap();
            let best =
                wanted(8, "fish<=20").with_budget(20_000).maximize(Fact::Answer, 3, &()).unwrap();
            (rare.grids, rare.tries, best.grids)
        })
    };
    assert_eq!(on(1), on(5));
}

#[test]
fn a_search_reaches_the_maximum_that_enumeration_proves() {
    let few_fish = wanted(3, "fish<=4");
    let greatest = few_fish.all(&()).unwrap().grids().map(|grid| Fact::Answer.of(&grid)).max();
    let found = few_fish.with_budget(100_000).maximize(Fact::Answer, 3, &()).unwrap();
    let answers: Vec<u64> = found.grids.iter().map(|grid| Fact::Answer.of(grid)).collect();
    assert!(answers.len() == 3 && answers.is_sorted_by(|a, b| a >= b));
    assert_eq!(Some(answers[0]), greatest);
    assert!(found.best_drawn < greatest && found.grids.iter().all(|grid| grid.fish_count() <= 4));
}

struct StopsAtOnce(AtomicBool);

impl Listener for StopsAtOnce {
    fn progress(&self, _: f64, _: Option<u64>) {
        self.0.store(true, Ordering::Relaxed);
    }

    fn is_interrupted(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

#[test]
fn an_interrupted_search_gives_the_best_so_far() {
    let found = Wanted::new(9).maximize(Fact::Answer, 1, &StopsAtOnce(false.into())).unwrap();
    assert_eq!(
        (found.tries, Some(Fact::Answer.of(&found.grids[0]))),
        (found.drawn, found.best_drawn)
    );
}

#[test]
fn all_grids_are_counted_or_refused() {
    let every = Wanted::new(2).all(&()).unwrap();
    assert_eq!((every.count(), every.grids().collect::<HashSet<_>>().len()), (1372, 1372));
    let wrong = wanted(3, "error:naive>0 fish=4").all(&()).unwrap();
    assert_eq!((wrong.count(), wrong.tries()), (73, 816_480));
    assert!(wrong.grids().all(|grid| breaks_naive(&grid)));

    let refusal = |side, conditions| wanted(side, conditions).all(&()).unwrap_err();
    assert!(matches!(refusal(4, "fish=5"), WantedError::TooManyGrids { grids: 373_621_248, .. }));
    assert!(matches!(refusal(20, ""), WantedError::TooManyGrids { grids: u64::MAX, .. }));
    assert!(matches!(refusal(1001, "fish=0"), WantedError::Side { limit: 1000, .. }));
    assert!(matches!(refusal(51, "work:distance-map>1"), WantedError::Side { limit: 50, .. }));
}

#[test]
fn impossible_conditions_are_refused_and_those_of_a_real_grid_never_are() {
    let impossible = "fish>5 fish<3, fish>399, meals=5 fish<5, final-size>28, ties>3 meals=3, \
        answer=0 meals>0, longest-swim=9 answer=8, error:naive>0 error:naive=0";
    for conditions in impossible.split(", ") {
        let refusal = wanted(20, conditions).find(1, &());
        assert!(matches!(refusal, Err(WantedError::Impossible { .. })), "{conditions}");
    }
    for (side, index) in (1..=20).flat_map(|side| (0..20).map(move |index| (side, index))) {
        let grid = Recipe::new(Preset::Mixed, side).unwrap().grid(1, index);
        let facts = ["answer", "meals", "fish", "final-size", "longest-swim", "ties"];
        let own = facts.map(|name| format!("{name}={}", name.parse::<Fact>().unwrap().of(&grid)));
        wanted(side, &own.join(" ")).check(None).unwrap();
    }
}
