//! Picks the phrases for a parting, the end of a search, and a hunt's total.

use sharklab_core::{Pos, SHARK};
use sharklab_words::Lang;

use crate::{Conclusion, Deed, Difference, Parting, Path, Pick, Swim, Trace};

const MOST_LISTED: usize = 6;

impl Parting {
    /// A few sentences. The names are those of the two hunts, such as "the rule" and "naive".
    pub fn describe(&self, lang: Lang, names: [&str; 2]) -> Vec<String> {
        let is_a_meal = match &self.difference {
            Difference::Tie { .. } => true,
            Difference::Deeds { deeds, .. } => {
                deeds.iter().any(|deed| matches!(deed, Deed::Eats(..)))
            }
        };
        let when =
            if is_a_meal { lang.at_meal(self.turn + 1) } else { lang.at_the_end().to_owned() };
        let mut sentences = vec![lang.shark_is_at(when, self.shark, self.sizes[0])];
        if self.sizes[1] != self.sizes[0] {
            sentences.push(lang.other_size(names[1], self.sizes[1]));
        }

        let subjects = names.map(|name| lang.capitalised(name));
        match &self.difference {
            // Each queue that decides a pick is told by name, since the two may differ.
            Difference::Tie { distance, queue, picks, paths, first_queue, first_paths }
                if picks[0].1 == Pick::FirstMet =>
            {
                sentences.push(lang.there_is_a_tie(queue.len(), distance));
                for (hunt, queue, paths) in [(0, first_queue, first_paths), (1, queue, paths)] {
                    if picks[hunt].1 == Pick::FirstMet {
                        sentences.push(lang.own_queue_meets(names[hunt], in_order(lang, queue)));
                        let told = |paths| tied_paths(lang, queue, picks, paths, picks[hunt].1);
                        sentences.extend(paths.as_ref().map(told));
                    }
                    sentences.push(pick(lang, &subjects[hunt], picks[hunt]));
                }
            }
            Difference::Tie { distance, queue, picks, paths, .. } => {
                sentences.push(lang.there_is_a_tie(queue.len(), distance));
                sentences.push(lang.queue_meets(in_order(lang, queue)));
                let told = |paths| tied_paths(lang, queue, picks, paths, picks[1].1);
                sentences.extend(paths.as_ref().map(told));
                sentences.extend([0, 1].map(|hunt| pick(lang, &subjects[hunt], picks[hunt])));
            }
            Difference::Deeds { cut_off, deeds } => {
                sentences.extend(are_cut_off(lang, cut_off));
                sentences.extend([0, 1].map(|hunt| deed(lang, &subjects[hunt], deeds[hunt])));
            }
        }
        sentences
    }
}

impl Conclusion {
    /// A sentence or two.
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::OnSight { fish, missed, paths } => {
                let mut sentences = vec![lang.stops_on_sight(fish)];
                sentences.extend(missed.map(|missed| lang.stopped_too_early(missed)));
                let spelt = paths.as_ref().map(Path::spelt);
                sentences.extend(spelt.map(|[met, missed]| lang.met_by_its_path(met, missed)));
                sentences.join(" ")
            }
            Self::LevelFinished(fish) => lang.level_is_finished(fish),
            Self::Popped(fish) => lang.first_out_of_the_heap(fish),
            Self::LeastCollected(fish) => lang.least_collected(fish),
            Self::Picked(fish) => lang.it_picks(fish),
            Self::EatsItself(cell) => {
                format!("{} {}", lang.eats_its_own_nine(cell), lang.it_never_ends())
            }
            Self::NoMeal { cut_off, ignored, hangs } => {
                let reason =
                    ignored.map(|fish| lang.leaves_a_fish(fish)).or(are_cut_off(lang, cut_off));
                let end = if *hangs { lang.it_never_ends() } else { lang.the_hunt_ends() };
                format!("{} {end}", reason.as_deref().unwrap_or(lang.nothing_is_edible()))
            }
        }
    }
}

impl Trace {
    /// How its meals add up to its answer. `None` if they do not, or if there is only one.
    pub fn describe_total(&self, lang: Lang, name: &str) -> Option<String> {
        let (cells, seconds): (Vec<Pos>, Vec<i64>) =
            self.swims().map(|swim| (swim.to, swim.seconds)).unzip();
        (cells.len() > 1 && self.answer == Some(seconds.iter().sum())).then(|| {
            let (name, sum) = (lang.capitalised(name), lang.sum(&seconds));
            match cells.len() {
                ..=MOST_LISTED => lang.eats_in_turn(name, in_order(lang, &cells), sum),
                count => lang.eats_many_in_turn(name, in_order(lang, &cells), count, sum),
            }
        })
    }
}

fn are_cut_off(lang: Lang, cells: &[Pos]) -> Option<String> {
    match cells {
        [] => None,
        [only] => Some(lang.one_is_cut_off(only)),
        _ if cells.len() <= MOST_LISTED => Some(lang.several_are_cut_off(list(cells, ", "))),
        _ => Some(
            lang.several_are_cut_off(lang.and_more(list(cells, ", "), cells.len() - MOST_LISTED)),
        ),
    }
}

/// The pick that the queue meets first is told first.
fn tied_paths(
    lang: Lang,
    queue: &[Pos],
    picks: &[(Pos, Pick); 2],
    paths: &[Path; 2],
    own_pick: Pick,
) -> String {
    let spelt = Path::spelt(paths);
    let mut both = [0, 1].map(|hunt| (picks[hunt].0, &spelt[hunt]));
    both.sort_by_key(|&(fish, _)| queue.iter().position(|&met| met == fish));
    let [(first, first_path), (second, second_path)] = both;
    let paths = lang.paths_are(first, first_path, second, second_path);
    match own_pick {
        Pick::FirstMet => lang.comes_before(paths, first_path, second_path),
        _ => format!("{paths}."),
    }
}

fn pick(lang: Lang, name: &str, (fish, pick): (Pos, Pick)) -> String {
    match pick {
        Pick::TopLeft => lang.picks_by_the_rule(name, fish),
        Pick::FirstMet => lang.picks_the_first(name, fish),
        Pick::Other => lang.picks(name, fish),
    }
}

fn deed(lang: Lang, name: &str, deed: Deed) -> String {
    match deed {
        Deed::Eats(SHARK, Swim { to, seconds }) => lang.eats_the_nine(name, to, seconds),
        Deed::Eats(fish, Swim { to, seconds }) => lang.eats(name, fish, to, seconds),
        Deed::Stops(answer) => lang.stops_and_answers(name, answer),
        Deed::Hangs => lang.goes_on_for_ever(name),
    }
}

fn in_order(lang: Lang, cells: &[Pos]) -> String {
    list(cells, lang.then()) + if cells.len() > MOST_LISTED { ", …" } else { "" }
}

fn list(cells: &[Pos], separator: &str) -> String {
    cells.iter().take(MOST_LISTED).map(Pos::to_string).collect::<Vec<_>>().join(separator)
}
