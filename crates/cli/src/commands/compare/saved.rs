//! A saved run: the lines that `--json` writes and `--from` reads.
//!
//! Only the keys of a [`Line`] are read back. The documented keys beside them are derived from
//! those. Every later release must open these files, as it does those in `fixtures/runs`.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Deserializer, Value};
use sharklab_reader::printable;

use super::measure::Growth;
use super::origin::{Origin, without_home};
use super::report;
use super::results::Results;
use super::setting::Setting;
use crate::encoding::encoding;
use crate::input::Input;
use crate::words::*;

#[derive(Deserialize, Serialize)]
pub(super) struct Line {
    pub(super) run: Origin,
    /// Counted from 1.
    pub(super) line: usize,
    /// How many the whole run has, so that a lost line is noticed.
    pub(super) lines: usize,
    pub(super) saved: Measured,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Measured {
    Comparison(Results),
    Growth(Growth),
}

impl Line {
    /// It is all ASCII, since `>` in Windows PowerShell garbles other letters.
    pub(super) fn json(&self) -> Result<String> {
        let mut json = match &self.saved {
            Measured::Comparison(results) => report::json(results),
            Measured::Growth(growth) => report::growth::json(growth),
        };
        for (key, value) in serde_json::to_value(self)?.as_object_mut().into_iter().flatten() {
            json[key] = value.take();
        }
        let escaped = |unit: u16| match unit {
            ..0x7f => char::from(unit as u8).to_string(),
            _ => format!("\\u{unit:04x}"),
        };
        Ok(json.to_string().encode_utf16().map(escaped).collect::<String>() + "\n")
    }

    pub(super) fn csv(&self) -> Result<String> {
        match &self.saved {
            Measured::Comparison(results) => report::csv(results, self.line == 1),
            Measured::Growth(growth) => report::growth::csv(growth, self.line == 1),
        }
    }
}

impl Measured {
    /// A run is made to be published, and any name or message in it can hold a path.
    pub(super) fn without_home(self) -> Result<Self> {
        fn shorten(value: &mut Value) {
            match value {
                Value::String(text) => *text = without_home(text),
                Value::Array(values) => values.iter_mut().for_each(shorten),
                Value::Object(values) => values.values_mut().for_each(shorten),
                _ => {}
            }
        }
        let mut value = serde_json::to_value(self)?;
        shorten(&mut value);
        Ok(serde_json::from_value(value)?)
    }

    /// Each contestant's name, and whether it has a finding.
    fn contestants(&self) -> Vec<(&str, bool)> {
        match self {
            Self::Comparison(results) => {
                results.rows().iter().map(|it| (&*it.name, it.finding.is_some())).collect()
            }
            Self::Growth(growth) => {
                growth.curves.iter().map(|it| (&*it.name, it.finding.is_some())).collect()
            }
        }
    }

    /// Whether the report can rely on it as on a fresh measurement. A file may have been edited.
    fn is_consistent_with(&self, first: &Self) -> bool {
        // A large failing grid is saved under its variant's name.
        let is_a_name = |&(name, has_finding): &(&str, bool)| {
            printable(name) == name && !(has_finding && name.contains(['/', '\\', ':']))
        };
        let (own, firsts) = (self.contestants(), first.contestants());
        let is_of_one_kind = match (self, first) {
            (Self::Comparison(results), Self::Comparison(first)) => {
                results.comparison.baseline < own.len()
                    && results.setting.random().is_some() == first.setting.random().is_some()
            }
            (Self::Growth(_), Self::Growth(_)) => true,
            _ => false,
        };
        let has_the_same_names = own.iter().map(|it| it.0).eq(firsts.iter().map(|it| it.0));
        is_of_one_kind && has_the_same_names && own.iter().all(is_a_name)
    }

    fn has(&self, value: &str) -> bool {
        match self {
            Self::Comparison(results) => report::has_value(&results.setting, value),
            Self::Growth(growth) => report::has_value(&Setting::Random(growth.grids), value),
        }
    }
}

/// The combinations that have every value in `only`, numbered as a run of their own.
pub(super) fn read(path: &Path, only: &[String]) -> Result<Vec<Line>> {
    let (lang, mut input, mut bytes) = (lang(), Input::open(path)?, Vec::new());
    input.read_to_end(&mut bytes).with_context(|| lang.cannot_open(&input.name))?;
    let (name, text) = (&input.name, encoding().decode(&bytes));
    let values = Deserializer::from_str(&text).into_iter();
    let mut lines: Vec<Line> = match values.map(|it| serde_json::from_value(it?)).collect() {
        Ok(lines) => lines,
        Err(error) if error.is_eof() => bail!(lang.run_is_cut_short(name)),
        Err(error) => bail!("{}: {error}", lang.not_a_run(name)),
    };
    let first = lines.first().with_context(|| lang.run_is_empty(name))?;
    for (number, line) in (1..).zip(&lines) {
        ensure!(line.run == first.run && line.line == number, lang.not_one_run(name, number));
        ensure!(line.saved.is_consistent_with(&first.saved), lang.not_a_run(name));
    }
    ensure!(lines.len() == first.lines, lang.run_lacks_lines(name, lines.len(), first.lines));

    lines.retain(|line| only.iter().all(|value| line.saved.has(value)));
    let count = lines.len();
    ensure!(count > 0, lang.no_combination_has(name, only.join(", ")));
    for (number, line) in (1..).zip(&mut lines) {
        (line.line, line.lines) = (number, count);
    }
    Ok(lines)
}
