#![doc = include_str!("../README.md")]

pub use sharklab_compare::verify::{Coverage, MoreGrids, Verification, verify_with};
pub use sharklab_compare::{
    Budget, Comparison, Curve, Doubling, Doubt, Examined, Exponent, Finding, GridId, Grown,
    HeapUsage, Host, Options, Point, Ratio, Row, Simulated, Speed, Stop, Test, Timing, Trend,
    compare, growth, verify,
};
pub use sharklab_core::{
    Direction, Frontier, Grid, GridError, Hunt, LARGEST_FISH, Meal, Observer, Pos, Search, Shark,
    Target, Visited, WATER,
};
pub use sharklab_counterexample::wanted::{
    All, Condition, Fact, Found, Listener, Wanted, WantedError,
};
pub use sharklab_counterexample::{Shrunk, Subject, Trial, shrink};
pub use sharklab_generator::{Preset, Recipe, RecipeError};
pub use sharklab_reader::{Encoding, ReadError, Reader};
pub use sharklab_variants::{
    Failure, Order, Panic, Role, Solved, Solver, Variant, Work, WrongMeal, variant,
};
