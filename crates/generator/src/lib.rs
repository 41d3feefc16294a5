//! Seeded random grids, in presets named for what they exercise.
//!
//! The same recipe, seed and index give the same grid on every platform and in every release.

mod canvas;
mod dice;
mod layout;
mod open;
mod preset;
mod walled;

pub use dice::Dice;
pub use layout::Layout;
pub use preset::Preset;

use std::fmt;
use std::ops::RangeInclusive;

use canvas::Canvas;
use dice::Chance;
use sharklab_core::{Grid, MAX_SIDE};
use sharklab_words::Lang;

/// What kind of grid to make.
#[derive(Clone, Debug)]
pub struct Recipe {
    preset: Preset,
    sides: RangeInclusive<usize>,
    density: Option<Chance>,
}

/// Why there is no such [`Recipe`].
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecipeError {
    /// A side is out of range.
    Side,
    /// The density is out of range.
    Density,
}

impl fmt::Display for RecipeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Side => Lang::English.side_out_of_range(),
            Self::Density => Lang::English.bad_density(),
        })
    }
}

impl std::error::Error for RecipeError {}

impl Recipe {
    /// Grids of one side.
    pub fn new(preset: Preset, side: usize) -> Result<Self, RecipeError> {
        Self::with_sides(preset, side..=side)
    }

    /// Grids whose side goes round this range as the index rises.
    pub fn with_sides(preset: Preset, sides: RangeInclusive<usize>) -> Result<Self, RecipeError> {
        if sides.is_empty() || *sides.start() == 0 || *sides.end() > MAX_SIDE {
            return Err(RecipeError::Side);
        }
        Ok(Self { preset, sides, density: None })
    }

    /// The same kind of grid at another side.
    pub fn at_side(self, side: usize) -> Result<Self, RecipeError> {
        Ok(Self { density: self.density, ..Self::new(self.preset, side)? })
    }

    /// Sets the share, from 0 to 1, of cells that hold a fish, among those that the preset's own
    /// structure leaves free. [`Preset::Mixed`] then draws only on presets with no structure.
    pub fn with_density(self, density: f64) -> Result<Self, RecipeError> {
        let density = Chance::from_share(density).ok_or(RecipeError::Density)?;
        Ok(Self { density: Some(density), ..self })
    }

    /// Grid number `index` of this seed. It does not depend on the grids before it.
    pub fn grid(&self, seed: u64, index: u64) -> Grid {
        let side_count = (self.sides.end() - self.sides.start() + 1) as u64;
        let side = self.sides.start() + (index % side_count) as usize;
        let mut canvas = Canvas::new(side, Dice::new(seed, index));
        if side > 1 {
            self.preset.paint(&mut canvas, self.density);
        }
        canvas.finish()
    }
}
