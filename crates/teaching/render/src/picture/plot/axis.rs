//! An axis of values: its range, and round numbers to label it with.

use super::data::Scale;

const MOST_TICKS: usize = 9;
/// A bar that reaches beyond this factor is cut off, or it would squeeze all the values together.
const WIDEST_BAR: f64 = 12.0;

pub(super) struct Axis {
    scale: Scale,
    least: f64,
    most: f64,
}

impl Axis {
    pub(super) fn fitting(scale: Scale, marks: &[[f64; 3]]) -> Self {
        let lows = marks.iter().map(|[low, value, _]| low.max(value / WIDEST_BAR));
        let highs = marks.iter().map(|&[_, value, high]| {
            if scale == Scale::Share { high } else { high.min(value * WIDEST_BAR) }
        });
        let (least, most) = (lows.fold(f64::INFINITY, f64::min), highs.fold(0.0, f64::max));
        let logarithmic = |least: f64, most: f64, least_margin: f64| {
            let margin = (most / least).powf(0.06).max(least_margin);
            Self { scale, least: least / margin, most: most * margin }
        };
        match scale {
            Scale::Ratio => logarithmic(least.min(1.0), most.max(1.0), 1.03),
            // The margin makes room for two round numbers.
            Scale::Seconds | Scale::Count => logarithmic(least, most, 2.5),
            Scale::Share => Self { scale, least: 0.0, most: (most * 1.06).max(0.01) },
        }
    }

    /// From 0 at the least value to 1 at the greatest.
    pub(super) fn position_of(&self, value: f64) -> f64 {
        let position = match self.scale {
            Scale::Share => value / self.most,
            _ => (value / self.least).ln() / (self.most / self.least).ln(),
        };
        position.clamp(0.0, 1.0)
    }

    pub(super) fn ticks(&self) -> Vec<(f64, String)> {
        let is_wide = self.scale != Scale::Share && self.most / self.least > 5.0;
        let values = if is_wide { self.by_decades() } else { self.evenly_spaced() };
        let rounded = |value: f64| (value * 1e6).round() / 1e6;
        let label = |value: f64| match self.scale {
            Scale::Ratio => format!("{}×", rounded(value)),
            Scale::Share => format!("{}%", rounded(100.0 * value)),
            Scale::Seconds => in_units(value * 1e9, &[" ns", " µs", " ms", " s"]),
            Scale::Count => in_units(value, &["", "k", "M", "G"]),
        };
        values.into_iter().map(|value| (value, label(value))).collect()
    }

    fn by_decades(&self) -> Vec<f64> {
        let within = |multiples: &[f64]| -> Vec<f64> {
            round_numbers(multiples)
                .filter(|value| (self.least..=self.most).contains(value))
                .collect()
        };
        let choices = [within(&[1.0, 2.0, 5.0]), within(&[1.0, 3.0])];
        choices
            .into_iter()
            .find(|ticks| ticks.len() <= MOST_TICKS)
            .unwrap_or_else(|| within(&[1.0]))
    }

    fn evenly_spaced(&self) -> Vec<f64> {
        let finest = (self.most - self.least) / (MOST_TICKS - 2) as f64;
        let step = round_numbers(&[1.0, 2.0, 5.0]).find(|&step| step >= finest).unwrap_or(1.0);
        let steps = (self.least / step).ceil() as u32..=(self.most / step) as u32;
        steps.map(|count| f64::from(count) * step).collect()
    }
}

/// A round number, in the largest of these units that fits. Each is a thousand of the one before.
fn in_units(value: f64, units: &[&str]) -> String {
    match units {
        [_, larger @ ..] if value >= 999.5 && !larger.is_empty() => in_units(value / 1e3, larger),
        _ => format!("{}{}", (value * 1e3).round() / 1e3, units[0]),
    }
}

/// These multiples of each power of ten, rising.
fn round_numbers(multiples: &[f64]) -> impl Iterator<Item = f64> {
    (-9..=12)
        .flat_map(move |power| multiples.iter().map(move |multiple| multiple * 10_f64.powi(power)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(scale: Scale, values: &[f64]) -> String {
        let mark = |&value| [value; 3];
        let ticks = Axis::fitting(scale, &values.iter().map(mark).collect::<Vec<_>>()).ticks();
        ticks.into_iter().map(|(_, label)| label).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ticks_are_round_and_a_ratio_axis_holds_one() {
        assert_eq!(labels(Scale::Ratio, &[0.1, 5.0]), "0.1× 0.2× 0.5× 1× 2× 5×");
        assert_eq!(labels(Scale::Ratio, &[1.2]), "1× 1.05× 1.1× 1.15× 1.2×");
        assert_eq!(labels(Scale::Ratio, &[0.05, 3000.0]), "0.1× 1× 10× 100× 1000×");
        assert_eq!(labels(Scale::Share, &[0.41]), "0% 10% 20% 30% 40%");
        assert_eq!(labels(Scale::Seconds, &[2e-7, 0.002]), "100 ns 1 µs 10 µs 100 µs 1 ms");
        assert_eq!(labels(Scale::Count, &[1500.0]), "1k 2k");
    }
}
