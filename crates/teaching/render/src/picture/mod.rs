//! SVG, PNG and GIF: a `storyboard` or a `film` puts `panel`s on a `sheet`. That gives a `scene`, which
//! each format then encodes.

mod animation;
mod film;
mod font;
mod legend;
mod palette;
mod panel;
mod plot;
mod raster;
mod scene;
mod sheet;
mod storyboard;
mod symbols;
mod vector;

pub(crate) use animation::gif;
pub use font::can_draw;
pub use plot::{Mark, Plot, Scale, Series};
pub(crate) use storyboard::{png, svg};
