//! One search, with the pops at which each cell joins and leaves the frontier. Every format reads
//! any moment off that, so only this module knows how a frontier works.

use serde::{Serialize, Serializer};
use sharklab_core::{Frontier, Pos};
use sharklab_trace::Turn;

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Search {
    /// The shark's cell and then all others, in the order in which they are popped, or would be.
    pub(crate) reached: Vec<Stay>,
    pub(crate) pops: usize,
    /// The parts of the frontier, if any pop was reported.
    pub(crate) rows: Vec<Row>,
}

/// A cell waits from when `joins` pops are done until `leaves` are.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stay {
    pub(crate) cell: usize,
    pub(crate) distance: usize,
    pub(crate) joins: usize,
    pub(crate) leaves: usize,
}

impl Serialize for Stay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.cell, self.distance, self.joins, self.leaves].serialize(serializer)
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Row {
    pub(crate) name: RowName,
    /// `None` for all the reached cells, which would otherwise take half of a page.
    pub(crate) stays: Option<Vec<Stay>>,
}

/// A page looks each up among the phrases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RowName {
    Queue,
    Heap,
    ThisLevel,
    NextLevelList,
}

impl Search {
    pub(crate) fn new(turn: &Turn, side: usize) -> Self {
        let pops = turn.pops.len().min(turn.reached.len() + 1);
        let mut reached = in_order_of_pops(turn, side);
        let eaten_on_sight = turn.swim.filter(|swim| turn.stops_on_sight_of(swim.to));
        for (place, stay) in reached.iter_mut().enumerate() {
            let is_eaten = eaten_on_sight.is_some_and(|swim| swim.to.index(side) == stay.cell);
            stay.leaves = if is_eaten { stay.joins } else { place + 1 };
        }
        let whole = |name| Row { name, stays: None };
        let rows = match turn.frontier {
            None => Vec::new(),
            Some(Frontier::Heap) => vec![whole(RowName::Heap)],
            Some(Frontier::Levels) => two_levels(&reached),
            Some(Frontier::QueueAndHeap) => {
                vec![whole(RowName::Queue), heap_of_fish(&reached, turn)]
            }
            Some(Frontier::Queue) => vec![whole(RowName::Queue)],
        };
        Self { reached, pops, rows }
    }

    /// Without the shark's own.
    pub(crate) fn cells(&self) -> impl Iterator<Item = &Stay> {
        self.reached.iter().skip(1)
    }

    /// The cell from which each reached cell was entered, and that cell.
    pub(crate) fn arrows(&self) -> impl Iterator<Item = (usize, usize)> {
        let entered = self.cells().filter(|_| self.pops > 0);
        entered.filter_map(|stay| Some((self.reached.get(stay.joins - 1)?.cell, stay.cell)))
    }
}

fn in_order_of_pops(turn: &Turn, side: usize) -> Vec<Stay> {
    let stay =
        |pos: Pos, distance, joins| Stay { cell: pos.index(side), distance, joins, leaves: 0 };
    let mut line = vec![stay(turn.shark, 0, 0)];
    for (index, &(pos, distance)) in turn.reached.iter().enumerate() {
        let pops_done = turn.pops.partition_point(|&(_, before)| before <= index);
        line.push(stay(pos, distance, pops_done.clamp(1, index + 1)));
    }
    if turn.frontier == Some(Frontier::Heap) {
        line.sort_by_key(|stay| (stay.distance, stay.cell));
    }
    let mut place = vec![usize::MAX; side * side];
    for (number, (pos, _)) in turn.pops.iter().enumerate() {
        place[pos.index(side)] = number;
    }
    line[1..].sort_by_key(|stay| place[stay.cell]);
    line
}

/// The next level becomes this one when the first of its cells is popped.
fn two_levels(reached: &[Stay]) -> Vec<Row> {
    let (mut this, mut next) = (vec![reached[0]], Vec::new());
    for level in reached[1..].chunk_by(|a, b| a.distance == b.distance) {
        let swap = level[0].leaves;
        this.extend(level.iter().map(|&stay| Stay { joins: swap, ..stay }));
        next.extend(level.iter().map(|&stay| Stay { leaves: swap, ..stay }));
    }
    vec![
        Row { name: RowName::ThisLevel, stays: Some(this) },
        Row { name: RowName::NextLevelList, stays: Some(next) },
    ]
}

/// They stay until the search is over.
fn heap_of_fish(reached: &[Stay], turn: &Turn) -> Row {
    let fish = reached.iter().filter(|stay| turn.edible[usize::from(turn.cells[stay.cell])]);
    let mut stays: Vec<Stay> =
        fish.map(|&stay| Stay { leaves: reached.len() + 1, ..stay }).collect();
    stays.sort_by_key(|stay| (stay.distance, stay.cell));
    Row { name: RowName::Heap, stays: Some(stays) }
}
