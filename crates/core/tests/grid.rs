//! `Grid` refuses what is not a grid.

use sharklab_core::{Grid, GridError, Pos};

#[test]
fn each_kind_of_bad_grid_has_its_error() {
    let origin = Pos::new(0, 0);
    assert_eq!(Grid::new(0, vec![], origin), Err(GridError::Side(0)));
    assert_eq!(Grid::new(10_001, vec![], origin), Err(GridError::Side(10_001)));
    assert_eq!(Grid::new(3, vec![0; 6], origin), Err(GridError::CellCount(6)));
    assert_eq!(Grid::new(2, vec![0, 6, 7, 0], origin), Err(GridError::FishSize(Pos::new(1, 0))));
    for shark in [Pos::new(0, 2), Pos::new(2, 0), Pos::new(0, 1)] {
        assert_eq!(Grid::new(2, vec![0, 1, 0, 0], shark), Err(GridError::Shark(shark)));
    }
}

#[test]
fn only_the_judges_format_and_the_slashed_one_are_parsed() {
    let parsed = |text: &str| text.parse().map(|grid: Grid| grid.compact());
    for text in ["10/69", " 10/69\n", "2\n1 0\n6 9\n", "2\r\n1  0\r\n6 9"] {
        assert_eq!(parsed(text).unwrap(), "10/69");
    }
    for text in ["", "1 0\n6 9", "3\n1 0\n6 9", "2\n10\n69", "100/9", "1O/69", "[[1,0],[6,9]]"] {
        assert_eq!(parsed(text), Err(GridError::Format), "{text:?}");
    }
    assert_eq!(parsed("10/00"), Err(GridError::SharkCount(0)));
    assert_eq!(parsed("90/09"), Err(GridError::SharkCount(2)));
    assert_eq!(parsed("97/00"), Err(GridError::FishSize(Pos::new(0, 1))));
}

#[test]
#[should_panic(expected = "off the grid")]
fn a_column_off_the_grid_does_not_wrap_to_the_next_row() {
    let _ = "90/10".parse::<Grid>().unwrap()[Pos::new(0, 2)];
}

#[test]
fn a_grid_describes_itself() {
    let mut grid: Grid = "120/090/006".parse().unwrap();
    assert_eq!((grid.side(), grid.fish_count()), (3, 3));
    grid.remove_fish(Pos::new(2, 2));
    assert_eq!(format!("{grid:?} {}", grid.shark()), "120/090/000 (1, 1)");
}

#[test]
fn manhattan_distance_adds_both_offsets() {
    assert_eq!(Pos::new(5, 1).manhattan(Pos::new(2, 5)), 7);
}
