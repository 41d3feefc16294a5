//! Says whether a contestant is faster than a baseline, or that it cannot tell, even on a busy machine.
//!
//! ```text
//!   lap     one contestant does one slice of the tasks, at one placement of its code
//!   round   every contestant does the same slice, in a random order, so a slow spell hits all alike
//!   race    as many rounds as fit, going round the slices and the placements
//! ```
//!
//! The spread between placements, and between slices if the tasks are a sample, gives the interval.
//! The timer knows nothing of grids, and sees time only as the [`Lap`]s that contestants report.
//!
//! ```
//! use std::time::Duration;
//! use sharklab_timer::{Contestant, Lap, Race, Speed};
//!
//! /// Takes this many microseconds for each task.
//! struct Steady(u64);
//!
//! impl Contestant<()> for Steady {
//!     fn lap(&self, tasks: &[&()], _placement: usize) -> Option<Lap> {
//!         Some(Lap::new(Duration::from_micros(self.0 * tasks.len() as u64)))
//!     }
//! }
//!
//! let race = Race { budget: Duration::from_secs(1), is_sample: false };
//! let timings = race.run(&Steady(20), &[&Steady(10)], &[()], |_share_done| true);
//! assert_eq!(timings[0].unwrap().speed, Speed::Faster);
//! ```

mod clock;
mod exponent;
mod layout;
mod race;
mod statistics;
mod timing;

pub use clock::time_of;
pub use exponent::Exponent;
pub use layout::shifted;
pub use race::{Contestant, Lap, PLACEMENTS, Race};
pub use timing::{Doubt, FLOOR, Ratio, Speed, Timing};
