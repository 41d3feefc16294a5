//! Facts that were established apart from this code.

use sharklab_core::{Grid, Pos};
use sharklab_generator::{Preset, Recipe};
use sharklab_variants::{Order, Variant};

fn fixture(name: &str) -> (Grid, u64) {
    let read = |extension| {
        let root = env!("CARGO_MANIFEST_DIR");
        std::fs::read_to_string(format!("{root}/../../../fixtures/{name}.{extension}")).unwrap()
    };
    (read("in").parse().unwrap(), read("out").trim().parse().unwrap())
}

#[test]
fn right_variants_pass_the_samples_and_naive_fails_only_the_fourth() {
    for number in 1..=6 {
        let (grid, answer) = fixture(&format!("samples/sample-{number}"));
        for variant in Variant::ALL {
            let expected = if variant.name() == "naive" && number == 4 { 56 } else { answer };
            assert_eq!(variant.answer(&grid), expected, "{} on sample {number}", variant.name());
        }
    }
}

#[test]
fn naive_fails_the_counterexamples() {
    for (name, right, wrong) in [("open-water", 7, 9), ("smallest", 8, 10)] {
        let (grid, answer) = fixture(&format!("counterexamples/{name}"));
        assert_eq!((answer, Variant::REFERENCE.answer(&grid)), (right, right));
        assert_eq!(Variant::NAIVE.answer(&grid), wrong);
    }
}

#[test]
fn a_wrong_meal_can_give_the_right_total() {
    let grid: Grid = "900/300/101".parse().unwrap();
    assert_eq!((Variant::REFERENCE.answer(&grid), Variant::NAIVE.answer(&grid)), (6, 6));
    let meal = Variant::NAIVE.first_wrong_meal(&grid).unwrap();
    assert_eq!(meal.meal, 1);
    assert_eq!(meal.expected.unwrap().pos, Pos::new(2, 0));
    assert_eq!(meal.got.unwrap().pos, Pos::new(2, 2));
    assert_eq!(Variant::FASTEST.first_wrong_meal(&grid), None);
}

#[test]
fn naive_follows_its_order() {
    let grid: Grid = "010/191/010".parse().unwrap();
    for (order, row, col) in [("URDL", 0, 1), ("LURD", 1, 0), ("RULD", 1, 2), ("DULR", 2, 1)] {
        let naive = Variant::NAIVE.with_order(order.parse::<Order>().unwrap());
        assert_eq!(naive.meals(&grid).next().unwrap().pos, Pos::new(row, col));
    }
}

#[test]
fn a_full_grid_of_ones_is_399_meals_and_size_28() {
    let mut cells = vec![1; 400];
    cells[0] = 0;
    let grid = Grid::new(20, cells, Pos::new(0, 0)).unwrap();
    let meals: Vec<_> = Variant::FASTEST.meals(&grid).collect();
    assert_eq!((meals.len(), meals[398].size), (399, 28));
}

/// One meal at distance 1, and then a search of the other three cells that finds nothing.
#[test]
fn work_counts_match_a_count_by_hand() {
    let grid: Grid = "91/00".parse().unwrap();
    let expected = [
        ("level-order", 2 + 3, 0, 0),
        ("heap", 2 + 3, 2, 0),
        ("heap-frontier", 2 + 3, 5 + 8, 0),
        ("distance-map", 3 + 3, 0, 0),
        ("naive", 1 + 3, 0, 0),
        // The grid is one word, which is scanned for the step, and to see that no food is left.
        ("bitboard", 0, 0, 1 + 1),
    ];
    for (name, cells, heap, words) in expected {
        let work = Variant::named(name).unwrap().work(&grid);
        let got = (work.cells_visited, work.heap_operations, work.words_scanned);
        assert_eq!(got, (cells, heap, words), "{name}");
    }
}

/// The counts are promised to be the same on every machine. They change only with an algorithm.
#[test]
fn bitboard_work_counts_are_pinned() {
    let work = |(preset, side)| {
        let work = Variant::FASTEST.work(&Recipe::new(preset, side).unwrap().grid(1, 0));
        (work.cells_visited, work.words_scanned)
    };
    let cases = [(Preset::Feast, 20), (Preset::Corridor, 32), (Preset::Sparse, 150)];
    assert_eq!(cases.map(work), [(0, 1636), (0, 4816), (0, 43979)]);
}
