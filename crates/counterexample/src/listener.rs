/// Is told how a long job is going, and can end it. `()` does neither.
///
/// A job calls only the methods that apply to it. `Stage` is what a job of several stages says of each.
pub trait Listener<Stage = ()>: Sync {
    /// A stage begins, and the count of grids starts again.
    fn stage_began(&self, _stage: Stage) {}

    /// This many more grids have been tried.
    fn tried(&self, _grids: u64) {}

    /// This share of a search is done. `best` is the greatest value so far, if one is maximised.
    fn progress(&self, _share: f64, _best: Option<u64>) {}

    /// Once this is true, a search or a comparison ends with what it has.
    fn is_interrupted(&self) -> bool {
        false
    }
}

impl<Stage> Listener<Stage> for () {}
