//! Shows a hunt, two hunts side by side, or someone's debug dump.
//!
//! A [`Show`] holds all that is drawn, so no format knows the rules. The three picture formats
//! share one layout, which gives a list of shapes; the font is built in.
//!
//! ```
//! use sharklab_core::Grid;
//! use sharklab_render::{Format, Show};
//! use sharklab_variants::Variant;
//!
//! let grid: Grid = "001/000/090".parse()?;
//! let show = Show::hunt("sample 2", ("the rule", Variant::REFERENCE.trace(&grid)))?;
//! assert!(show.render(Format::Svg)?.starts_with(b"<svg"));
//! assert_eq!(show.render(Format::Dump)?, b"0 0 1\n0 0 0\n0 9 0\n\n0 0 9\n0 0 0\n0 0 0\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod format;
mod frontier;
pub mod page;
mod picture;
mod search;
mod show;
mod snapshot;
mod terminal;
mod wording;

pub use error::RenderError;
pub use format::Format;
pub use picture::{Mark, Plot, Scale, Series, can_draw};
pub use show::{LARGEST_DRAWN_SIDE, MAX_FRAMES, Show, check_side};
