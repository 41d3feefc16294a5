use std::ops::{Range, RangeInclusive};

use sharklab_reader::{Frame, printable};
use sharklab_trace::Trace;
use sharklab_words::Lang;

use crate::error::RenderError;
use crate::snapshot::Snapshot;

/// The largest side that is drawn. Beyond it, digits are too small to read.
pub const LARGEST_DRAWN_SIDE: usize = 40;
/// The most frames of a debug dump that are drawn.
pub const MAX_FRAMES: usize = 5000;

/// Refuses a grid that is too large, before its hunt is recorded.
pub fn check_side(side: usize) -> Result<(), RenderError> {
    if side > LARGEST_DRAWN_SIDE { Err(RenderError::TooLarge(side)) } else { Ok(()) }
}

/// What is to be drawn, in any format and any language.
#[derive(Clone, Debug, Default)]
pub struct Show {
    /// Where the grid came from. It is the user's text, so it is never drawn with the built-in font.
    pub(crate) source: String,
    pub(crate) side: usize,
    /// One, or two side by side.
    pub(crate) tracks: Vec<Track>,
    pub(crate) lang: Lang,
    /// Tells the reader how to see the meals or frames that are left out.
    pub hint: Option<String>,
    /// Replaces the usual title.
    pub title: Option<String>,
    /// A sentence under the title.
    pub note: Option<String>,
    pub(crate) twin: Option<Snapshot>,
    /// A sentence on why the hunts part.
    pub reason: Option<String>,
    pub(crate) is_pop_by_pop: bool,
    /// The snapshots that the user picked.
    picked: Option<Range<usize>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Track {
    /// The hunt's name. It is empty for a dump.
    pub(crate) name: String,
    /// `None` for a dump.
    pub(crate) hunt: Option<Trace>,
    pub(crate) snapshots: Vec<Snapshot>,
}

impl Track {
    fn of_hunt((name, hunt): (&str, Trace)) -> Self {
        let snapshots =
            (0..hunt.turns.len()).map(|index| Snapshot::of_turn(&hunt, index)).collect();
        Self { name: name.to_owned(), hunt: Some(hunt), snapshots }
    }

    /// A track that has ended keeps showing its last snapshot.
    pub(crate) fn snapshot(&self, index: usize) -> &Snapshot {
        &self.snapshots[index.min(self.snapshots.len() - 1)]
    }
}

impl Show {
    fn new(source: &str, side: usize, tracks: Vec<Track>) -> Self {
        Self { source: printable(source), side, tracks, ..Self::default() }
    }

    /// One hunt, with its name. `source` says where the grid came from.
    pub fn hunt(source: &str, hunt: (&str, Trace)) -> Result<Self, RenderError> {
        check_side(hunt.1.side)?;
        Ok(Self::new(source, hunt.1.side, vec![Track::of_hunt(hunt)]))
    }

    /// Two named hunts of one grid, opening on the meal where they part.
    pub fn versus(
        source: &str,
        first: (&str, Trace),
        second: (&str, Trace),
    ) -> Result<Self, RenderError> {
        let mut show = Self::hunt(source, first)?;
        show.tracks.push(Track::of_hunt(second));
        Ok(show)
    }

    /// The frames of a debug dump, each marked with what changed.
    pub fn dump(source: &str, frames: &[Frame]) -> Result<Self, RenderError> {
        let side = frames.first().ok_or(RenderError::NoSuchFrame(1, 0))?.side;
        check_side(side)?;
        let snapshots = (0..frames.len()).map(|index| Snapshot::of_dump(frames, index)).collect();
        Ok(Self::new(source, side, vec![Track { name: String::new(), hunt: None, snapshots }]))
    }

    /// Keeps only these meals, or frames of a dump, counted from 1. The end may be past the last.
    pub fn only(self, numbers: RangeInclusive<usize>) -> Result<Self, RenderError> {
        let (first, count) = (*numbers.start(), self.count());
        if numbers.is_empty() || !(1..=count).contains(&first) {
            let error =
                if self.is_dump() { RenderError::NoSuchFrame } else { RenderError::NoSuchMeal };
            return Err(error(first, count));
        }
        let end = if *numbers.end() >= count { self.snapshot_count() } else { *numbers.end() };
        Ok(Self { picked: Some(first - 1..end), ..self })
    }

    /// Sets the language of its words, which is otherwise English.
    pub fn in_language(self, lang: Lang) -> Self {
        Self { lang, ..self }
    }

    /// Makes the terminal, the GIF and the page start with every pop of the first search shown.
    pub fn pop_by_pop(self) -> Self {
        Self { is_pop_by_pop: true, ..self }
    }

    /// Adds the grid of this hunt as one that a program gets right, with its differences marked.
    /// It is left out unless it has the same side.
    pub fn with_twin(self, hunt: &Trace) -> Self {
        let twin =
            (hunt.side == self.side).then(|| Snapshot::of_twin(hunt, self.tracks[0].snapshot(0)));
        Self { twin, ..self }
    }

    /// Whether it shows the frames of a dump, and not the meals of a hunt.
    pub fn is_dump(&self) -> bool {
        self.tracks[0].hunt.is_none()
    }

    /// The snapshot at which two tracks part.
    pub(crate) fn parting_index(&self) -> Option<usize> {
        let [first, second] = &self.tracks[..] else { return None };
        first.hunt.as_ref()?.first_difference(second.hunt.as_ref()?)
    }

    /// The most pops that any track makes for this snapshot.
    pub(crate) fn pop_count(&self, index: usize) -> usize {
        self.tracks.iter().map(|track| track.snapshot(index).search.pops).max().unwrap_or(0)
    }

    fn snapshot_count(&self) -> usize {
        self.tracks.iter().map(|track| track.snapshots.len()).max().unwrap_or(0)
    }

    /// The number of meals, or of frames in a dump. A hunt has one more snapshot, for its end.
    pub(crate) fn count(&self) -> usize {
        self.snapshot_count() - usize::from(!self.is_dump())
    }

    /// The snapshots that a reader can step through.
    pub(crate) fn available(&self) -> Range<usize> {
        self.picked.clone().unwrap_or(0..self.snapshot_count())
    }

    /// The snapshots of a format that cannot step back: they open on the parting.
    pub(crate) fn shown(&self) -> Range<usize> {
        self.picked.clone().unwrap_or(self.parting_index().unwrap_or(0)..self.snapshot_count())
    }
}
