//! The counts here were computed by a separate enumeration.

use sharklab_core::Grid;
use sharklab_counterexample::enumerate::{Class, smallest};
use sharklab_mistakes::Mistake;
use sharklab_variants::Variant;

fn wrong_answer(grid: &Grid) -> bool {
    Variant::NAIVE.answer(grid) != Variant::REFERENCE.answer(grid)
}

fn last(classes: &[Class]) -> (usize, usize, u64, u64) {
    let class = classes.last().unwrap();
    (class.side, class.fish, class.wrong, class.grids)
}

#[test]
fn ulrd_needs_four_fish_on_3x3_and_three_on_4x4() {
    let classes = smallest(2..=3, wrong_answer, &());
    assert_eq!(last(&classes), (3, 4, 73, 816_480));
    assert!(wrong_answer(classes.last().unwrap().example.as_ref().unwrap()));
    assert_eq!(last(&smallest(4..=4, wrong_answer, &())), (4, 3, 71, 1_572_480));
}

#[test]
fn ulrd_eats_a_wrong_meal_with_three_fish() {
    let classes = smallest(3..=3, |grid| Variant::NAIVE.first_wrong_meal(grid).is_some(), &());
    assert_eq!(last(&classes), (3, 3, 24, 108_864));
}

#[test]
fn a_search_that_finds_nothing_has_no_example() {
    let classes = smallest(2..=2, |_| false, &());
    assert_eq!(classes.iter().map(|class| class.grids).sum::<u64>(), 4 * 7 * 7 * 7);
    assert!(classes.iter().all(|class| class.example.is_none()));
}

/// Tries every class below the witness's own.
#[test]
#[ignore = "enumerates millions of grids"]
fn each_witness_that_is_called_smallest_is() {
    for mistake in Mistake::ALL.iter().filter(|mistake| mistake.witness_is_smallest()) {
        let (witness, rules) = (mistake.witness(), mistake.rules());
        let size = |grid: &Grid| (grid.side(), grid.fish_count());
        let is_smaller = |grid: &Grid| size(grid) < size(&witness) && rules.is_wrong_on(grid);
        let classes = smallest(2..=3, |grid| *grid == witness || is_smaller(grid), &());
        assert!(rules.is_wrong_on(&witness));
        assert_eq!(classes.last().unwrap().example.as_ref(), Some(&witness), "{}", mistake.name);
    }
}
