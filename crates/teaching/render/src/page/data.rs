//! What the viewer is given. `script/types.js` describes it from the other side.

use serde::Serialize;
use serde_json::Value;

use crate::search::Search;
use crate::show::{Show, Track};
use crate::snapshot::{Snapshot, TIE_LETTERS};

/// The searches are borrowed, since those of a long hunt have millions of cells.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data<'a> {
    side: usize,
    is_hunt: bool,
    parting: Option<usize>,
    starts_with_pops: bool,
    stops: Vec<Stop>,
    tracks: Vec<WordedTrack<'a>>,
    twin: Option<WordedSnapshot<'a>>,
    note: Option<&'a str>,
    omission: Option<String>,
    letters: &'a str,
    words: Value,
}

/// What is said at one position of the slider.
#[derive(Serialize)]
struct Stop {
    counter: String,
    story: Vec<String>,
}

#[derive(Serialize)]
struct WordedTrack<'a> {
    label: String,
    snapshots: Vec<WordedSnapshot<'a>>,
}

#[derive(Serialize)]
struct WordedSnapshot<'a> {
    digits: String,
    kinds: String,
    shark: &'a str,
    search: &'a Search,
    path: &'a [usize],
    tied: &'a [usize],
    changed: &'a [(usize, u8)],
    heading: String,
    detail: String,
    ending: String,
    seconds: Option<String>,
}

/// All that the viewer needs, in the show's language.
pub fn data(show: &Show) -> impl Serialize + '_ {
    let available = show.available();
    let parting = show.parting_index().filter(|parting| available.contains(parting));
    Data {
        side: show.side,
        is_hunt: !show.is_dump(),
        parting: parting.map(|parting| parting - available.start),
        starts_with_pops: show.is_pop_by_pop,
        stops: available
            .map(|index| Stop { counter: counter(show, index), story: show.story_at(index) })
            .collect(),
        tracks: show.tracks.iter().map(|track| worded_track(show, track)).collect(),
        twin: show.twin.as_ref().map(|twin| worded(show, twin)),
        note: show.note.as_deref(),
        omission: show.omission(&show.available().collect::<Vec<_>>()),
        letters: TIE_LETTERS,
        words: show.lang.viewer_phrases().into_iter().collect(),
    }
}

fn counter(show: &Show, index: usize) -> String {
    match show.count() {
        count if show.is_dump() => show.lang.frame_counter(index + 1, count),
        count if index < count => show.lang.meal_counter(index + 1, count),
        _ => show.lang.end_heading().to_owned(),
    }
}

fn worded_track<'a>(show: &Show, track: &'a Track) -> WordedTrack<'a> {
    let snapshot = |index| WordedSnapshot {
        ending: track.ending(index, show.lang),
        seconds: track.seconds_so_far(index, show.lang),
        ..worded(show, track.snapshot(index))
    };
    let snapshots = show.available().map(snapshot).collect();
    let label = Some(track.label(show.lang)).filter(|label| *label != show.title());
    WordedTrack { label: label.unwrap_or_default(), snapshots }
}

fn worded<'a>(show: &Show, snapshot: &'a Snapshot) -> WordedSnapshot<'a> {
    WordedSnapshot {
        digits: snapshot.digits.iter().map(|digit| char::from(b'0' + digit)).collect(),
        kinds: snapshot.kinds.iter().map(|&kind| char::from(kind as u8)).collect(),
        shark: &snapshot.shark,
        search: &snapshot.search,
        path: &snapshot.path,
        tied: &snapshot.tied,
        changed: &snapshot.changed,
        heading: snapshot.heading(show.lang),
        detail: snapshot.detail(show.lang),
        ending: String::new(),
        seconds: None,
    }
}
