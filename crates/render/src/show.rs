use std::ops::{Range, RangeInclusive};

use sharklab_core::text;
use sharklab_mistakes::{Outcome, Parting, Recording};

use crate::frame::Frame;
use crate::{RenderError, check_side, counted};

/// What is to be drawn, in any format.
#[derive(Clone, Debug)]
pub struct Show {
    /// Where the grid came from. It is the user's text, so it is never drawn with the built-in font.
    pub(crate) source: String,
    pub(crate) title: String,
    pub(crate) side: usize,
    pub(crate) is_dump: bool,
    /// One, or two side by side.
    pub(crate) tracks: Vec<Track>,
    /// The frame at which two tracks part.
    pub(crate) parting: Option<usize>,
    /// Why they part, or that they never do.
    pub(crate) story: Vec<String>,
    /// The frames that the user picked.
    picked: Option<Range<usize>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Track {
    pub(crate) label: String,
    pub(crate) frames: Vec<Frame>,
}

impl Track {
    fn of_hunt(name: &str, hunt: &Recording) -> Self {
        let meals = counted(hunt.swims().count(), "meal");
        let label = match hunt.outcome {
            Outcome::Answer(answer) => format!("{name}: {meals}, answer {answer}"),
            Outcome::Hang => format!("{name}: {meals}, then it hangs"),
        };
        Self {
            label,
            frames: (0..hunt.steps.len()).map(|index| Frame::of_step(hunt, index)).collect(),
        }
    }

    /// A track that has ended keeps showing its last frame.
    pub(crate) fn frame(&self, index: usize) -> &Frame {
        &self.frames[index.min(self.frames.len() - 1)]
    }
}

impl Show {
    fn new(source: &str, title: String, side: usize, tracks: Vec<Track>) -> Self {
        let source = text::printable(source);
        Self {
            source,
            title,
            side,
            is_dump: false,
            tracks,
            parting: None,
            story: Vec::new(),
            picked: None,
        }
    }

    /// One hunt, with its name. `source` says where the grid came from.
    pub fn hunt(source: &str, (name, hunt): (&str, &Recording)) -> Result<Self, RenderError> {
        check_side(hunt.side)?;
        let track = Track::of_hunt(name, hunt);
        Ok(Self::new(source, capitalised(&track.label), hunt.side, vec![track]))
    }

    /// Two named hunts of one grid, opening on the meal where they part.
    pub fn versus(
        source: &str,
        first: (&str, &Recording),
        second: (&str, &Recording),
    ) -> Result<Self, RenderError> {
        check_side(first.1.side)?;
        let tracks =
            [first, second].map(|(name, hunt)| Track::of_hunt(&capitalised(name), hunt)).into();
        let (names, side) = (format!("{} and {}", first.0, second.0), first.1.side);
        Ok(match Parting::between(first, second) {
            Some(Parting { step, sentences, .. }) => Self {
                parting: Some(step),
                story: sentences,
                ..Self::new(source, format!("Where {names} part"), side, tracks)
            },
            None => Self {
                story: vec!["They never part on this grid: every meal is the same.".into()],
                ..Self::new(source, capitalised(&format!("{names} agree")), side, tracks)
            },
        })
    }

    /// The frames of a debug dump, each marked with what changed.
    pub fn dump(source: &str, frames: &[text::Frame]) -> Result<Self, RenderError> {
        let side = frames
            .first()
            .ok_or(RenderError::OutOfRange { noun: "frame", first: 1, count: 0 })?
            .side;
        check_side(side)?;
        let label = format!("A dump of {}", counted(frames.len(), "frame"));
        let frames = (0..frames.len()).map(|index| Frame::of_dump(frames, index)).collect();
        Ok(Self {
            is_dump: true,
            ..Self::new(source, label.clone(), side, vec![Track { label, frames }])
        })
    }

    /// Keeps only these meals, or frames of a dump, counted from 1. The end may be past the last.
    pub fn only(self, numbers: RangeInclusive<usize>) -> Result<Self, RenderError> {
        let (first, count) = (*numbers.start(), self.count());
        if numbers.is_empty() || !(1..=count).contains(&first) {
            return Err(RenderError::OutOfRange { noun: self.noun(), first, count });
        }
        let end = if *numbers.end() >= count { self.frame_count() } else { *numbers.end() };
        Ok(Self { picked: Some(first - 1..end), ..self })
    }

    pub(crate) fn noun(&self) -> &'static str {
        if self.is_dump { "frame" } else { "meal" }
    }

    fn frame_count(&self) -> usize {
        self.tracks.iter().map(|track| track.frames.len()).max().unwrap_or(0)
    }

    /// The number of meals, or of frames in a dump. A hunt has one more frame, for its end.
    pub(crate) fn count(&self) -> usize {
        self.frame_count() - usize::from(!self.is_dump)
    }

    /// The frames that a reader can step through.
    pub(crate) fn available(&self) -> Range<usize> {
        self.picked.clone().unwrap_or(0..self.frame_count())
    }

    /// The frames of a format that cannot step back: they open on the parting.
    pub(crate) fn shown(&self) -> Range<usize> {
        self.picked.clone().unwrap_or(self.parting.unwrap_or(0)..self.frame_count())
    }

    /// Says what is left out, if only the frames at `indices` are drawn.
    pub(crate) fn omission(&self, indices: &[usize]) -> Option<String> {
        let (noun, count) = (self.noun(), self.count());
        let numbers: Vec<usize> =
            indices.iter().filter(|&&index| index < count).map(|index| index + 1).collect();
        let kept = match numbers[..] {
            _ if numbers.len() == count => return None,
            [] => "only the end".to_owned(),
            [only] => format!("only {noun} {only} of {count}"),
            [first, .., last] if last - first + 1 == numbers.len() => {
                format!("{noun}s {first} to {last} of {count}")
            }
            _ => format!("{} of the {count} {noun}s, evenly spaced", numbers.len()),
        };
        Some(format!(
            "This shows {kept}. Pick others with {}.",
            if self.is_dump { "frames --frames A..B" } else { "replay --meals A..B" }
        ))
    }
}

/// Names such as `naive` keep their case.
fn capitalised(text: &str) -> String {
    text.strip_prefix("the ").map_or_else(|| text.to_owned(), |rest| format!("The {rest}"))
}
