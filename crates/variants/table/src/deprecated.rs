//! Superseded items, kept for programs that were written against them.

use std::time::Duration;

use sharklab_core::Grid;
use sharklab_timer::{Duel, race};
use sharklab_words::Lang;

use crate::{Tally, Variant};

/// Seconds over all of a tally's batches.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BatchTimes {
    own: f64,
    reference: f64,
}

impl Tally {
    /// Adds these named grids to each tally, and times them briefly.
    #[deprecated(note = "use `Tally::add`, and time variants with `sharklab_timer`")]
    pub fn add_batch(tallies: &mut [Self], batch: &[(String, Grid)]) {
        for tally in tallies {
            let (variant, before) = (tally.variant, tally.grids);
            let practical =
                || batch.iter().filter(|(_, grid)| variant.is_practical_at(grid.side()));
            for (name, grid) in practical() {
                tally.add(name, grid, variant.answer(grid), Variant::REFERENCE.answer(grid));
            }
            let grids = practical().map(|(_, grid)| grid);
            let mut duels = [Duel::new(&Variant::REFERENCE, &variant, grids)];
            race(&mut duels, Duration::ZERO, |_| true);
            if let Some(timing) = duels[0].timing() {
                let count = (tally.grids - before) as f64;
                tally.batch_times.own += count * timing.challenger_seconds.unwrap_or(0.0);
                tally.batch_times.reference += count * timing.baseline_seconds.unwrap_or(0.0);
            }
        }
    }

    /// Its time over those batches, as a multiple of the reference's.
    #[deprecated(note = "time variants with `sharklab_timer`")]
    pub fn relative_time(&self) -> Option<f64> {
        let BatchTimes { own, reference } = self.batch_times;
        let is_reference = self.variant.name() == Variant::REFERENCE.name();
        (reference > 0.0).then(|| if is_reference { 1.0 } else { own / reference })
    }
}

impl Variant {
    /// How it works, in one line of English.
    #[deprecated(note = "use `describe`")]
    pub fn summary(&self) -> &'static str {
        self.describe(Lang::English)
    }
}
