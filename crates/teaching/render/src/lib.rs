//! Shows a hunt, two hunts side by side, or someone's debug dump.
//!
//! A [`Show`] holds all that is drawn, so no format knows the rules. The three picture formats
//! share one layout, which gives a list of shapes; the font is built in.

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
