use std::fmt;

use sharklab_core::{Grid, Meal, Shark};
use sharklab_trace::Trace;
use sharklab_words::{Lang, Text};

use crate::runs::Runs;
use crate::too_slow::Gauge;
use crate::{Order, Work, table};

/// A row of the table: a search, behind one interface.
#[derive(Clone, Copy)]
pub struct Variant {
    name: &'static str,
    summary: Text,
    role: Role,
    runs: &'static &'static dyn Runs,
    totals: Option<Totals>,
    /// Above this side it is too slow.
    pub(crate) largest_side: Option<usize>,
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

/// Code that finds totals more quickly than by listing the meals.
#[derive(Clone, Copy)]
pub(crate) struct Totals {
    pub(crate) of_one: fn(&Grid) -> u64,
    pub(crate) of_many: fn(&[Grid]) -> Vec<u64>,
}

impl Variant {
    /// For `variant!`.
    #[doc(hidden)]
    pub const fn new(name: &'static str, summary: Text, runs: &'static &'static dyn Runs) -> Self {
        let role = Role::Added;
        Self { name, summary, role, runs, totals: None, largest_side: None, gauge: None }
    }

    pub(crate) const fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub(crate) const fn too_slow_above(self, side: usize) -> Self {
        Self { largest_side: Some(side), ..self }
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
            Role::Naive(_) => Self { role: Role::Naive(order), runs: table::naive(order), ..self },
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

    /// Whether its total comes from other code than its meals.
    pub fn has_separate_total(&self) -> bool {
        self.totals.is_some()
    }

    /// Whether [`Self::answer_at`] runs the same code at every placement.
    pub fn has_one_placement(&self) -> bool {
        self.has_separate_total() || self.runs.has_one_placement()
    }

    /// The total number of seconds.
    pub fn answer(&self, grid: &Grid) -> u64 {
        self.answer_at(0, grid)
    }

    /// The same, from one of the copies that the timer averages over.
    pub fn answer_at(&self, placement: usize, grid: &Grid) -> u64 {
        match self.totals {
            Some(totals) => (totals.of_one)(grid),
            None => self.runs.answer_at(placement, grid),
        }
    }

    /// The answer to each grid. Batching is faster for `bitboard`.
    pub fn answers(&self, grids: &[Grid]) -> Vec<u64> {
        match self.totals {
            Some(totals) => (totals.of_many)(grids),
            None => grids.iter().map(|grid| self.answer(grid)).collect(),
        }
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
        self.runs.meals_of(shark, grid)
    }

    /// Runs the hunt, counting.
    pub fn work(&self, grid: &Grid) -> Work {
        self.runs.work(grid)
    }

    /// Runs the hunt, keeping what each of its own searches reached.
    pub fn trace(&self, grid: &Grid) -> Trace {
        Trace::of_search(grid, |grid| self.runs.trace(grid))
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({:?})", self.name, self.role)
    }
}
