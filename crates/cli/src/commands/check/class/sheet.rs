//! `grades.csv`.

use std::fs;
use std::path::Path;

use anyhow::Result;
use sharklab_reader::decode;
use sharklab_words::Lang;

use super::grading::Graded;
use super::students::readable;
use crate::language::lang;
use crate::spreadsheet::as_text;
use crate::words::*;

/// Without it, Korean Excel reads the file as CP949.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Each row comes with the name of its page. The counts have a column each, since Excel takes
/// `12/20` for a date.
pub(super) fn csv(rows: &[(&Graded, &str)]) -> Result<Vec<u8>> {
    let lang = lang();
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record([
        lang.student_column(),
        lang.verdict_column(),
        lang.passed_column(),
        lang.total_column(),
        lang.not_run_column(),
        lang.rule_column(),
        lang.mistakes_column(),
        lang.habits_column(),
        lang.cause_column(),
        lang.source_column(),
        lang.page_column(),
    ])?;
    for (graded, page) in rows {
        let (judged, score) = (graded.judged(), graded.score());
        let cells = [
            graded.submission.student.clone(),
            judged.map_or(String::new(), |_| graded.verdict().to_owned()),
            score.map_or(String::new(), |score| score.passed.to_string()),
            graded.total.to_string(),
            score.map_or(String::new(), |score| score.not_run.to_string()),
            judged.and_then(|judged| judged.rule()).map_or("", |rule| rule.name()).to_owned(),
            judged.map(|judged| judged.mistakes().join(" ")).unwrap_or_default(),
            judged.map(|judged| judged.habit_keys().join(" ")).unwrap_or_default(),
            graded.cause(),
            readable(&graded.submission.path),
            page.to_string(),
        ];
        writer.write_record(cells.map(|cell| as_text(&cell)))?;
    }
    Ok(writer.into_inner()?)
}

/// Excel may have saved it again, in another encoding or with more columns.
fn rows_of(sheet: &Path) -> Vec<csv::StringRecord> {
    let bytes = if sheet.is_file() { fs::read(sheet).unwrap_or_default() } else { Vec::new() };
    let text = decode(&bytes);
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().flatten().collect()
}

/// Whether the file is the sheet of a report, in any language.
pub(super) fn is_ours(sheet: &Path) -> bool {
    let headings = rows_of(sheet).into_iter().next().unwrap_or_default();
    let has = |heading: &str| headings.iter().any(|other| other == heading);
    Lang::ALL.iter().any(|lang| has(lang.not_run_column()) && has(lang.page_column()))
}

pub(super) fn pages_listed_in(sheet: &Path) -> Vec<String> {
    let rows = rows_of(sheet);
    let cells = rows.iter().flatten().map(|cell| cell.trim_start_matches('\''));
    cells
        .filter(|name| name.ends_with(".html") && !name.contains(['/', '\\', ':']))
        .map(String::from)
        .collect()
}
