use sharklab_words::{Lang, Text, catalogue};

use crate::canvas::Canvas;
use crate::dice::Chance;
use crate::{open, walled};

/// A family of grids, named for what it exercises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// Draws on all the others.
    Mixed,
    /// Every cell drawn evenly from 0–6. The shark often starves at once.
    Uniform,
    /// About 90% full, and the shark clears it.
    Feast,
    /// About 10% full, and the shark clears it if it has the meals to grow.
    Sparse,
    /// Several nearest fish at once, from the first meal on.
    Ties,
    /// Edible fish that can never be reached.
    CutOff,
    /// Paths much longer than the straight line.
    Maze,
    /// One winding passage, swum from end to end.
    Corridor,
}

impl Preset {
    /// Every preset, the default first.
    pub const ALL: &[Self] = &[
        Self::Mixed,
        Self::Uniform,
        Self::Feast,
        Self::Sparse,
        Self::Ties,
        Self::CutOff,
        Self::Maze,
        Self::Corridor,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.texts().0
    }

    /// What it makes, in one line.
    pub fn describe(self, lang: Lang) -> &'static str {
        self.texts().1.get(lang)
    }

    fn texts(self) -> (&'static str, Text) {
        match self {
            Self::Mixed => ("mixed", catalogue::MIXED),
            Self::Uniform => ("uniform", catalogue::UNIFORM),
            Self::Feast => ("feast", catalogue::FEAST),
            Self::Sparse => ("sparse", catalogue::SPARSE),
            Self::Ties => ("ties", catalogue::TIES),
            Self::CutOff => ("cut-off", catalogue::CUT_OFF),
            Self::Maze => ("maze", catalogue::MAZE),
            Self::Corridor => ("corridor", catalogue::CORRIDOR),
        }
    }

    pub(crate) fn paint(self, canvas: &mut Canvas, density: Option<Chance>) {
        let or = |default| density.unwrap_or(default);
        match self {
            Self::Mixed => {
                let blend = if density.is_some() { UNSTRUCTURED } else { BLEND };
                canvas.dice.pick(blend).paint(canvas, density);
            }
            Self::Uniform => open::scatter(canvas, or(Chance::one_in(7).opposite())),
            Self::Feast => open::clearable(canvas, or(Chance::one_in(10).opposite())),
            Self::Sparse => open::clearable(canvas, or(Chance::one_in(10))),
            Self::Ties => open::ties(canvas, or(Chance::one_in(2))),
            Self::CutOff => walled::cut_off(canvas, or(Chance::one_in(6))),
            Self::Maze => walled::maze(canvas, or(Chance::NEVER)),
            Self::Corridor => walled::corridor(canvas, or(Chance::NEVER)),
        }
    }
}

// These two lists are frozen: a change would alter the grid of every seed. `Uniform` is rare
// because the shark eats nothing on a quarter of its grids.
const BLEND: &[Preset] = {
    use Preset::*;
    &[
        Uniform, Feast, Feast, Feast, Feast, Sparse, Sparse, Sparse, Ties, Ties, Ties, Ties,
        CutOff, CutOff, CutOff, Maze, Maze, Maze, Corridor, Corridor,
    ]
};
const UNSTRUCTURED: &[Preset] = &[Preset::Uniform, Preset::Feast, Preset::Sparse];
