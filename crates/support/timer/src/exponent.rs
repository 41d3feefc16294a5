//! How a cost grows with a size.

use serde::{Deserialize, Serialize};

use crate::statistics::Estimate;

const CONFIDENCE: f64 = 0.95;

/// The `k` for which a cost is most nearly `c × size^k`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Exponent {
    /// The estimate.
    pub value: f64,
    /// Its 95% interval.
    pub interval: [f64; 2],
}

impl Exponent {
    /// From the costs at two sizes, which were measured in the same passes, and in at least two.
    /// Each pass gives a slope on logarithmic axes, and their spread gives the interval.
    pub fn between(small: (f64, &[f64]), large: (f64, &[f64])) -> Option<Self> {
        let slope =
            |(at_small, at_large): (&f64, &f64)| (at_large / at_small).log(large.0 / small.0);
        let slopes: Vec<f64> = small.1.iter().zip(large.1).map(slope).collect();
        if slopes.len() < 2 || !slopes.iter().all(|slope| slope.is_finite()) {
            return None;
        }
        let mean = Estimate::trimmed_mean(slopes);
        let (value, margin) = (mean.value, mean.margin(CONFIDENCE));
        Some(Self { value, interval: [value - margin, value + margin] })
    }
}

/// The slopes are 2, 3 and 4, whose standard error is 1/√3. Tables give t = 4.303 for two degrees of
/// freedom.
#[test]
fn the_exponent_and_its_interval_match_a_calculation_by_hand() {
    let exponent = Exponent::between((8.0, &[1.0, 1.0, 2.0]), (16.0, &[4.0, 8.0, 32.0])).unwrap();
    assert!((exponent.value - 3.0).abs() < 1e-9);
    assert!((exponent.interval[1] - 3.0 - 4.303 / 3.0_f64.sqrt()).abs() < 0.001);
    assert_eq!(Exponent::between((8.0, &[0.0, 1.0]), (16.0, &[5.0, 5.0])), None);
}
