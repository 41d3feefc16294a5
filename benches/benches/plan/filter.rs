//! Criterion does not share what it reads from the command line. So this program runs itself again
//! with `--list`, and criterion says which benchmarks the filter picks.

use std::env;
use std::process::{self, Command, Stdio};

use anyhow::Result;
use criterion::Criterion;

const IS_LISTING: &str = "SHARKLAB_LISTS_BENCHMARKS";

/// `--list` cannot be given beside these.
fn is_another_mode(word: &str) -> bool {
    word == "--list" || word == "--test" || word.starts_with("--profile-time")
}

/// False if criterion only lists, tests or profiles.
pub(crate) fn is_measuring() -> bool {
    env::args().any(|word| word == "--bench") && !env::args().any(|word| is_another_mode(&word))
}

pub(super) fn picked(names: &[String]) -> Result<Vec<String>> {
    if env::var_os(IS_LISTING).is_some() {
        let mut criterion = Criterion::default().without_plots().configure_from_args();
        for name in names {
            criterion.bench_function(name, |_| {});
        }
        process::exit(0);
    }
    let words: Vec<String> = env::args().collect();
    let kept =
        words.windows(2).filter(|pair| !is_another_mode(&pair[1]) && pair[0] != "--profile-time");
    let listing = Command::new(env::current_exe()?)
        .arg("--list")
        .args(kept.map(|pair| &pair[1]))
        .env(IS_LISTING, "1")
        .stderr(Stdio::inherit())
        .output()?;
    // Criterion has explained a bad flag already.
    if !listing.status.success() {
        process::exit(listing.status.code().unwrap_or(2));
    }
    let listing = String::from_utf8(listing.stdout)?;
    Ok(listing
        .lines()
        .filter_map(|line| line.strip_suffix(": benchmark"))
        .map(str::to_owned)
        .collect())
}
