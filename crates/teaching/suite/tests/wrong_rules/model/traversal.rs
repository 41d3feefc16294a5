//! The orders in which programs meet the fish of one level.

use sharklab_mistakes::Order;

use super::hunt::Fish;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Traversal {
    /// As a queue takes them in, which is also how it gives them out.
    Queue(Order),
    /// As a list of what the queue met is read from its end.
    QueueBackwards(Order),
    /// As they are pushed, when each level is popped from its end.
    Stack(Order),
    /// As they are pushed, when a heap pops the least (distance, row, col).
    Heap(Order),
    /// As two loops over a map of distances come to them.
    Scan { by_columns: bool, upwards: bool, leftwards: bool },
}

impl Traversal {
    pub(crate) const PLAIN: Self = Self::Queue(Order::ULRD);

    /// Four kinds of search in 24 direction orders each, and eight scans.
    pub(crate) fn all() -> Vec<Self> {
        let searches = [Self::Queue, Self::QueueBackwards, Self::Stack, Self::Heap];
        let mut all: Vec<Self> =
            searches.iter().flat_map(|search| Order::all().map(search)).collect();
        for by_columns in [false, true] {
            for upwards in [false, true] {
                for leftwards in [false, true] {
                    all.push(Self::Scan { by_columns, upwards, leftwards });
                }
            }
        }
        all
    }

    /// The order in which its search tries the directions.
    pub(crate) fn order(self) -> Order {
        match self {
            Self::Queue(order)
            | Self::QueueBackwards(order)
            | Self::Stack(order)
            | Self::Heap(order) => order,
            Self::Scan { .. } => Order::ULRD,
        }
    }

    /// Puts a level's cells in the order in which they are popped.
    pub(crate) fn arrange_level<Cell: Ord>(self, level: &mut [Cell]) {
        match self {
            Self::Stack(_) => level.reverse(),
            Self::Heap(_) => level.sort_unstable(),
            _ => {}
        }
    }

    /// Puts the fish that the search pushed in the order in which they are compared.
    pub(crate) fn arrange_fish(self, fish: &mut [Fish]) {
        match self {
            Self::QueueBackwards(_) => fish.reverse(),
            Self::Scan { by_columns, upwards, leftwards } => fish.sort_by_key(|fish| {
                let row = if upwards { -fish.row } else { fish.row };
                let col = if leftwards { -fish.col } else { fish.col };
                if by_columns { (col, row) } else { (row, col) }
            }),
            _ => {}
        }
    }
}
