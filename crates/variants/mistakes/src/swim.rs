use sharklab_core::{Grid, JUDGE_SIDES, LARGEST_FISH, Pos, WATER};

/// The longest swim that [`one_swim`] can lay out within the judge's limits.
pub const LONGEST_PLAIN_SWIM: usize = 209;

/// A judge-valid grid whose whole hunt is one swim of `length` steps along a winding corridor.
///
/// ```
/// assert_eq!(sharklab_mistakes::one_swim(5).unwrap().compact(), "900/660/610");
/// ```
pub fn one_swim(length: usize) -> Option<Grid> {
    let lanes = |side: usize| {
        (0..side).flat_map(move |row| {
            // Even rows are whole lanes, and odd rows hold only the turn.
            let cols = if row % 2 == 0 { 0..side } else { side - 1..side };
            cols.map(move |col| Pos::new(row, if row % 4 < 2 { col } else { side - 1 - col }))
        })
    };
    let (side, fish) =
        JUDGE_SIDES.into_iter().find_map(|side| Some((side, lanes(side).nth(length)?)))?;
    let mut cells = vec![LARGEST_FISH; side * side];
    for pos in lanes(side).take(length) {
        cells[pos.index(side)] = WATER;
    }
    cells[fish.index(side)] = 1;
    Grid::new(side, cells, Pos::new(0, 0)).ok()
}
