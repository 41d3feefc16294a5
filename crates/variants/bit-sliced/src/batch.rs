//! Which grid is in which lane. Hunts differ in length, so lanes that fall idle get new grids.

use sharklab_core::Grid;

use crate::board::Board;
use crate::lanes::{Lanes, NONE, keep_loop};
use crate::{Answers, LANES};

/// After this many meals the shark has the sizes 3 to 7.
const GROWTH: [usize; 5] = [2, 5, 9, 14, 20];
/// The seconds between two looks for hunts that have ended. It is even.
const ROUND: usize = 16;
/// New grids cost about this many rounds of one lane: they are transposed, and their sharks must
/// grow among walls. So the lanes are refilled once as much has been lost by idling.
const REFILL_COST: usize = 8 * LANES;

pub(crate) struct Batch {
    board: Board,
    /// The lanes whose hunt is not known to have ended.
    busy: Lanes,
    /// For each lane, its grid's index and the second at which its shark set out.
    hunts: [(usize, usize); LANES],
    /// For each colour, the lanes and cells of the sharks that are about to set out.
    starting: [Vec<(usize, usize)>; 2],
    /// For each number of meals, the lanes that have had at least so many.
    meals: [Lanes; GROWTH[4] + 1],
    /// For each second, the lanes that ate.
    log: Vec<Lanes>,
    /// The lanes whose shark grew one and two seconds ago.
    grown: [Lanes; 2],
    /// A flood that has not grown in two seconds will reach nothing more.
    earlier_flood: Vec<Lanes>,
}

impl Batch {
    pub(crate) fn new(side: usize) -> Self {
        Self {
            board: Board::new(side),
            busy: NONE,
            hunts: [(0, 0); _],
            starting: Default::default(),
            meals: [NONE; _],
            log: vec![NONE],
            grown: [NONE; 2],
            earlier_flood: Vec::new(),
        }
    }

    /// Answers the grids whose indices are `waiting`, until fewer than `fewest` are left.
    #[inline(always)]
    pub(crate) fn run(
        mut self,
        grids: &[&Grid],
        mut waiting: &[usize],
        fewest: usize,
        answers: &mut Answers,
    ) {
        let (mut busy, mut lost) = (0, 0);
        loop {
            if busy == 0 || lost >= REFILL_COST {
                if busy + waiting.len() < fewest {
                    return;
                }
                let new;
                (new, waiting) = waiting.split_at(waiting.len().min(LANES - busy));
                if !new.is_empty() {
                    self.refill(grids, new);
                    (busy, lost) = (busy + new.len(), 0);
                }
            }
            lost += LANES - busy;
            answers.busy_lanes += busy;
            answers.all_lanes += LANES;
            for lane in self.run_round().iter() {
                let (index, start) = self.hunts[lane];
                // The answer is the time of the last meal.
                let last_meal = self.log[start + 1..].iter().rposition(|ate| ate.has(lane));
                answers.totals[index] = Some(last_meal.map_or(0, |second| second as u64 + 1));
                busy -= 1;
            }
        }
    }

    #[inline(always)]
    fn refill(&mut self, grids: &[&Grid], indices: &[usize]) {
        let (mut lanes, now) = (NONE, self.log.len() - 1);
        for (lane, &index) in (!self.busy).iter().zip(indices) {
            lanes.insert(lane);
            self.board.pack(lane, grids[index]);
            // A shark on the odd colour sets out one second late.
            let (colour, cell) = self.board.locate(grids[index].shark());
            self.starting[colour].push((lane, cell));
            self.hunts[lane] = (index, now + colour);
        }
        self.board.load(lanes);
        self.busy = self.busy | lanes;
        self.meals = self.meals.map(|had| had & !lanes);
        self.meals[0] = self.busy;
    }

    /// Gives the lanes whose hunt has ended.
    #[inline(always)]
    fn run_round(&mut self) -> Lanes {
        // No fish blocks a shark of size 6.
        let has_walls = self.busy & !self.meals[GROWTH[3]] != NONE;
        for second in 1..=ROUND {
            if has_walls && second == ROUND {
                self.board.flood(0).clone_into(&mut self.earlier_flood);
            }
            self.run_second(second % 2, has_walls);
        }
        // It takes two seconds for a meal to show on both colours.
        let searching = self.busy & !(self.log[self.log.len() - 1] | self.log[self.log.len() - 2]);
        let mut ended = self.board.without_food(searching);
        if has_walls {
            let mut stuck = searching;
            for (&now, &before) in self.board.flood(0).iter().zip(&self.earlier_flood) {
                keep_loop();
                stuck = stuck & !(now & !before);
            }
            ended = ended | stuck;
        }
        self.busy = self.busy & !ended;
        ended
    }

    #[inline(always)]
    fn run_second(&mut self, colour: usize, has_walls: bool) {
        for (lane, cell) in self.starting[1 - colour].drain(..) {
            self.board.flood(1 - colour)[cell].insert(lane);
        }
        let grown = self.grown[0] | self.grown[1];
        if grown != NONE {
            self.board.grow(colour, grown);
        }
        let just_ate = self.log[self.log.len() - 1];
        let ate = match has_walls {
            true => self.board.spread::<true>(colour, just_ate),
            false => self.board.spread::<false>(colour, just_ate),
        } & self.busy;
        self.log.push(ate);
        self.grown = [self.count_meals(ate), self.grown[0]];
    }

    /// Gives the lanes whose shark grows.
    #[inline(always)]
    fn count_meals(&mut self, ate: Lanes) -> Lanes {
        let (mut grown, meals) = (NONE, &mut self.meals);
        if ate & !meals[GROWTH[4]] != NONE {
            for count in GROWTH {
                grown = grown | ate & meals[count - 1] & !meals[count];
            }
            for count in (1..meals.len()).rev() {
                keep_loop();
                meals[count] = meals[count] | ate & meals[count - 1];
            }
        }
        grown
    }
}
