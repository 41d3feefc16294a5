//! Picks the phrases for a show, for every format.

use sharklab_words::Lang;

use crate::show::{Show, Track};
use crate::snapshot::{Caption, Snapshot};

impl Show {
    pub(crate) fn title(&self) -> String {
        let lang = self.lang;
        self.title.clone().unwrap_or_else(|| match &self.tracks[..] {
            [first, second] if self.parting_index().is_some() => {
                lang.where_they_part(&first.name, &second.name)
            }
            [first, second] => lang.they_agree(lang.capitalised(&first.name), &second.name),
            tracks => tracks[0].label(lang),
        })
    }

    /// Why two hunts part, or that they never do.
    pub(crate) fn story(&self) -> Vec<String> {
        let [first, second] = &self.tracks[..] else { return Vec::new() };
        let (Some(one), Some(other)) = (&first.hunt, &second.hunt) else { return Vec::new() };
        match one.describe_difference(other, self.lang, [&first.name, &second.name]) {
            none if none.is_empty() => vec![self.lang.they_never_part().to_owned()],
            story => story.into_iter().chain(self.reason.clone()).collect(),
        }
    }

    /// The story, for a view of a search. It also says why a search shows no cells.
    pub(crate) fn story_of_search(&self) -> Vec<String> {
        let shows_no_cells = |track: &&Track| {
            let mut turns = track.hunt.iter().flat_map(|hunt| &hunt.turns);
            turns.any(|turn| turn.used_words && turn.reached.is_empty())
        };
        let mut story = self.story();
        let without_cells = self.tracks.iter().find(shows_no_cells);
        story.extend(without_cells.map(|track| self.lang.searches_by_words(&track.name)));
        story
    }

    /// The story at the snapshot where the hunts part, and one sentence on that at the others.
    pub(crate) fn story_at(&self, index: usize) -> Vec<String> {
        let lang = self.lang;
        match self.parting_index() {
            Some(parting) if index > parting => vec![lang.they_have_parted(parting + 1)],
            Some(parting) if index < parting && parting == self.count() => {
                vec![lang.they_part_at_the_end().into()]
            }
            Some(parting) if index < parting => vec![lang.they_part_later(parting + 1)],
            _ => self.story_of_search(),
        }
    }

    /// Says what is left out, if only the snapshots at `indices` are drawn.
    pub(crate) fn omission(&self, indices: &[usize]) -> Option<String> {
        let (lang, count, is_dump) = (self.lang, self.count(), self.is_dump());
        let numbers: Vec<usize> =
            indices.iter().filter(|&&index| index < count).map(|index| index + 1).collect();
        let is_unbroken = numbers.windows(2).all(|pair| pair[1] == pair[0] + 1);
        let shown = match numbers[..] {
            _ if numbers.len() == count => return None,
            [] => lang.shows_only_the_end().to_owned(),
            [only] if is_dump => lang.shows_one_frame(only, count),
            [only] => lang.shows_one_meal(only, count),
            [first, .., last] if is_unbroken && is_dump => lang.shows_frames(first, last, count),
            [first, .., last] if is_unbroken => lang.shows_meals(first, last, count),
            _ if is_dump => lang.shows_spaced_frames(numbers.len(), count),
            _ => lang.shows_spaced_meals(numbers.len(), count),
        };
        Some(match &self.hint {
            Some(hint) => format!("{shown} {hint}"),
            None => shown,
        })
    }
}

impl Track {
    /// How the meals up to this snapshot add up, once there are two.
    pub(crate) fn seconds_so_far(&self, index: usize, lang: Lang) -> Option<String> {
        let seconds = |snapshot: &Snapshot| match snapshot.caption {
            Caption::Meal { seconds, .. } => Some(seconds),
            _ => None,
        };
        let terms: Vec<i64> = self.snapshots.iter().take(index + 1).map_while(seconds).collect();
        (terms.len() > 1).then(|| lang.seconds_so_far(lang.sum(&terms)))
    }

    /// How the search of this snapshot ends. A dump has none.
    pub(crate) fn ending(&self, index: usize, lang: Lang) -> String {
        let Some(hunt) = &self.hunt else { return String::new() };
        hunt.describe_ending(index.min(hunt.turns.len() - 1), lang)
    }

    pub(crate) fn label(&self, lang: Lang) -> String {
        let snapshots = self.snapshots.len() as u64;
        let Some(hunt) = &self.hunt else { return lang.dump_of(lang.frames(snapshots)) };
        let (name, meals) = (lang.capitalised(&self.name), lang.meals(snapshots - 1));
        match hunt.answer {
            Some(answer) => lang.hunt_with_answer(name, meals, answer),
            None => lang.hunt_that_hangs(name, meals),
        }
    }
}

impl Snapshot {
    pub(crate) fn heading(&self, lang: Lang) -> String {
        match self.caption {
            Caption::Meal { number, .. } | Caption::Pop { meal: Some(number), .. } => {
                lang.meal_heading(number)
            }
            Caption::End { .. } | Caption::Pop { meal: None, .. } => lang.end_heading().to_owned(),
            Caption::Hang { .. } => lang.hang_heading().to_owned(),
            Caption::Twin { .. } => lang.twin_heading().to_owned(),
            Caption::Frame { number } => lang.frame_heading(number),
        }
    }

    pub(crate) fn detail(&self, lang: Lang) -> String {
        match self.caption {
            Caption::Meal { size, clock, seconds, .. } => {
                lang.meal_detail(size, clock, clock + seconds)
            }
            Caption::End { size, answer } => lang.end_detail(size, answer),
            Caption::Hang { size, clock } => lang.hang_detail(size, clock),
            Caption::Pop { number, cell, .. } => lang.pop_detail(number, cell),
            Caption::Twin { answer } => lang.twin_detail(answer),
            Caption::Frame { number: 1 } => lang.first_frame_detail().to_owned(),
            Caption::Frame { .. } => lang.frame_detail(lang.cells(self.changed.len() as u64)),
        }
    }
}
