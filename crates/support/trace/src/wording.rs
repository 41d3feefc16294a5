//! Picks the phrases for a parting, the end of a search, and a hunt's total.

use sharklab_core::{Direction, Pos, SHARK};
use sharklab_words::Lang;

use crate::{Action, Choice, Conclusion, Difference, Parting, Path, Pick, Swim, Trace};

const MOST_LISTED: usize = 6;

impl Parting {
    /// A few sentences. The names are those of the two hunts, such as "the rule" and "naive".
    pub fn describe(&self, lang: Lang, names: [&str; 2]) -> Vec<String> {
        let is_a_meal = match &self.difference {
            Difference::Tie { .. } => true,
            Difference::Actions { actions, .. } => {
                actions.iter().any(|action| matches!(action, Action::Eats(..)))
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
            Difference::Tie { distance, choices } => {
                sentences.push(lang.there_is_a_tie(choices[1].queue.len(), distance));
                let picks = choices.each_ref().map(|choice| choice.fish);
                for (name, choice) in names.iter().zip(choices.iter()) {
                    // List a queue only if its order may decide. Say whose it is if both may be wrong.
                    if choice.pick.follows_the_queue() || choice.pick == Pick::Other {
                        let queue = in_order(lang, &choice.queue);
                        sentences.push(match choices[0].pick {
                            Pick::TopLeft => lang.queue_meets(queue),
                            _ => lang.own_queue_meets(name, queue),
                        });
                        sentences.extend(choice.describe_paths(lang, picks).into_iter().flatten());
                    }
                }
                sentences.extend([0, 1].map(|hunt| choices[hunt].describe(lang, &subjects[hunt])));
            }
            Difference::Actions { cut_off, actions } => {
                sentences.extend(are_cut_off(lang, cut_off));
                sentences.extend([0, 1].map(|hunt| action(lang, &subjects[hunt], actions[hunt])));
            }
        }
        sentences
    }
}

impl Conclusion {
    /// A sentence or two.
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::OnSight { fish, missed, paths, order } => {
                let mut sentences = vec![lang.stops_on_sight(fish)];
                sentences.extend(missed.map(|missed| lang.stopped_too_early(missed)));
                let spelt = paths.as_ref().map(Path::spelt);
                sentences
                    .extend(spelt.map(|[met, missed]| comes_before(lang, order, &met, &missed)));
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

impl Choice {
    /// Why the queue meets one of the two picks before the other.
    fn describe_paths(&self, lang: Lang, picks: [Pos; 2]) -> Option<[String; 2]> {
        let spelt = Path::spelt(self.paths.as_ref().filter(|_| self.pick.follows_the_queue())?);
        let mut both = [0, 1].map(|hunt| (picks[hunt], &spelt[hunt]));
        both.sort_by_key(|&(fish, _)| self.queue.iter().position(|&met| met == fish));
        let [(first, first_path), (second, second_path)] = both;
        Some([
            lang.paths_are(first, first_path, second, second_path),
            comes_before(lang, &self.order, first_path, second_path),
        ])
    }

    fn describe(&self, lang: Lang, name: &str) -> String {
        let fish = self.fish;
        match self.pick {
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
fn comes_before(lang: Lang, order: &[Direction], first: &str, second: &str) -> String {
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

fn action(lang: Lang, name: &str, action: Action) -> String {
    match action {
        Action::Eats(SHARK, Swim { to, seconds }) => lang.eats_the_nine(name, to, seconds),
        Action::Eats(fish, Swim { to, seconds }) => lang.eats(name, fish, to, seconds),
        Action::Stops(answer) => lang.stops_and_answers(name, answer),
        Action::Hangs => lang.goes_on_for_ever(name),
    }
}

fn in_order(lang: Lang, cells: &[Pos]) -> String {
    list(cells, lang.then()) + if cells.len() > MOST_LISTED { ", …" } else { "" }
}

fn list(cells: &[Pos], separator: &str) -> String {
    cells.iter().take(MOST_LISTED).map(Pos::to_string).collect::<Vec<_>>().join(separator)
}
