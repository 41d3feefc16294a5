//! Lists what waits in a search, for the formats that have only one line for each row.

use sharklab_core::Pos;
use sharklab_words::Lang;

use crate::search::{Row, RowName, Stay};
use crate::snapshot::{Kind, Snapshot};

/// A waiting cell, or a run of them.
#[derive(Clone, Default)]
pub(crate) struct Entry {
    pub(crate) text: String,
    pub(crate) is_new: bool,
    pub(crate) is_edible: bool,
}

impl RowName {
    pub(crate) fn describe(self, lang: Lang) -> &'static str {
        match self {
            Self::Queue => lang.queue(),
            Self::Heap => lang.heap(),
            Self::ThisLevel => lang.this_level(),
            Self::NextLevelList => lang.next_level_list(),
        }
    }
}

/// What waits just after a pop, with the next cell to leave first.
pub(crate) fn waiting(snapshot: &Snapshot, row: &Row, pop: usize) -> Vec<Entry> {
    let done = pop.saturating_add(1).min(snapshot.search.pops);
    let entry = |stay: &Stay| {
        let Pos { row: down, col } = snapshot.pos(stay.cell);
        let key =
            if row.name == RowName::Heap { format!("{}:", stay.distance) } else { String::new() };
        Entry {
            text: format!("{key}({down},{col})"),
            is_new: stay.joins == done && row.name != RowName::ThisLevel,
            is_edible: snapshot.kinds[stay.cell] == Kind::Edible,
        }
    };
    let stays = row.stays.as_ref().unwrap_or(&snapshot.search.reached);
    stays.iter().filter(|stay| (stay.joins..stay.leaves).contains(&done)).map(entry).collect()
}

/// Keeps so many entries at each end, and every edible fish. The runs between them are counted.
pub(crate) fn folded(entries: &[Entry], ends: usize) -> Vec<Entry> {
    let middle = ends..entries.len().saturating_sub(ends);
    let may_fold = |place: &usize| middle.contains(place) && !entries[*place].is_edible;
    let entry = |run: &[usize]| match run {
        [place] => entries[*place].clone(),
        _ => Entry { text: format!("…{}…", run.len()), ..Entry::default() },
    };
    Vec::from_iter(0..entries.len())
        .chunk_by(|a, b| may_fold(a) && may_fold(b))
        .map(entry)
        .collect()
}
