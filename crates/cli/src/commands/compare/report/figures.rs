//! What only `compare` writes: its settings, and shares of wrong answers.

pub(super) use sharklab_words::figures::*;

use crate::words::*;

/// A cell of a table.
pub(super) fn or_none(text: Option<String>) -> String {
    text.unwrap_or_else(|| "-".to_owned())
}

pub(super) fn side(side: Option<usize>) -> String {
    side.map_or(lang().judge_sides().to_owned(), |side| side.to_string())
}

pub(super) fn percent(share: f64) -> String {
    format!("{}%", (share * 1e6).round() / 1e4)
}

/// As in `41.3% ±1.8`. Near 0% or 100% the interval is too lopsided for that, and is given by its ends.
pub(super) fn share(shares: [f64; 3]) -> String {
    let [low, share, high] = shares.map(|share| 100.0 * share);
    let (nearer, farther) = ((share - low).min(high - share), (share - low).max(high - share));
    let decimals = match farther {
        ..0.01 => 4,
        ..0.3 => 2,
        _ => 1,
    };
    if farther > 1.25 * nearer {
        format!("{low:.decimals$}–{high:.decimals$}%")
    } else {
        format!("{share:.decimals$}% ±{farther:.decimals$}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentage_has_no_needless_digit() {
        assert_eq!([0.07, 0.125].map(percent), ["7%", "12.5%"]);
    }

    /// Wilson's interval is 0 to 27.8% for 0 of 10, and 40.4% to 59.6% for 50 of 100.
    #[test]
    fn a_share_has_its_interval() {
        let text = |wrong_answers, grids| {
            let row = sharklab_compare::Row { wrong_answers, grids, ..Default::default() };
            share(row.wrong_share().unwrap())
        };
        assert_eq!(
            [text(0, 10), text(50, 100), text(8, 2000)],
            ["0.0–27.8%", "50.0% ±9.6", "0.2–0.8%"]
        );
    }
}
