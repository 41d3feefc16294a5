#![doc = include_str!("../README.md")]

pub use sharklab_core::{Grid, GridError, Meal, Observer, Pos, Search, Shark, Target};
pub use sharklab_counterexample::wanted::{
    All, Condition, Fact, Found, Listener, Wanted, WantedError,
};
pub use sharklab_counterexample::{Shrunk, Trial, shrink};
pub use sharklab_generator::{Preset, Recipe, RecipeError};
pub use sharklab_reader::{Encoding, ReadError, Reader};
pub use sharklab_variants::{Order, Variant, variant};
