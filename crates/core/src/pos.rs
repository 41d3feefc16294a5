use std::fmt;

/// A cell, as `(row, col)` from 0. Cells sort as the tie rule wants: top first, then left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
pub struct Pos {
    /// Counted from the top.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
}

impl Pos {
    /// The cell at `(row, col)`.
    #[inline]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Every cell of a grid of this side, in reading order.
    pub fn all(side: usize) -> impl Iterator<Item = Self> + Clone {
        (0..side).flat_map(move |row| (0..side).map(move |col| Self::new(row, col)))
    }

    /// The cell that is number `index` in reading order, on a grid of this side.
    #[inline]
    pub const fn from_index(index: usize, side: usize) -> Self {
        Self::new(index / side, index % side)
    }

    /// This cell's number in reading order, on a grid of this side.
    #[inline]
    pub const fn index(self, side: usize) -> usize {
        self.row * side + self.col
    }

    /// The length of the path to `other` when nothing is in the way.
    #[inline]
    pub const fn manhattan(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The next cell in `direction`, unless that is off a grid of this side.
    #[inline]
    pub fn step(self, direction: Direction, side: usize) -> Option<Self> {
        let (down, right) = match direction {
            Direction::Up => (-1, 0),
            Direction::Left => (0, -1),
            Direction::Right => (0, 1),
            Direction::Down => (1, 0),
        };
        // A step off the top or the left wraps to a huge number, so one comparison covers both edges.
        let row = self.row.wrapping_add_signed(down);
        let col = self.col.wrapping_add_signed(right);
        (row < side && col < side).then_some(Self { row, col })
    }

    /// The cells one step away on a grid of this side, in reading order.
    pub fn neighbours(self, side: usize) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(direction, side))
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// One of the four ways to swim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
}

impl Direction {
    /// Up, left, right, down.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    /// `U`, `L`, `R` or `D`.
    pub const fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Down => 'D',
        }
    }
}
