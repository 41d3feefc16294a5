//! One entry for each mistake. It gives the name and description, the rule that is changed, a grid
//! that shows it, and the change. "Cut off" means edible, but not reachable.

use sharklab_trace::Pick::{
    FirstInTopRow, FirstMet, FirstUnbeaten, LeastManhattan, LeftTop, SmallestFish,
};
use sharklab_words::catalogue as words;

use crate::mistake::Topic::Ties;
use crate::mistake::Witness::{OneSwim, Small, Smallest};
use crate::mistake::{Mistake, Topic};
use crate::rules::Nine;
use crate::rules::Reaction::{CarryOn, EatAt, Forget, Hang, PrintZero, Stop};

/// The shark needs 44 meals to reach size 10.
const FORTY_EIGHT_ONES: &str = "1111111/1111111/1111111/1111111/1111111/1111111/1111119";
const DEFAULT_CAP: usize = 50;

impl Mistake {
    /// Every mistake.
    pub const ALL: &[Self] = &[
        Self::new(&words::STOPS_IF_ANY_CUT_OFF, Topic::CutOff, Smallest("091/003/041"), |rules| {
            rules.on_cut_off = |_| Stop
        }),
        Self::new(&words::FORGETS_CUT_OFF, Topic::CutOff, Smallest("031/013/091"), |rules| {
            rules.on_cut_off = |_| Forget
        }),
        Self::new(&words::HANGS_IF_ANY_CUT_OFF, Topic::CutOff, Smallest("93/31"), |rules| {
            rules.on_cut_off = |_| Hang
        }),
        Self::new(&words::HANGS_IF_ALL_CUT_OFF, Topic::CutOff, Smallest("93/31"), |rules| {
            rules.on_cut_off = |can_eat| if can_eat { CarryOn } else { Hang }
        }),
        Self::new(&words::MINUS_ONE_WINS, Topic::CutOff, Smallest("49/14"), |rules| {
            rules.on_cut_off = |_| EatAt(-1)
        }),
        Self::new(&words::ZERO_IF_CUT_OFF, Topic::CutOff, Smallest("091/003/041"), |rules| {
            rules.on_cut_off = |can_eat| if can_eat { CarryOn } else { PrintZero }
        }),
        Self::new(&words::FIRST_FOUND, Ties(FirstMet), Smallest("902/300/101"), |rules| {
            rules.beats = |_, _| false
        }),
        Self::new(&words::COLUMN_FIRST, Ties(LeftTop), Smallest("911/100/000"), |rules| {
            rules.beats = |fish, best| (fish.pos.col, fish.pos) < (best.pos.col, best.pos)
        }),
        Self::new(
            &words::SMALLER_FISH_FIRST,
            Ties(SmallestFish),
            Smallest("029/111/100"),
            |rules| rules.beats = |fish, best| (fish.size, fish.pos) < (best.size, best.pos),
        ),
        Self::new(&words::START_BLOCKS, Topic::Nine, Smallest("14/91"), |rules| {
            rules.nine = Nine::StaysAsFish
        }),
        Self::new(&words::START_EDIBLE, Topic::Nine, Small(FORTY_EIGHT_ONES), |rules| {
            rules.nine = Nine::StaysPassable
        }),
        Self::new(&words::EATS_ITSELF, Topic::Nine, Small(FORTY_EIGHT_ONES), |rules| {
            rules.nine = Nine::MovesWithShark
        }),
        Self::new(&words::IGNORES_WALLS, Topic::Walls, Smallest("49/14"), |rules| {
            rules.can_enter = |_, _| true
        }),
        Self::new(&words::CHARGES_MANHATTAN, Topic::Charge, Smallest("010/040/090"), |rules| {
            rules.charge = |fish| fish.manhattan
        }),
        Self::new(&words::DISTANCE_CAP, Topic::Cap, OneSwim(DEFAULT_CAP + 1), |rules| {
            rules.cap = DEFAULT_CAP
        }),
        Self::new(&words::EQUAL_BLOCKS, Topic::Walls, Smallest("92/21"), |rules| {
            rules.can_enter = |fish, shark| fish < shark
        }),
        Self::new(&words::COUNTER_NOT_RESET, Topic::Count, Smallest("113/100/009"), |rules| {
            rules.resets_count = false
        }),
        Self::new(&words::STARTS_AT_ONE, Topic::FirstSize, Smallest("10/09"), |rules| {
            rules.first_size = 1
        }),
        Self::new(&words::ZERO_WINS, Topic::CutOff, Smallest("091/003/041"), |rules| {
            rules.on_cut_off = |_| EatAt(0)
        }),
        Self::new(&words::GROWS_LATE, Topic::Count, Smallest("91/21"), |rules| {
            rules.grows = |count, size| count > size
        }),
        Self::new(&words::COUNTS_FISH_SIZE, Topic::Count, Smallest("932/111/000"), |rules| {
            rules.counts_as = |fish| fish
        }),
        Self::new(&words::EATS_OWN_SIZE, Topic::Edible, Smallest("92/00"), |rules| {
            rules.can_eat = |fish, shark| fish <= shark
        }),
        Self::new(&words::ROW_AND_COLUMN, Ties(FirstUnbeaten), Smallest("031/290/100"), |rules| {
            rules.beats = |fish, best| fish.pos.row <= best.pos.row && fish.pos.col <= best.pos.col
        }),
        Self::new(
            &words::MANHATTAN_BREAKS_TIES,
            Ties(LeastManhattan),
            Smallest("209/003/101"),
            |rules| {
                rules.beats = |fish, best| (fish.manhattan, fish.pos) < (best.manhattan, best.pos)
            },
        ),
        Self::new(&words::MANHATTAN_LIMIT, Topic::Walls, Smallest("010/040/090"), |rules| {
            rules.stops_at_manhattan = true
        }),
        Self::new(&words::IGNORES_COLUMN, Ties(FirstInTopRow), Smallest("902/300/101"), |rules| {
            rules.beats = |fish, best| fish.pos.row < best.pos.row
        }),
    ];
}
