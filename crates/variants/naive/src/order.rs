use std::fmt;
use std::str::FromStr;

use sharklab_core::Direction;

/// One of the 24 orders in which a search can try the four directions.
///
/// ```
/// use sharklab_naive::Order;
///
/// assert_eq!("drlu".parse::<Order>()?.to_string(), "DRLU");
/// assert!("UULD".parse::<Order>().is_err());
/// assert_eq!(Order::all().count(), 24);
/// # Ok::<(), sharklab_naive::ParseOrderError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order([Direction; 4]);

/// The text was not an [`Order`].
#[derive(Debug)]
pub struct ParseOrderError;

impl fmt::Display for ParseOrderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an order has each of U, L, R and D once, as in ULRD")
    }
}

impl std::error::Error for ParseOrderError {}

impl Order {
    /// Up, left, right, down: the order that looks right.
    pub const ULRD: Self = Self(Direction::ALL);

    /// All 24, starting with [`Self::ULRD`].
    pub fn all() -> impl Iterator<Item = Self> {
        let sequence = |code: usize| [64, 16, 4, 1].map(|place| Direction::ALL[code / place % 4]);
        let has_all = |sequence: &[_; 4]| Direction::ALL.iter().all(|one| sequence.contains(one));
        (0..256).map(sequence).filter(has_all).map(Self)
    }

    /// The directions, in this order.
    #[inline]
    pub fn directions(self) -> [Direction; 4] {
        self.0
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|direction| write!(f, "{}", direction.letter()))
    }
}

impl FromStr for Order {
    type Err = ParseOrderError;

    fn from_str(text: &str) -> Result<Self, ParseOrderError> {
        Self::all()
            .find(|order| order.to_string().eq_ignore_ascii_case(text))
            .ok_or(ParseOrderError)
    }
}
