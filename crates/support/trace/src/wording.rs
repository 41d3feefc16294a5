//! Picks the phrases for the difference between two hunts, and for a hunt's total.

use sharklab_core::{Direction, Pos, SHARK};
use sharklab_words::Lang;

use crate::{Path, Pick, Swim, Trace, Turn};

const MOST_LISTED: usize = 6;

impl Trace {
    /// A few sentences on the [first difference](Self::first_difference), if there is one. The names
    /// are those of the two hunts, such as "the rule" and "naive".
    pub fn describe_difference(&self, other: &Self, lang: Lang, names: [&str; 2]) -> Vec<String> {
        let Some(index) = self.first_difference(other) else { return Vec::new() };
        let (hunts, turns) = ([self, other], [&self.turns[index], &other.turns[index]]);
        let is_a_meal = turns.iter().any(|turn| turn.swim.is_some());
        let when = if is_a_meal { lang.at_meal(index + 1) } else { lang.at_the_end().to_owned() };
        let mut sentences = vec![lang.shark_is_at(when, turns[0].shark, turns[0].size)];
        if turns[1].size != turns[0].size {
            sentences.push(lang.other_size(names[1], turns[1].size));
        }

        let subjects = names.map(|name| lang.capitalised(name));
        let Some(fish) = tied_choices(turns) else {
            sentences.extend(are_cut_off(lang, &turns[0].cut_off));
            sentences.extend([0, 1].map(|hunt| hunts[hunt].action(index, lang, &subjects[hunt])));
            return sentences;
        };
        sentences.push(lang.there_is_a_tie(turns[1].tied.len(), turns[1].path().len() - 1));
        let picks = [0, 1].map(|hunt| turns[hunt].pick(fish[hunt]));
        for hunt in 0..2 {
            // List a queue only if its order may decide. Say whose it is if both may be wrong.
            if picks[hunt].follows_the_queue() || picks[hunt] == Pick::Other {
                let queue = in_order(lang, &turns[hunt].tied);
                sentences.push(match picks[0] {
                    Pick::TopLeft => lang.queue_meets(queue),
                    _ => lang.own_queue_meets(names[hunt], queue),
                });
            }
            if picks[hunt].follows_the_queue() {
                sentences.extend(hunts[hunt].paths(index, lang, fish).into_iter().flatten());
            }
        }
        sentences
            .extend([0, 1].map(|hunt| picks[hunt].describe(lang, &subjects[hunt], fish[hunt])));
        sentences
    }

    /// What it does after the search at `index`.
    fn action(&self, index: usize, lang: Lang, name: &str) -> String {
        let turn = &self.turns[index];
        match (turn.swim, self.answer) {
            (Some(Swim { to, seconds }), _) => match turn.digit_at(to) {
                SHARK => lang.eats_the_nine(name, to, seconds),
                fish => lang.eats(name, fish, to, seconds),
            },
            (None, Some(answer)) => lang.stops_and_answers(name, answer),
            (None, None) => lang.goes_on_for_ever(name),
        }
    }

    /// Why its queue meets one of two tied fish before the other.
    fn paths(&self, index: usize, lang: Lang, mut fish: [Pos; 2]) -> Option<[String; 2]> {
        let turn = &self.turns[index];
        fish.sort_by_key(|fish| turn.tied.iter().position(|met| met == fish));
        let [first, second] = Path::spelt(&turn.paths_to(fish)?);
        Some([
            lang.paths_are(fish[0], &first, fish[1], &second),
            comes_before(lang, &self.order, &first, &second),
        ])
    }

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

pub(crate) fn are_cut_off(lang: Lang, cells: &[Pos]) -> Option<String> {
    match cells {
        [] => None,
        [only] => Some(lang.one_is_cut_off(only)),
        _ if cells.len() <= MOST_LISTED => Some(lang.several_are_cut_off(list(cells, ", "))),
        _ => Some(
            lang.several_are_cut_off(lang.and_more(list(cells, ", "), cells.len() - MOST_LISTED)),
        ),
    }
}

/// The fish that two searches pick, if those differ and are tied in both.
fn tied_choices(turns: [&Turn; 2]) -> Option<[Pos; 2]> {
    let fish = [turns[0].swim?.to, turns[1].swim?.to];
    let is_tied = |fish: &Pos| turns.iter().all(|turn| turn.tied.contains(fish));
    (fish[0] != fish[1] && fish.iter().all(is_tied)).then_some(fish)
}

impl Pick {
    fn describe(self, lang: Lang, name: &str, fish: Pos) -> String {
        match self {
            Pick::TopLeft => lang.picks_by_the_rule(name, fish),
            Pick::FirstMet => lang.picks_the_first(name, fish),
            Pick::FirstInTopRow => lang.picks_in_the_top_row(name, fish),
            Pick::FirstUnbeaten => lang.picks_the_unbeaten(name, fish),
            Pick::LeftTop => lang.picks_by_column(name, fish),
            Pick::SmallestFish => lang.picks_the_smallest(name, fish),
            Pick::LeastManhattan => lang.picks_by_manhattan(name, fish),
            Pick::Other => lang.picks(name, fish),
        }
    }
}

/// It names the order in words and in letters, which also tells what a path spells.
pub(crate) fn comes_before(lang: Lang, order: &[Direction], first: &str, second: &str) -> String {
    let word = |direction: &Direction| match direction {
        Direction::Up => lang.up(),
        Direction::Left => lang.left(),
        Direction::Right => lang.right(),
        Direction::Down => lang.down(),
    };
    let words = order.iter().map(word).collect::<Vec<_>>().join(", ");
    let letters: String = order.iter().map(|direction| direction.letter()).collect();
    lang.comes_before(words, letters, first, second)
}

fn in_order(lang: Lang, cells: &[Pos]) -> String {
    list(cells, lang.then()) + if cells.len() > MOST_LISTED { ", …" } else { "" }
}

fn list(cells: &[Pos], separator: &str) -> String {
    cells.iter().take(MOST_LISTED).map(Pos::to_string).collect::<Vec<_>>().join(separator)
}
