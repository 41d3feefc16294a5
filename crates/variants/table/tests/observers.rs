//! What the teaching searches tell an observer.

use sharklab_core::{Grid, Observer, Pos};
use sharklab_variants::{Variant, Work};

#[test]
fn each_cell_is_reported_with_its_distance() {
    let grid: Grid = "930/030/000".parse().unwrap();
    for name in ["level-order", "heap", "heap-frontier", "distance-map", "naive"] {
        let mut distances = [0; 9];
        for &(pos, distance) in &Variant::named(name).unwrap().trace(&grid).turns[0].reached {
            distances[pos.index(3)] = distance;
        }
        assert_eq!(distances, [0, 0, 6, 1, 0, 5, 2, 3, 4], "{name}");
    }
}

#[test]
fn work_of_another_kind_is_counted() {
    let mut work = Work::default();
    work.other_steps(40);
    work += work;
    assert_eq!((work.other_steps, work.cells_visited), (80, 0));
}

/// The fish at (0, 3) and (1, 0) tie.
#[test]
fn a_trace_holds_the_cells_that_its_own_variant_reached() {
    let grid: Grid = "2901/1000/0000/0000".parse().unwrap();
    let first_turn = |name| Variant::named(name).unwrap().trace(&grid).turns.remove(0);
    let cells = |name| -> Vec<usize> {
        first_turn(name).reached.iter().map(|(pos, _)| pos.index(4)).collect()
    };
    assert_eq!(cells("naive"), [0, 2, 5, 4]);
    assert_eq!(cells("level-order"), [0, 2, 5, 4, 3, 6, 9]);
    assert_eq!(cells("heap-frontier"), [0, 2, 5, 4, 3, 6, 9]);
    assert_eq!(cells("distance-map").len(), 15);

    // Naive never meets the second fish, and bitboard reports no cells at all.
    assert_eq!(first_turn("naive").tied, [Pos::new(1, 0), Pos::new(0, 3)]);
    let bitboard = first_turn("bitboard");
    assert!(bitboard.reached.is_empty() && bitboard.used_words);
    assert_eq!(bitboard.path(), [1, 2, 3].map(|col| Pos::new(0, col)));
}

#[test]
fn a_trace_has_as_many_cells_as_the_work_count() {
    let grid: Grid = "543234/432345/329566/212345/321654/666666".parse().unwrap();
    for variant in Variant::ALL.iter().filter(|variant| variant.has_meals()) {
        let cells: usize = variant.trace(&grid).turns.iter().map(|turn| turn.reached.len()).sum();
        assert_eq!(cells as u64, variant.work(&grid).cells_visited, "{}", variant.name());
    }
}
