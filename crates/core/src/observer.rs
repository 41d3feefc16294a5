use crate::Pos;

/// What a search keeps its waiting cells in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontier {
    /// First in, first out.
    Queue,
    /// One list for the cells at this distance, and one for those at the next.
    Levels,
    /// The least (distance, row, col) comes out first.
    Heap,
    /// A queue, with the edible fish that it meets also collected in a heap.
    QueueAndHeap,
}

/// Watches a search: for counting its work, or for showing the order in which it meets cells.
///
/// The observer is a type parameter, and `()` does nothing, so an unwatched search pays nothing.
pub trait Observer {
    /// False only for `()`. A search that picks its code by processor takes the portable path when
    /// it is watched, so that the counts are the same everywhere.
    const WATCHING: bool = true;

    /// The search has reached a cell for the first time, `distance` steps from the shark.
    fn visit(&mut self, _pos: Pos, _distance: usize) {}

    /// The search has taken a cell out of its frontier. The visits that follow are made from there.
    fn pop(&mut self, _pos: Pos, _frontier: Frontier) {}

    /// The search has pushed to a heap, or popped from one.
    fn heap_operation(&mut self) {}

    /// The search has built or examined this many words of a bit matrix.
    fn scan_words(&mut self, _count: usize) {}

    /// The search has taken this many steps of any other kind, such as looking at a list's entries.
    fn other_steps(&mut self, _count: usize) {}
}

impl Observer for () {
    const WATCHING: bool = false;
}
