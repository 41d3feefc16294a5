//! Where the lab's grids come from: text, and presets.

use serde_json::json;
use sharklab_core::{Grid, JUDGE_SIDES};
use sharklab_generator::{Preset, Recipe};
use sharklab_reader::{Place, ReadError, Reader};
use sharklab_variants::Variant;
use sharklab_words::Lang;

use crate::reply::{Refusal, Reply};

/// In characters.
const LONGEST_TEXT: usize = 100_000;

/// The first grid in the text, and what the reader should know of the rest.
pub(crate) fn first_in(text: &str, lang: Lang) -> Result<(Grid, Vec<String>), Refusal> {
    if text.chars().count() > LONGEST_TEXT {
        return Err(lang.lab_too_long(LONGEST_TEXT).into());
    }
    let mut reader =
        Reader::new(text.as_bytes()).checking_answers_with(|grid| Variant::FASTEST.answer(grid));
    let grids: Result<Vec<Grid>, _> = reader.by_ref().collect();
    let mut grids = grids.map_err(|error| with_its_place(&error, text, lang))?;
    let mut remarks = vec![lang.lab_was_read(grids[0].side(), grids[0].fish_count())];
    remarks.extend((grids.len() > 1).then(|| lang.lab_first_of(grids.len())));
    remarks.extend(reader.take_notes().iter().map(|note| lang.capitalised(&note.describe(lang))));
    let grid = grids.swap_remove(0);
    check_side(grid.side(), lang)?;
    Ok((grid, remarks))
}

/// Every stroke of the brush records two whole hunts, which is instant up to the problem's own limit.
fn check_side(side: usize, lang: Lang) -> Result<(), String> {
    if JUDGE_SIDES.contains(&side) {
        Ok(())
    } else {
        Err(lang.lab_bad_side(side, JUDGE_SIDES.end()))
    }
}

fn with_its_place(error: &ReadError, text: &str, lang: Lang) -> Refusal {
    let mut lines = vec![lang.capitalised(&error.describe(lang))];
    lines.extend(error.place().map(quote));
    lines.extend(error.advice().map(|advice| lang.capitalised(&advice.describe(lang))));
    Refusal { message: lines.join("\n"), typo: error.place().map(|place| selection(place, text)) }
}

/// The marked characters, with a few on each side.
fn quote(Place { text, column, width, .. }: &Place) -> String {
    const NEAR: usize = 20;
    let part = |from: usize, to: usize| text.chars().take(to).skip(from).collect::<String>();
    let (start, end) = (column - 1, column - 1 + width.min(&NEAR));
    let dots = if start > NEAR { "…" } else { "" };
    format!(
        "> {dots}{}▶{}◀{}",
        part(start.saturating_sub(NEAR), start),
        part(start, end),
        part(end, end + NEAR)
    )
}

/// A text box has no carriage returns, but the reader ends a line at three more characters.
fn selection(place: &Place, text: &str) -> [usize; 2] {
    let lines_before =
        text.split_inclusive(['\n', '\u{85}', '\u{2028}', '\u{2029}']).take(place.line - 1);
    let start = lines_before.flat_map(str::chars).count() + place.column - 1;
    [start, start + place.width].map(|count| text.chars().take(count).map(char::len_utf16).sum())
}

pub(crate) fn read(text: &str, lang: Lang) -> Reply {
    let (grid, remarks) = first_in(text, lang)?;
    Ok(reply(&grid, &remarks.join("\n")))
}

pub(crate) fn random(name: &str, side: usize, seed: u64, lang: Lang) -> Reply {
    let preset = Preset::ALL.iter().find(|preset| preset.name() == name);
    let preset = *preset.ok_or_else(|| lang.lab_unknown(name))?;
    check_side(side, lang)?;
    let recipe = Recipe::new(preset, side)?;
    Ok(reply(&recipe.grid(seed, 0), ""))
}

pub(crate) fn reply(grid: &Grid, message: &str) -> String {
    json!({ "grid": grid.compact(), "message": message }).to_string()
}
