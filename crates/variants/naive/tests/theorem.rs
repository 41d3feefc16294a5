//! The three statements of docs/counterexamples.md, each held to the real search on every case.

use sharklab_core::{Grid, Hunt, Pos};
use sharklab_naive::{Naive, Order};

fn first_meal(grid: &Grid, order: Order) -> Option<Pos> {
    Hunt::new(grid, Naive::new(grid, order)).next().map(|meal| meal.pos)
}

/// Spells out every path of one length in dictionary order, and gives the end of the first that
/// arrives at a fish. It uses no queue.
fn end_of_first_path(grid: &Grid, order: Order, path: &mut Vec<Pos>, length: usize) -> Option<Pos> {
    let at = path[path.len() - 1];
    if path.len() > length {
        return (grid[at] == 1).then_some(at);
    }
    for next in
        order.directions().into_iter().filter_map(|direction| at.step(direction, grid.side()))
    {
        if grid[next] <= 2 && !path.contains(&next) {
            path.push(next);
            let end = end_of_first_path(grid, order, path, length);
            path.pop();
            if end.is_some() {
                return end;
            }
        }
    }
    None
}

/// To one search a cell is only water, food or a wall, so these are all the 3×3 grids that there are.
#[test]
fn it_takes_the_fish_whose_shortest_path_is_first_in_the_dictionary() {
    for order in Order::all() {
        for shark in 0..9 {
            for code in 0..3_usize.pow(8) {
                let mut cells: Vec<u8> =
                    (0..8).map(|place| [0, 1, 3][code / 3_usize.pow(place) % 3]).collect();
                cells.insert(shark, 0);
                let grid = Grid::new(3, cells, Pos::from_index(shark, 3)).unwrap();
                let end = |length| end_of_first_path(&grid, order, &mut vec![grid.shark()], length);
                assert_eq!(first_meal(&grid, order), (1..9).find_map(end), "{order} on {grid:?}");
            }
        }
    }
}

const SIDE: usize = 9;
const SHARK: Pos = Pos::new(4, 4);

fn open_water(fish: &[Pos]) -> Grid {
    let cells = Pos::all(SIDE).map(|pos| u8::from(fish.contains(&pos)));
    Grid::new(SIDE, cells.collect(), SHARK).unwrap()
}

/// Every set of cells at one distance from the shark, up to distance 4.
fn ties() -> impl Iterator<Item = Vec<Pos>> {
    (1..=4).flat_map(|distance| {
        let ring: Vec<Pos> =
            Pos::all(SIDE).filter(|pos| pos.manhattan(SHARK) == distance).collect();
        (1..1_usize << ring.len()).map(move |set| {
            (0..ring.len()).filter(|place| set >> place & 1 == 1).map(|place| ring[place]).collect()
        })
    })
}

#[test]
fn in_open_water_ulrd_is_wrong_exactly_as_stated() {
    let (mut all, mut wrong) = (0, 0);
    for fish in ties() {
        let is_above_or_straight_left = |pos: &Pos| *pos < SHARK;
        let below_left = fish.iter().filter(|pos| pos.row > SHARK.row && pos.col < SHARK.col);
        let highest_below_left = below_left.map(|pos| pos.row).min();
        let is_stated_wrong = !fish.iter().any(is_above_or_straight_left)
            && highest_below_left
                .is_some_and(|row| fish.iter().any(|pos| pos.col > SHARK.col && pos.row < row));

        let is_wrong = first_meal(&open_water(&fish), Order::ULRD) != fish.iter().copied().min();
        assert_eq!(is_wrong, is_stated_wrong, "{fish:?}");
        (all, wrong) = (all + 1, wrong + usize::from(is_wrong));
    }
    assert!(all == 69_900 && wrong > 0);
}

#[test]
fn each_order_fails_one_of_the_two_ties_in_the_proof() {
    let (far_left, far_right, below_left) = (Pos::new(4, 2), Pos::new(4, 6), Pos::new(5, 3));
    for order in Order::all() {
        let letters = order.to_string();
        let is_right_on = |fish: [Pos; 2]| first_meal(&open_water(&fish), order) == Some(fish[0]);
        let left_is_first = letters.find('L') < letters.find('R');
        assert_eq!(is_right_on([far_left, far_right]), left_is_first, "{order}");
        assert!(!left_is_first || !is_right_on([far_right, below_left]), "{order}");
    }
}
