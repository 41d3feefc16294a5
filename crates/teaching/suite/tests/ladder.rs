//! The ladder against the catalogue, whose simulator shares no code with the sorting of grids.

use std::collections::HashSet;

use sharklab_core::Grid;
use sharklab_mistakes::{Mistake, Rules};
use sharklab_suite::ladder::Rule;
use sharklab_variants::Variant;
use sharklab_words::Lang;

const MISTAKES_OF_EACH_RULE: [(Rule, &str); 9] = [
    (Rule::OneSwim, "starts-at-one"),
    (Rule::EqualSize, "equal-blocks eats-own-size"),
    (Rule::Walls, "ignores-walls charges-manhattan manhattan-limit"),
    (Rule::NextMeal, "start-blocks"),
    (
        Rule::CutOff,
        "stops-if-any-cut-off hangs-if-any-cut-off hangs-if-all-cut-off minus-one-wins zero-if-cut-off zero-wins",
    ),
    (Rule::Growth, "counter-not-reset grows-late counts-fish-size forgets-cut-off"),
    (
        Rule::Ties,
        "first-found column-first smaller-fish-first row-and-column manhattan-breaks-ties ignores-column",
    ),
    (Rule::BigShark, "start-edible eats-itself"),
    (Rule::LongSwims, "distance-cap"),
];

#[test]
fn each_mistake_first_shows_on_the_grids_of_its_own_rule() {
    for mistake in Mistake::ALL {
        let first = Rule::ALL
            .iter()
            .find(|rule| rule.grids().iter().any(|grid| mistake.rules().is_wrong_on(grid)));
        let own = MISTAKES_OF_EACH_RULE
            .iter()
            .find(|(_, names)| names.split(' ').any(|name| name == mistake.name));
        assert_eq!(first, Some(&own.unwrap().0), "{}", mistake.name);
    }
}

#[test]
fn each_rules_grids_need_it_and_no_later_one() {
    for &rule in Rule::ALL {
        assert!(rule.grids().len() >= 5);
        for grid in rule.grids() {
            assert_eq!(Rule::last_needed_on(grid), rule, "{}", grid.compact());
            sharklab_reader::validate(grid.to_string().as_bytes(), Default::default()).unwrap();
        }
    }
}

#[test]
fn on_each_grid_its_rule_matters() {
    for (rule, names) in MISTAKES_OF_EACH_RULE {
        for grid in rule.grids() {
            let turns = Rules::RIGHT.trace(grid).turns;
            let matters = match rule {
                // These have no mistake that shows on all of their grids.
                Rule::NextMeal => turns.len() > 2,
                Rule::BigShark => turns.last().unwrap().size > 6,
                Rule::LongSwims => Rules::RIGHT.with_cap(38).is_wrong_on(grid),
                _ => names
                    .split(' ')
                    .any(|name| Mistake::named(name).unwrap().rules().is_wrong_on(grid)),
            };
            assert!(matters, "{rule:?}: {}", grid.compact());
        }
    }
}

#[test]
fn eating_an_equal_fish_after_the_first_meal_is_blamed_on_growth() {
    let blamed = |answer| Rule::blamed_for(&"921/000/000".parse().unwrap(), answer);
    assert_eq!(
        [blamed(Some(3)), blamed(Some(4)), blamed(None)],
        [Rule::Growth, Rule::EqualSize, Rule::EqualSize]
    );
    assert_eq!(Rule::blamed_for(&"91/01".parse().unwrap(), Some(2)), Rule::NextMeal);
}

#[test]
fn a_cut_off_fish_needs_growth_only_if_growing_too_fast_could_open_the_way() {
    let cases = [
        ("913/333/001", Rule::Growth),
        ("914/444/001", Rule::CutOff),
        ("922/333/001", Rule::CutOff),
    ];
    for (grid, rule) in cases {
        assert_eq!(Rule::last_needed_on(&grid.parse().unwrap()), rule, "{grid}");
    }
}

#[test]
fn one_swim_crosses_the_largest_grid_from_each_corner() {
    let longest = Rule::OneSwim.grids().iter().filter(|grid| Variant::FASTEST.answer(grid) == 38);
    assert_eq!(longest.map(Grid::shark).collect::<HashSet<_>>().len(), 4);
}

#[test]
fn growth_has_each_size_reached_just_in_time_and_just_too_late() {
    for (fish, ones_needed) in [(3, 5), (4, 9), (5, 14)] {
        let has_corridor = |ones: usize, meals: usize| {
            Rule::Growth.grids().iter().any(|grid| {
                let count = |size: u8| grid.cells().iter().filter(|&&cell| cell == size).count();
                (count(1), count(fish), Variant::FASTEST.meals(grid).count()) == (ones, 1, meals)
            })
        };
        assert!(has_corridor(ones_needed, ones_needed + 1), "{fish}");
        assert!(has_corridor(ones_needed - 1, ones_needed - 1), "{fish}");
    }
}

#[test]
fn random_grids_have_the_shark_in_every_row() {
    let rows: HashSet<usize> = Rule::Ties.grids().iter().map(|grid| grid.shark().row).collect();
    assert_eq!(rows.len(), 5);
}

#[test]
fn a_rule_is_told_by_its_number_its_name_and_its_own_words() {
    let (rule, lang) = (Rule::Ties, Lang::English);
    assert!(rule.describe_breach(lang).contains("rule 8 of 10, `ties`: Of several nearest"));
    assert!(rule.describe_need(lang).contains("up to 8 of 10, `ties`: Of several nearest"));
    assert!(rule.places_to_look(lang).contains("(distance, row, col)"));
}
