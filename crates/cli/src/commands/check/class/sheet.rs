//! `grades.csv`.

use std::fs;
use std::path::Path;

use anyhow::Result;
use sharklab_reader::Encoding;
use sharklab_words::Lang;

use super::grading::Graded;
use super::page;
use super::students::readable;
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
    let text = Encoding::default().decode(&bytes);
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().flatten().collect()
}

/// Whether the file is the sheet of a report, in any language. If Excel has saved it in another
/// encoding, only its ASCII can be read, and it is known by the pages that it lists.
pub(super) fn is_ours(sheet: &Path) -> bool {
    let rows = rows_of(sheet);
    let has = |heading: &str| rows.first().is_some_and(|row| row.iter().any(|it| it == heading));
    let is_garbled =
        rows.iter().take(1).flatten().any(|it| it.contains(['?', char::REPLACEMENT_CHARACTER]));
    let in_ascii = |name: &str| name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '.', "");
    let pages: Vec<String> = pages_in_the_index(sheet).iter().map(|name| in_ascii(name)).collect();
    let lists = |page: &String| rows.iter().flatten().any(|cell| in_ascii(cell).ends_with(page));
    Lang::ALL.iter().any(|lang| has(lang.not_run_column()) && has(lang.page_column()))
        || (is_garbled && pages.iter().any(lists))
}

/// By the index if that is still there, since Excel may have garbled the names in the sheet.
pub(super) fn pages_listed_in(sheet: &Path) -> Vec<String> {
    let mut pages = pages_in_the_index(sheet);
    if pages.is_empty() {
        let rows = rows_of(sheet);
        let cells = rows.iter().flatten().map(|cell| cell.trim_start_matches('\''));
        pages.extend(cells.filter(|name| is_a_pages_name(name)).map(String::from));
    }
    pages
}

fn pages_in_the_index(sheet: &Path) -> Vec<String> {
    let index = Some(sheet.with_file_name("index.html")).filter(|index| page::is_ours(index));
    let html = index.and_then(|index| fs::read_to_string(index).ok()).unwrap_or_default();
    let links = html.split("<a href=\"").skip(1).filter_map(|rest| rest.split('"').next());
    links.filter(|name| is_a_pages_name(name)).map(String::from).collect()
}

fn is_a_pages_name(name: &str) -> bool {
    name.ends_with(".html") && !name.contains(['/', '\\', ':'])
}
