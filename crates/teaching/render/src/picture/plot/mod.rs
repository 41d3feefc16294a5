//! Plots of measurements with their intervals, as lines or as sorted charts, in panels that share
//! their axes.

mod axis;
mod data;
mod drawing;
mod panels;

pub use data::{Mark, Plot, Scale, Series};
