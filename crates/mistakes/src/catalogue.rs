//! One entry for each mistake. "Cut off" means edible, but not reachable.

use sharklab_core::Pos;

use crate::mistake::Witness::{OneSwim, Small, Smallest};
use crate::mistake::{Mistake, Parameter, Topic};
use crate::rules::Nine;
use crate::rules::Reaction::{CarryOn, EatAtMinusOne, Forget, Hang, PrintZero, Stop};

/// The shark needs 44 meals to reach size 10.
const FORTY_EIGHT_ONES: &str = "1111111/1111111/1111111/1111111/1111111/1111111/1111119";
const DEFAULT_CAP: usize = 50;

impl Mistake {
    /// Every mistake.
    pub const ALL: &[Self] = &[
        Self {
            name: "stops-if-any-cut-off",
            symptom: "Ends the hunt as soon as any edible fish is cut off",
            cause: "The loop over the edible fish takes one failed search for the end of the hunt.",
            fix: "Skip a fish that cannot be reached, and stop only when none can be.",
            topic: Topic::CutOff,
            witness: Smallest("091/003/041"),
            change: |rules| rules.on_cut_off = |_| Stop,
        },
        Self {
            name: "forgets-cut-off",
            symptom: "Never eats a fish that it has once seen cut off",
            cause: "A fish is dropped from the list when a search fails, but walls open as the \
                    shark grows.",
            fix: "Drop a fish only when it is eaten, and look at all the others for each meal.",
            topic: Topic::CutOff,
            witness: Smallest("031/013/091"),
            change: |rules| rules.on_cut_off = |_| Forget,
        },
        Self {
            name: "hangs-if-any-cut-off",
            symptom: "Never ends once any edible fish is cut off",
            cause: "The search for one fish runs until it arrives, and for this one it never does.",
            fix: "Mark each cell as visited when it joins the queue, and end the search when the \
                  queue is empty.",
            topic: Topic::CutOff,
            witness: Smallest("93/31"),
            change: |rules| rules.on_cut_off = |_| Hang,
        },
        Self {
            name: "hangs-if-all-cut-off",
            symptom: "Never ends when edible fish remain and all are cut off",
            cause: "The main loop runs while an edible fish exists, not while one can be reached.",
            fix: "Leave the main loop when a search finds no fish.",
            topic: Topic::CutOff,
            witness: Smallest("93/31"),
            change: |rules| rules.on_cut_off = |can_eat| if can_eat { CarryOn } else { Hang },
        },
        Self {
            name: "minus-one-wins",
            symptom: "Takes a cut-off fish for the nearest, at distance −1",
            cause: "The distance map marks cells that were not reached with −1, which is less than \
                    every real distance.",
            fix: "Leave out the fish whose distance is −1 before taking the least.",
            topic: Topic::CutOff,
            witness: Smallest("49/14"),
            change: |rules| rules.on_cut_off = |_| EatAtMinusOne,
        },
        Self {
            name: "zero-if-cut-off",
            symptom: "Prints 0 when cut-off fish remain at the end",
            cause: "A failed search is taken to mean that the shark could eat nothing at all.",
            fix: "Print the seconds swum so far, however the hunt ends.",
            topic: Topic::CutOff,
            witness: Smallest("091/003/041"),
            change: |rules| rules.on_cut_off = |can_eat| if can_eat { CarryOn } else { PrintZero },
        },
        Self {
            name: "first-found",
            symptom: "Eats the first fish met, in one of 24 direction orders",
            cause: "The direction order is trusted to break ties, but a queue orders a level by \
                    path, not by position.",
            fix: "Finish the level, collect its edible fish, and take the least (row, col).",
            topic: Topic::Ties(Some(Parameter::Order)),
            witness: Smallest("902/300/101"),
            change: |rules| rules.tie_key = |fish| (fish.place_in_queue, fish.pos),
        },
        Self {
            name: "column-first",
            symptom: "Breaks ties by column, then row",
            cause: "Fish are compared by (x, y), and x is the column.",
            fix: "Compare by (distance, row, col): the top row wins before the left column.",
            topic: Topic::Ties(None),
            witness: Smallest("911/100/000"),
            change: |rules| rules.tie_key = |fish| (fish.pos.col, fish.pos),
        },
        Self {
            name: "smaller-fish-first",
            symptom: "Breaks ties by fish size, then position",
            cause: "The fish's size comes before its position in the key that is sorted.",
            fix: "Compare by (distance, row, col) alone: size only decides what is edible.",
            topic: Topic::Ties(None),
            witness: Smallest("029/111/100"),
            change: |rules| rules.tie_key = |fish| (fish.size, fish.pos),
        },
        Self {
            name: "start-blocks",
            symptom: "Leaves the 9 as a fish of size 9: a wall until size 9, eaten from size 10",
            cause: "The shark's starting cell is never cleared.",
            fix: "Set that cell to 0 when you read the grid.",
            topic: Topic::Nine,
            witness: Smallest("14/91"),
            change: |rules| rules.nine = Nine::StaysAsFish,
        },
        Self {
            name: "start-edible",
            symptom: "Leaves the 9, swims through it, and eats it from size 10",
            cause: "The 9 is let through as a special case, but it is still a fish to a shark that \
                    has outgrown it.",
            fix: "Set that cell to 0 when you read the grid, and drop the special case.",
            topic: Topic::Nine,
            witness: Small(FORTY_EIGHT_ONES),
            change: |rules| rules.nine = Nine::StaysPassable,
        },
        Self {
            name: "eats-itself",
            symptom: "Moves the 9 with the shark, which from size 10 eats it for ever",
            cause: "The shark is written into the grid as 9, and at size 10 that is an edible fish \
                    at distance 0.",
            fix: "Keep the shark's position in variables, and write 0 where it eats.",
            topic: Topic::Nine,
            witness: Small(FORTY_EIGHT_ONES),
            change: |rules| rules.nine = Nine::MovesWithShark,
        },
        Self {
            name: "ignores-walls",
            symptom: "Picks the fish by Manhattan distance, and charges that",
            cause: "The distance is taken to be |Δrow| + |Δcol|, as if larger fish did not block.",
            fix: "Find distances with a breadth-first search that avoids larger fish.",
            topic: Topic::Walls,
            witness: Smallest("49/14"),
            change: |rules| rules.can_enter = |_, _| true,
        },
        Self {
            name: "charges-manhattan",
            symptom: "Picks the right fish, but charges the Manhattan distance",
            cause: "The clock advances by |Δrow| + |Δcol|, although the path went round a wall.",
            fix: "Add the distance that the search found.",
            topic: Topic::Charge,
            witness: Smallest("010/040/090"),
            change: |rules| rules.charge = |from: Pos, fish| from.manhattan(fish.pos),
        },
        Self {
            name: "distance-cap",
            symptom: "Ignores fish more than K steps away",
            cause: "The \"infinity\" that the least distance starts from is too small: a path can \
                    wind over most of the grid.",
            fix: "Start from a distance above N × N, or from no fish at all.",
            topic: Topic::Cap,
            witness: OneSwim(DEFAULT_CAP + 1),
            change: |rules| rules.cap = DEFAULT_CAP,
        },
        Self {
            name: "equal-blocks",
            symptom: "Treats a fish of the shark's own size as a wall",
            cause: "Entering a cell is tested with <, like eating.",
            fix: "Enter when fish <= size, and eat when 0 < fish < size.",
            topic: Topic::Walls,
            witness: Smallest("92/21"),
            change: |rules| rules.can_enter = |fish, shark| fish < shark,
        },
        Self {
            name: "counter-not-reset",
            symptom: "Goes on counting meals after growing",
            cause: "The meal count is not set back, so from size 3 on the shark grows at every meal.",
            fix: "Set the count to 0 each time the shark grows.",
            topic: Topic::Count,
            witness: Smallest("113/100/009"),
            change: |rules| rules.resets_count = false,
        },
        Self {
            name: "starts-at-one",
            symptom: "Starts the shark at size 1",
            cause: "The first size is 1, at which no fish is edible. Any other bug that always gives 0, \
                    such as a clock that never advances, looks the same from outside.",
            fix: "Start at size 2.",
            topic: Topic::FirstSize,
            witness: Smallest("10/09"),
            change: |rules| rules.first_size = 1,
        },
    ];
}
