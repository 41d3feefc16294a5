use std::fmt;

use sharklab_core::{Grid, Meal, Shark};
use sharklab_trace::Trace;
use sharklab_words::{Lang, Text};

use crate::runs::Runs;
use crate::too_slow::Gauge;
use crate::{Order, Work, table};

/// A row of the table: a search, or a function for the whole hunt, behind one interface.
///
/// Running it on a grid that it does not [take](Self::takes) is a panic. So is asking for its meals
/// or its trace if it [has none](Self::has_meals).
#[derive(Clone, Copy)]
pub struct Variant {
    name: &'static str,
    summary: Text,
    role: Role,
    /// It has at least one of these two.
    runs: Option<&'static &'static dyn Runs>,
    totals: Option<Totals>,
    max_side: Option<usize>,
    pub(crate) too_slow_above: Option<usize>,
    pub(crate) gauge: Option<Gauge>,
}

/// Why a variant is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The others are checked against it.
    Reference,
    /// Another right variant of the table.
    Right,
    /// The documented wrong answer, with its direction order.
    Naive(Order),
    /// A user's own. It is meant to be right, and may panic, hang or be very slow.
    Added,
}

/// Code that finds totals without listing the meals.
#[derive(Clone, Copy)]
pub(crate) struct Totals {
    pub(crate) of_one: fn(&Grid) -> u64,
    /// For a variant that is faster on many grids at once. Any after the first are for other processors.
    pub(crate) of_many: &'static [AnswersOfMany],
    /// For a variant that is slow on few grids.
    pub(crate) occupancy: Option<fn(&[&Grid]) -> f64>,
}

type AnswersOfMany = fn(&[&Grid]) -> Vec<u64>;

impl Variant {
    /// For `variant!`.
    #[doc(hidden)]
    pub const fn new(name: &'static str, summary: Text, runs: &'static &'static dyn Runs) -> Self {
        Self { runs: Some(runs), ..Self::without_code(name, summary) }
    }

    /// For `variant!`.
    #[doc(hidden)]
    pub const fn totals_only(name: &'static str, summary: Text, answer: fn(&Grid) -> u64) -> Self {
        Self::without_code(name, summary).with_answer(answer)
    }

    pub(crate) const fn without_code(name: &'static str, summary: Text) -> Self {
        let (runs, totals, max_side, too_slow_above, gauge) = (None, None, None, None, None);
        Self { name, summary, role: Role::Added, runs, totals, max_side, too_slow_above, gauge }
    }

    /// Gives it a quicker way to the total than its search. That is then what is timed.
    pub const fn with_answer(self, answer: fn(&Grid) -> u64) -> Self {
        self.with_totals(Totals { of_one: answer, of_many: &[], occupancy: None })
    }

    /// Says that its code holds only up to this side, which must be 2 or more.
    pub const fn with_max_side(self, side: usize) -> Self {
        assert!(side >= 2, "MAX_SIDE must be 2 or more");
        Self { max_side: Some(side), ..self }
    }

    pub(crate) const fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub(crate) const fn too_slow_above(self, side: usize) -> Self {
        Self { too_slow_above: Some(side), ..self }
    }

    pub(crate) const fn with_totals(self, totals: Totals) -> Self {
        Self { totals: Some(totals), ..self }
    }

