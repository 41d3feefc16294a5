//! Each rule's grids. On every one the rule matters: breaking it in the plainest way changes the answer.

use std::sync::OnceLock;

use sharklab_core::{Grid, LARGEST_FISH, Pos, WATER};
use sharklab_counterexample::paint::{literal, lone_fish, painted};
use sharklab_generator::Dice;
use sharklab_mistakes::{LONGEST_PLAIN_SWIM, Mistake, one_swim};

use super::Rule;

/// A wall that no shark outgrows in a few meals.
const WALL: u8 = LARGEST_FISH;

impl Rule {
    /// Grids that need this rule and no later one, smallest first.
    pub fn grids(self) -> &'static [Grid] {
        static MADE: [OnceLock<Vec<Grid>>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        MADE[self as usize].get_or_init(|| {
            let mut grids = make(self);
            grids.sort_by_key(|grid| (grid.side(), grid.fish_count()));
            grids
        })
    }
}

fn make(rule: Rule) -> Vec<Grid> {
    let showing = |mistake, count, fish: &[u8]| random_showing(rule, mistake, count, fish);
    let groups = match rule {
        Rule::NoFood => vec![
            literals("90/00 00/09 93/00 39/45 000/090/000 654/395/466"),
            vec![lone_fish(20, Pos::new(19, 19), Pos::new(0, 0), WALL)],
        ],
        Rule::OneSwim => {
            vec![literals("91/00 90/10 90/01 19/00 09/10 01/90 00/19 01/09 10/09"), open_swims()]
        }
        Rule::EqualSize => vec![literals(
            "92/00 20/09 92/21 12/29 921/000/000 920/220/001 222/292/122 0100/2222/0000/0090",
        )],
        Rule::Walls => vec![
            showing("ignores-walls", 8, &[1, 3, 3, 3]),
            showing("ignores-walls", 8, &[1, 3, 4, 5, 6, 6, 6, 6]),
            [5, 21, 37].into_iter().filter_map(one_swim).collect(),
        ],
        Rule::NextMeal => vec![
            literals("91/01 96/11 190/601/000 911/666/666 1091/6666/6666/6666"),
            showing("start-blocks", 6, &[1, 1, 1, WALL]),
            showing("ignores-walls", 8, &[1, 1, WALL, WALL, WALL]),
            showing("starts-at-one", 14, &[1]),
        ],
        Rule::CutOff => vec![
            literals("96/61 16/69 091/006/061"),
            showing("stops-if-any-cut-off", 8, &[1, 1, WALL, WALL, WALL]),
        ],
        Rule::Growth => vec![
            literals("91/21 913/616/001"),
            corridors_of_meals(),
            showing("grows-late", 12, &[1, 1, 1, 2, 2, 3, 3, 4]),
            showing("counter-not-reset", 5, &[1, 1, 2, 3, 4]),
            showing("counts-fish-size", 3, &[1, 1, 2, 2, 3]),
            showing("forgets-cut-off", 4, &[1, 1, 3, 3, 3]),
        ],
        Rule::Ties => vec![
            showing("column-first", 8, &[1]),
            showing("column-first", 8, &[1, 1, 1, 2, WALL, WALL]),
            showing("first-found", 6, &[1, 1, 1, WALL]),
            showing("row-and-column", 4, &[1, 1, 1, WALL]),
            showing("smaller-fish-first", 3, &[1, 1, 2]),
            showing("manhattan-breaks-ties", 3, &[1, 1, WALL]),
        ],
        Rule::BigShark => vec![
            literals("91111/11111/11111/11111/16000"),
            [(7, 0), (7, 6), (8, 3), (20, 9)]
                .map(|(side, at)| painted(side, Pos::new(at, at), |_| 1))
                .into(),
        ],
        Rule::LongSwims => {
            vec![[39, 52, 101, 130, LONGEST_PLAIN_SWIM].into_iter().filter_map(one_swim).collect()]
        }
    };
    groups.concat()
}

fn literals(list: &str) -> Vec<Grid> {
    list.split(' ').map(literal).collect()
}

/// From each corner to the far corner or a cell beside it, and from the middle to each corner.
fn open_swims() -> Vec<Grid> {
    let mut grids = Vec::new();
    for (side, shark, fish) in [
        (3, (0, 0), (2, 2)),
        (4, (1, 1), (3, 0)),
        (7, (3, 3), (0, 0)),
        (12, (0, 0), (11, 10)),
        (12, (0, 0), (10, 11)),
        (20, (0, 0), (19, 19)),
    ] {
        for (flips_rows, flips_cols) in [(false, false), (false, true), (true, false), (true, true)]
        {
            let flip = |line: usize, flips: bool| if flips { side - 1 - line } else { line };
            let place = |(row, col)| Pos::new(flip(row, flips_rows), flip(col, flips_cols));
            grids.push(lone_fish(side, place(shark), place(fish), 1));
        }
    }
    grids
}

/// A corridor of 1s leaves no choice. The fish at its end is edible just in time, or just too late.
fn corridors_of_meals() -> Vec<Grid> {
    let corridor = |ones: usize, last_fish: u8| {
        let swim = one_swim(ones + 1)?;
        let cell = |pos| match swim[pos] {
            WATER => 1,
            1 => last_fish,
            wall => wall,
        };
        Some(painted(swim.side(), swim.shark(), cell))
    };
    let meals_to_outgrow = [(3, 5), (4, 9), (5, 14)];
    let both =
        meals_to_outgrow.map(|(fish, meals)| [corridor(meals, fish), corridor(meals - 1, fish)]);
    both.into_iter().flatten().flatten().collect()
}

/// Small seeded grids of this rule, with fish drawn from `fish`, on which the mistake shows.
fn random_showing(rule: Rule, mistake: &str, count: usize, fish: &[u8]) -> Vec<Grid> {
    let wrong = Mistake::named(mistake).expect("a test makes every rule's grids").rules();
    let mut dice = Dice::new(rule as u64, count as u64);
    let mut find = |side: usize| loop {
        let (shark, percent_full) =
            (Pos::from_index(dice.below(side * side), side), 10 + dice.below(60));
        let grid = painted(side, shark, |_| {
            if dice.below(100) < percent_full { dice.pick(fish) } else { WATER }
        });
        if Rule::last_needed_on(&grid) == rule && wrong.is_wrong_on(&grid) {
            return grid;
        }
    };
    [4, 4, 5].into_iter().cycle().take(count).map(&mut find).collect()
}
