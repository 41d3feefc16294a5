use std::fmt;
use std::ops::{Index, RangeInclusive};
use std::str::FromStr;

use crate::Pos;

/// An empty cell.
pub const WATER: u8 = 0;
/// Fish have sizes from 1 to this.
pub const LARGEST_FISH: u8 = 6;
/// The digit that marks the shark's starting cell.
pub const SHARK: u8 = 9;
/// The largest side of a [`Grid`].
pub const MAX_SIDE: usize = 10_000;
/// The sides that the original judge allows.
pub const JUDGE_SIDES: RangeInclusive<usize> = 2..=20;

/// A square of water and fish, with one shark. It is valid by construction.
///
/// Indexing gives the size of the fish in a cell, or [`WATER`]; the shark's cell is water.
/// `Display` writes the judge's format, and `FromStr` reads that and the form `902/300/101`.
/// For any other text there is `sharklab-reader`.
///
/// ```
/// use sharklab_core::{Grid, Pos};
///
/// let grid = Grid::new(2, vec![1, 0, 0, 0], Pos::new(1, 1))?;
/// assert_eq!(grid.to_string(), "2\n1 0\n0 9\n");
/// assert!(Grid::new(2, vec![7, 0, 0, 0], Pos::new(1, 1)).is_err());
/// # Ok::<(), sharklab_core::GridError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    side: usize,
    cells: Vec<u8>,
    shark: Pos,
}

/// Why cells or a text are not a [`Grid`].
#[derive(Debug, PartialEq, Eq)]
pub enum GridError {
    /// The side is 0 or above [`MAX_SIDE`].
    Side(usize),
    /// The number of cells is not the side squared.
    CellCount(usize),
    /// A cell holds a number above [`LARGEST_FISH`].
    FishSize(Pos),
    /// The shark is off the grid, or on a fish.
    Shark(Pos),
    /// The text is neither in the judge's format nor a square of digits with `/` between its rows.
    Format,
    /// The text has this many sharks, and not one.
    SharkCount(usize),
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Side(side) => write!(f, "the side is {side}, not from 1 to 10,000"),
            Self::CellCount(cells) => write!(f, "{cells} cells do not fill a grid of this side"),
            Self::FishSize(pos) => write!(f, "the cell at {pos} is not 0–6"),
            Self::Shark(pos) => write!(f, "the shark at {pos} is not on a cell of water"),
            Self::Format => {
                write!(f, "expected a grid in the judge's format, or as in 902/300/101")
            }
            Self::SharkCount(sharks) => write!(f, "there are {sharks} sharks, not 1"),
        }
    }
}

impl std::error::Error for GridError {}

impl Grid {
    /// Builds a grid from its cells in reading order. The shark's cell must be [`WATER`].
    pub fn new(side: usize, cells: Vec<u8>, shark: Pos) -> Result<Self, GridError> {
        if !(1..=MAX_SIDE).contains(&side) {
            return Err(GridError::Side(side));
        }
        if cells.len() != side * side {
            return Err(GridError::CellCount(cells.len()));
        }
        if let Some(index) = cells.iter().position(|&cell| cell > LARGEST_FISH) {
            return Err(GridError::FishSize(Pos::from_index(index, side)));
        }
        if shark.row >= side || shark.col >= side || cells[shark.index(side)] != WATER {
            return Err(GridError::Shark(shark));
        }
        Ok(Self { side, cells, shark })
    }

    /// Only for the reader, which has checked each cell. A second check slows it by a sixth.
    #[doc(hidden)]
    #[inline]
    pub fn from_checked(side: usize, cells: Vec<u8>, shark: Pos) -> Self {
        Self { side, cells, shark }
    }

    /// The number of rows, and of columns.
    #[inline]
    pub fn side(&self) -> usize {
        self.side
    }

    /// Where the shark starts.
    #[inline]
    pub fn shark(&self) -> Pos {
        self.shark
    }

    /// Every cell in reading order, the shark's as [`WATER`].
    #[inline]
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// How many cells hold a fish.
    pub fn fish_count(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell != WATER).count()
    }

    /// Turns a cell into water.
    #[inline]
    #[track_caller]
    pub fn remove_fish(&mut self, pos: Pos) {
        let index = self.index_of(pos);
        self.cells[index] = WATER;
    }

    /// The rows as they are written, with the shark as [`SHARK`].
    pub fn rows(&self) -> impl Iterator<Item = Vec<u8>> + '_ {
        self.cells.chunks(self.side).enumerate().map(|(row, cells)| {
            let mut digits = cells.to_vec();
            if row == self.shark.row {
                digits[self.shark.col] = SHARK;
            }
            digits
        })
    }

    /// The grid on one line, as in `902/300/101`.
    pub fn compact(&self) -> String {
        let packed = |row: Vec<u8>| row.into_iter().map(digit).collect::<String>();
        self.rows().map(packed).collect::<Vec<_>>().join("/")
    }

    #[inline]
    #[track_caller]
    fn index_of(&self, pos: Pos) -> usize {
        assert!(pos.col < self.side, "the column is off the grid");
        pos.index(self.side)
    }
}

fn digit(cell: u8) -> char {
    char::from(b'0' + cell)
}

impl Index<Pos> for Grid {
    type Output = u8;

    #[inline]
    fn index(&self, pos: Pos) -> &u8 {
        &self.cells[self.index_of(pos)]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.side)?;
        let mut line = vec![b' '; 2 * self.side];
        line[2 * self.side - 1] = b'\n';
        for (row, cells) in self.cells.chunks(self.side).enumerate() {
            for ([digit, _], cell) in line.as_chunks_mut().0.iter_mut().zip(cells) {
                *digit = b'0' + cell;
            }
            if row == self.shark.row {
                line[2 * self.shark.col] = b'0' + SHARK;
            }
            f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let rows = rows_of_digits(text.trim()).ok_or(GridError::Format)?;
        let (side, mut cells) = (rows.len(), rows.concat());
        if rows.iter().any(|row| row.len() != side) {
            return Err(GridError::Format);
        }
        let sharks: Vec<usize> = (0..cells.len()).filter(|&index| cells[index] == SHARK).collect();
        let [shark] = sharks[..] else { return Err(GridError::SharkCount(sharks.len())) };
        cells[shark] = WATER;
        Self::new(side, cells, Pos::from_index(shark, side))
    }
}

/// The rows of a text in the judge's format, or in the slashed one.
fn rows_of_digits(text: &str) -> Option<Vec<Vec<u8>>> {
    let cell = |word: &[u8]| match word {
        [digit @ b'0'..=b'9'] => Some(digit - b'0'),
        _ => None,
    };
    let Some((side, rest)) = text.split_once('\n') else {
        return text.split('/').map(|row| row.as_bytes().chunks(1).map(cell).collect()).collect();
    };
    let row = |line: &str| line.split_whitespace().map(|word| cell(word.as_bytes())).collect();
    let rows: Vec<Vec<u8>> = rest.lines().map(row).collect::<Option<_>>()?;
    (side.trim().parse() == Ok(rows.len())).then_some(rows)
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.compact())
    }
}
