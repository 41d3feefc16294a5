//! Estimates with their standard errors.

use distrs::StudentsT;

/// A value, and how well it is known.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate {
    pub(crate) value: f64,
    pub(crate) standard_error: f64,
    degrees_of_freedom: f64,
}

impl Estimate {
    /// The mean without the highest and the lowest eighth, with the standard error of Tukey and
    /// McLaughlin (1963). It takes two values or more.
    pub(crate) fn trimmed_mean(mut values: Vec<f64>) -> Self {
        values.sort_by(f64::total_cmp);
        let (count, trimmed) = (values.len(), values.len() / 8);
        let kept = &values[trimmed..count - trimmed];
        let (least, greatest) = (kept[0], kept[kept.len() - 1]);
        let winsorised: Vec<f64> = values.iter().map(|it| it.max(least).min(greatest)).collect();
        let degrees_of_freedom = kept.len() as f64 - 1.0;
        let variance = sum_of_squares(&winsorised) / (kept.len() as f64 * degrees_of_freedom);
        Self { value: mean(kept), standard_error: variance.sqrt(), degrees_of_freedom }
    }

    /// The sum of the first terms over the sum of the second, with the jackknife's standard error:
    /// how far the quotient moves when each pair is left out in turn.
    pub(crate) fn ratio_of_sums(terms: &[(f64, f64)]) -> Self {
        let above: f64 = terms.iter().map(|term| term.0).sum();
        let below: f64 = terms.iter().map(|term| term.1).sum();
        let without_each: Vec<f64> =
            terms.iter().map(|term| (above - term.0) / (below - term.1)).collect();
        let degrees_of_freedom = terms.len() as f64 - 1.0;
        let variance = sum_of_squares(&without_each) * degrees_of_freedom / terms.len() as f64;
        Self { value: above / below, standard_error: variance.sqrt(), degrees_of_freedom }
    }

    /// Half the width of its interval, by Student's t.
    pub(crate) fn margin(self, confidence: f64) -> f64 {
        StudentsT::ppf((1.0 + confidence) / 2.0, self.degrees_of_freedom) * self.standard_error
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Of the deviations from the mean.
fn sum_of_squares(values: &[f64]) -> f64 {
    let mean = mean(values);
    values.iter().map(|value| (value - mean).powi(2)).sum()
}

/// On these values both give the textbook interval of a mean. Its standard error is √(5/3) / 2, and
/// tables give t = 12.924 for three degrees of freedom.
#[test]
fn the_margins_match_a_table() {
    let values = [1.0, 2.0, 3.0, 4.0];
    let ratio = Estimate::ratio_of_sums(&values.map(|value| (value, 1.0)));
    for estimate in [Estimate::trimmed_mean(values.into()), ratio] {
        assert_eq!(estimate.value, 2.5);
        assert!((estimate.margin(0.999) - 12.924 * 0.645_497).abs() < 0.001, "{estimate:?}");
    }
}

/// Winsorised, these are 2, 2, 3, 4, 5, 6, 7, 7, whose squared deviations sum to 30.
#[test]
fn an_outlier_moves_neither_a_trimmed_mean_nor_its_error() {
    let estimate = Estimate::trimmed_mean(vec![900.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]);
    assert_eq!((estimate.value, estimate.standard_error), (4.5, (30.0_f64 / 30.0).sqrt()));
}