    /// Looks a variant of the table up.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|variant| variant.name == name)
    }

    /// Sets the direction order of `naive`. No other variant has one.
    pub fn with_order(self, order: Order) -> Self {
        match self.role {
            Role::Naive(_) => {
                Self { role: Role::Naive(order), runs: Some(table::naive(order)), ..self }
            }
            _ => self,
        }
    }

    /// The direction order of `naive`.
    pub fn order(&self) -> Option<Order> {
        match self.role {
            Role::Naive(order) => Some(order),
            _ => None,
        }
    }

    /// Its name on the command line.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// How it works, in one line.
    pub fn describe(&self, lang: Lang) -> &'static str {
        self.summary.get(lang)
    }

    /// Why it is there.
    pub fn role(&self) -> Role {
        self.role
    }

    /// False for the documented wrong answer.
    pub fn is_right(&self) -> bool {
        !matches!(self.role, Role::Naive(_))
    }

    /// The side up to which its code holds. This is not about time: see [`Self::largest_side`].
    pub fn max_side(&self) -> Option<usize> {
        self.max_side
    }

    /// Whether this side is within [`Self::max_side`].
    pub fn takes(&self, side: usize) -> bool {
        self.max_side.is_none_or(|max_side| side <= max_side)
    }

    /// False if it gives only totals.
    pub fn has_meals(&self) -> bool {
        self.runs.is_some()
    }

    /// Whether it is slow on few grids, so that it must be given all of them at once.
    pub fn needs_batches(&self) -> bool {
        self.totals.is_some_and(|totals| totals.occupancy.is_some())
    }

    /// If it needs batches, the mean share of their lanes that hold a hunt on these grids.
    pub fn occupancy(&self, grids: &[&Grid]) -> Option<f64> {
        Some(self.totals?.occupancy?(grids))
    }

    /// Whether its total comes from other code than its meals.
    pub fn has_separate_total(&self) -> bool {
        self.totals.is_some()
    }

    /// Whether [`Self::answer_at`] runs the same code at every placement.
    pub fn has_one_placement(&self) -> bool {
        self.has_separate_total() || self.runs().has_one_placement()
    }

    /// The total number of seconds.
    pub fn answer(&self, grid: &Grid) -> u64 {
        self.answer_at(0, grid)
    }

    /// The same, from one of the copies that the timer averages over.
    pub fn answer_at(&self, placement: usize, grid: &Grid) -> u64 {
        self.assert_takes(grid);
        match self.totals {
            Some(totals) => (totals.of_one)(grid),
            None => self.runs().answer_at(placement, grid),
        }
    }

    /// The answer to each grid. Batching is faster for `bitboard` and `bit-sliced`.
    pub fn answers(&self, grids: &[Grid]) -> Vec<u64> {
        let one_by_one = || grids.iter().map(|grid| self.answer(grid)).collect();
        self.batch_answers(&Vec::from_iter(grids)).next().unwrap_or_else(one_by_one)
    }

    /// The answers from each path of its code for batches, the fastest first. Most variants have none.
    pub fn batch_answers<'a>(&self, grids: &'a [&Grid]) -> impl Iterator<Item = Vec<u64>> + 'a {
        grids.iter().for_each(|grid| self.assert_takes(grid));
        self.totals.into_iter().flat_map(|totals| totals.of_many).map(|of_many| of_many(grids))
    }

    /// The meals, one at a time.
    pub fn meals<'a>(&self, grid: &'a Grid) -> impl Iterator<Item = Meal> + use<'a> {
        self.meals_of(Shark::new(grid.shark()), grid)
    }

    /// The meals of a shark that may be grown. It starts where the grid has the shark.
    pub fn meals_of<'a>(
        &self,
        mut shark: Shark,
        grid: &'a Grid,
    ) -> impl Iterator<Item = Meal> + use<'a> {
        shark.pos = grid.shark();
        self.assert_takes(grid);
        self.runs().meals_of(shark, grid)
    }

    /// Runs the hunt, counting. A variant without meals reports no work.
    pub fn work(&self, grid: &Grid) -> Work {
        self.assert_takes(grid);
        self.runs.map_or_else(Work::default, |runs| runs.work(grid))
    }

    /// Runs the hunt, keeping what each of its own searches reached.
    pub fn trace(&self, grid: &Grid) -> Trace {
        self.assert_takes(grid);
        Trace::of_search(grid, |grid| self.runs().trace(grid))
    }

    fn runs(&self) -> &'static dyn Runs {
        *self.runs.unwrap_or_else(|| panic!("{} gives only totals, and has no meals", self.name))
    }

    /// Code with fixed arrays may give a wrong answer, or worse, on a larger grid.
    fn assert_takes(&self, grid: &Grid) {
        assert!(self.takes(grid.side()), "{} does not take side {}", self.name, grid.side());
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({:?})", self.name, self.role)
    }
}
