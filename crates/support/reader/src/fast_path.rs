//! The fastest path: a whole grid, exactly in the judge's format, among others like it.
//!
//! After its side line, such a grid is nothing but pairs of a digit and a separator. So one loop
//! converts all of it, with no thought for where the rows end:
//!
//! ```text
//!   2⏎  1␣ 0⏎ 0␣ 9⏎  2⏎
//!       1  0  0  9   the next side line shows that the grid has ended
//! ```
//!
//! Anything else, right or wrong, is left to the slower paths.

use sharklab_core::{Grid, LARGEST_FISH, Pos, SHARK, WATER};

/// The side on the first line, and the bytes after that line.
pub(crate) fn side_line(bytes: &[u8]) -> Option<(usize, &[u8])> {
    let value = |digit: &u8| usize::from(digit - b'0');
    match bytes {
        [ones @ b'1'..=b'9', b'\n', rest @ ..] => Some((value(ones), rest)),
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', b'\n', rest @ ..] => {
            Some((10 * value(tens) + value(ones), rest))
        }
        _ => None,
    }
}

/// The grid at the start of `bytes` and its length, if another side line follows it.
pub(crate) fn grid(bytes: &[u8]) -> Option<(Grid, usize)> {
    let (side, rest) = side_line(bytes)?;
    let (text, after) = rest.split_at_checked(2 * side * side)?;
    side_line(after)?;
    if !text.chunks_exact(2 * side).all(|row| row.ends_with(b"\n")) {
        return None;
    }

    let pairs = text.as_chunks::<2>().0;
    let mut cells = vec![WATER; pairs.len()];
    // Sums in place of branches let the compiler vectorise the loop. A side has two digits, so
    // 16 bits hold them. A byte that is no digit comes out above 9.
    let (mut spaces, mut others, mut place_of_other) = (0_u16, 0_u16, 0_u16);
    for ((cell, &pair), place) in cells.iter_mut().zip(pairs).zip(0_u16..) {
        let pair = u16::from_le_bytes(pair) ^ u16::from_le_bytes(*b"0 ");
        let is_other = u16::from(pair & 0xff > u16::from(LARGEST_FISH));
        *cell = pair as u8;
        spaces += u16::from(pair >> 8 == 0);
        others += is_other;
        place_of_other |= is_other * place;
    }
    let shark = usize::from(place_of_other);
    if usize::from(spaces) != side * (side - 1) || others != 1 || cells[shark] != SHARK {
        return None;
    }
    cells[shark] = WATER;
    Some((Grid::from_checked(side, cells, Pos::from_index(shark, side)), bytes.len() - after.len()))
}

/// The slower paths give the same grids, so only these tests notice if this one is not taken.
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_takes_a_plain_grid_of_every_side_with_two_digits() {
        for side in 1..=99 {
            let mut cells: Vec<u8> = (0..side * side).map(|index| (index % 7) as u8).collect();
            cells[side * side - 1] = WATER;
            let expected = Grid::new(side, cells, Pos::new(side - 1, side - 1)).unwrap();
            let text = expected.to_string();
            assert_eq!(grid(format!("{text}20\n").as_bytes()), Some((expected, text.len())));
        }
    }

    #[test]
    fn it_leaves_a_text_with_any_other_byte_to_the_slower_paths() {
        let plain = b"3\n0 1 2\n6 9 6\n3 4 5\n7\n";
        for at in 0..plain.len() {
            for byte in (0..=u8::MAX).filter(|&byte| byte != plain[at]) {
                let mut text = *plain;
                text[at] = byte;
                let is_fish = |byte| (b'0'..=b'6').contains(&byte);
                let is_another_fish = at > 0 && is_fish(plain[at]) && is_fish(byte);
                let is_another_side = plain[at] == b'7' && (b'1'..=b'9').contains(&byte);
                assert_eq!(grid(&text).is_some(), is_another_fish || is_another_side, "{text:?}");
            }
        }
    }
}
