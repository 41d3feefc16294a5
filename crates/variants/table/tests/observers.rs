//! What the teaching searches tell an observer.

use sharklab_core::{Grid, Hunt, Observer, Pos, Search};
use sharklab_distance_map::DistanceMap;
use sharklab_heap::{Heap, HeapFrontier};
use sharklab_level_order::LevelOrder;
use sharklab_naive::{Naive, Order};

struct Distances(Vec<usize>);

impl Observer for Distances {
    fn visit(&mut self, pos: Pos, distance: usize) {
        self.0[pos.index(3)] = distance;
    }
}

fn distances(grid: &Grid, search: impl Search) -> Vec<usize> {
    let mut seen = Distances(vec![0; 9]);
    assert_eq!(Hunt::new(grid, search).next_observed(&mut seen), None);
    seen.0
}

#[test]
fn each_cell_is_reported_with_its_distance() {
    let grid: Grid = "930/030/000".parse().unwrap();
    let reports = [
        distances(&grid, LevelOrder::new(&grid)),
        distances(&grid, Heap::new(&grid)),
        distances(&grid, HeapFrontier::new(&grid)),
        distances(&grid, DistanceMap::new(&grid)),
        distances(&grid, Naive::new(&grid, Order::ULRD)),
    ];
    for report in reports {
        assert_eq!(report, [0, 0, 6, 1, 0, 5, 2, 3, 4]);
    }
}

#[test]
fn work_of_another_kind_is_counted() {
    let mut work = sharklab_variants::Work::default();
    work.other_steps(40);
    work += work;
    assert_eq!((work.other_steps, work.cells_visited), (80, 0));
}

/// The fish at (0, 3) and (1, 0) tie.
#[test]
fn a_trace_holds_the_cells_that_its_own_variant_reached() {
    let grid: Grid = "2901/1000/0000/0000".parse().unwrap();
    let first_turn =
        |name| sharklab_variants::Variant::named(name).unwrap().trace(&grid).turns.remove(0);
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
    for variant in sharklab_variants::Variant::ALL.iter().filter(|variant| variant.has_meals()) {
        let cells: usize = variant.trace(&grid).turns.iter().map(|turn| turn.reached.len()).sum();
        assert_eq!(cells as u64, variant.work(&grid).cells_visited, "{}", variant.name());
    }
}
