//! The problem solved a second time, sharing no code with the hunt loop or with any search.

/// `(row, col, distance, clock, size after the meal)`.
pub(crate) type Meal = (usize, usize, usize, u64, u32);

pub(crate) fn meals(mut rows: Vec<Vec<u8>>, mut size: u32, eaten: u32) -> Vec<Meal> {
    let side = rows.len();
    let start = rows.iter().flatten().position(|&digit| digit == 9).unwrap();
    let (mut row, mut col) = (start / side, start % side);
    rows[row][col] = 0;
    let (mut until_growth, mut clock) = (size - eaten, 0);
    let mut meals = Vec::new();
    while let Some((distance, fish_row, fish_col)) = nearest(&rows, (row, col), size) {
        (row, col) = (fish_row, fish_col);
        rows[row][col] = 0;
        clock += distance as u64;
        until_growth -= 1;
        if until_growth == 0 {
            size += 1;
            until_growth = size;
        }
        meals.push((row, col, distance, clock, size));
    }
    meals
}

/// Grows a sorted set of the cells at each distance. Neighbours of the cells at distance d are at
/// d − 1 or d + 1, so the last two sets are all the memory that it needs.
fn nearest(rows: &[Vec<u8>], from: (usize, usize), size: u32) -> Option<(usize, usize, usize)> {
    let at = |(row, col): (usize, usize)| Some(u32::from(*rows.get(row)?.get(col)?));
    let (mut before, mut ring) = (Vec::new(), vec![from]);
    for distance in 1.. {
        let mut next: Vec<(usize, usize)> = ring
            .iter()
            .flat_map(|&(r, c)| {
                [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))]
            })
            .filter(|&cell| at(cell).is_some_and(|fish| fish <= size))
            .filter(|cell| before.binary_search(cell).is_err())
            .collect();
        next.sort_unstable();
        next.dedup();
        if let Some(&(row, col)) = next.iter().find(|&&cell| (1..size).contains(&at(cell).unwrap()))
        {
            return Some((distance, row, col));
        }
        if next.is_empty() {
            break;
        }
        before = std::mem::replace(&mut ring, next);
    }
    None
}
