//! Checks one solver's answers, batch by batch, and counts its work.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use rayon::prelude::*;
use sharklab_core::{Grid, Meal};
use sharklab_variants::{Allowance, Failure, Panic, Role, Solver, Variant, Work};

use crate::host::first_failure;
use crate::{Finding, GridId, HeapUsage, Host, Row, Stop, Test, gauged};

/// A grid, with its right hunt.
pub(crate) struct Case {
    id: GridId,
    pub(crate) grid: Grid,
    right: Summary,
}

/// A hunt in a few bytes, since a large grid has too many meals to keep.
#[derive(Clone, Copy, PartialEq)]
struct Summary {
    total: u64,
    hash_of_meals: u64,
}

impl Case {
    pub(crate) fn new(index: u64, grid: Grid) -> Self {
        let right = Summary::of(Variant::REFERENCE.meals(&grid));
        Self { id: GridId { index, side: grid.side() }, grid, right }
    }
}

impl Summary {
    fn of(meals: impl Iterator<Item = Meal>) -> Self {
        let (mut hasher, mut total) = (DefaultHasher::new(), 0);
        for meal in meals {
            (meal.pos.row as u16, meal.pos.col as u16, meal.distance as u32).hash(&mut hasher);
            total = meal.clock;
        }
        Self { total, hash_of_meals: hasher.finish() }
    }
}

/// What a variant does on one grid.
struct Inspection {
    answer: u64,
    has_right_meals: bool,
    work: Work,
    heap: Option<HeapUsage>,
}

/// One solver, and its results so far.
pub(crate) struct Check<'a> {
    pub(crate) solver: &'a dyn Solver,
    /// `None` unless the solver is a variant.
    pub(crate) variant: Option<(Variant, Allowance)>,
    pub(crate) row: Row,
    /// What a variant's finding will be shrunk from.
    failing: Option<(Grid, Failure)>,
}

impl<'a> Check<'a> {
    pub(crate) fn new(solver: &'a dyn Solver, time_allowed: Duration, host: &dyn Host) -> Self {
        let variant = solver.variant().map(|variant| gauged(variant, host));
        let row = Row {
            name: solver.name().to_owned(),
            is_right: variant.map(|variant| variant.is_right()),
            max_side: variant.and_then(|variant| variant.max_side()),
            wrong_hunts: variant.filter(Variant::has_meals).map(|_| 0),
            ..Row::default()
        };
        let variant = variant.map(|variant| (variant, Allowance::new(variant, time_allowed)));
        Self { solver, variant, row, failing: None }
    }

    pub(crate) fn add(&mut self, cases: &[Case], host: &dyn Host) {
        if self.row.stop.is_some() || self.row.is_cut_short || cases.is_empty() {
            return;
        }
        match self.variant {
            Some((variant, _)) => {
                let cases = self.safe_cases(cases, host);
                self.add_hunts(&variant, &cases, host);
            }
            None => self.add_answers(cases),
        }
    }

    /// Leaves out the grids that are too large for the variant. An added one runs them through the
    /// host first, so that a hang or an abort happens there.
    fn safe_cases<'c>(&mut self, cases: &'c [Case], host: &dyn Host) -> Vec<&'c Case> {
        let Some((variant, allowance)) = &mut self.variant else { return Vec::new() };
        let (mut cases, too_large): (Vec<&Case>, Vec<&Case>) =
            cases.iter().partition(|case| variant.is_practical_at(case.id.side));
        if let Some(side) = variant.largest_side().filter(|_| !too_large.is_empty()) {
            self.row.too_large.get_or_insert((0, side)).0 += too_large.len() as u64;
        }
        if variant.role() == Role::Added {
            let grids: Vec<&Grid> = cases.iter().map(|case| &case.grid).collect();
            // Up to its largest side, it always gets at least one grid.
            let admitted = allowance.admitted(&grids).max(usize::from(self.row.grids == 0));
            self.row.is_cut_short = admitted < cases.len();
            cases.truncate(admitted);
            let grids = &grids[..cases.len()];
            if let Some((index, failure)) =
                first_failure(variant, grids, Test::Survival, allowance, host)
            {
                self.stop(failure, Some(cases[index].id), &cases[index].grid);
                cases.truncate(index);
            }
        }
        cases
    }

    fn add_hunts(&mut self, variant: &Variant, cases: &[&Case], host: &dyn Host) {
        let grids = Vec::from_iter(cases.iter().map(|case| &case.grid));
        // After a panic in a batch, the grids are tried one by one.
        let batch = || Panic::catch(|| variant.batch_answers(&grids).next()).ok()?;
        let inspect = |case: &&Case| Panic::catch(|| Inspection::of(variant, case, host));
        let inspections: Vec<_> = match variant.needs_batches().then(batch).flatten() {
            Some(answers) => answers.into_iter().map(|it| Ok(Inspection::in_a_batch(it))).collect(),
            None => cases.par_iter().map(inspect).collect(),
        };
        for (case, inspection) in cases.iter().zip(inspections) {
            let Inspection { answer, has_right_meals, work, heap } = match inspection {
                Ok(inspection) => inspection,
                Err(panic) => return self.stop(Failure::Panic(panic), Some(case.id), &case.grid),
            };
            self.add_answer(case, Some(answer as i64));
            let row = &mut self.row;
            if variant.has_meals() {
                *row.work.get_or_insert_default() += work;
            }
            if let Some(heap) = heap {
                row.peak_bytes = row.peak_bytes.max(Some(heap.peak_bytes));
                *row.allocations.get_or_insert_default() += heap.allocations;
            }
            if !has_right_meals {
                *row.wrong_hunts.get_or_insert_default() += 1;
                let wrong_meal = || Some((case.id, variant.first_wrong_meal(&case.grid)?));
                row.first_wrong_meal = row.first_wrong_meal.or_else(wrong_meal);
            }
            if variant.is_right() && !(has_right_meals && answer == case.right.total) {
                let (expected, got) = (case.right.total, Some(answer as i64));
                let failure = Failure::WrongTotal { expected, got };
                self.failing.get_or_insert_with(|| (case.grid.clone(), failure));
            }
        }
    }

    fn add_answers(&mut self, cases: &[Case]) {
        let shares: Vec<_> =
            cases.chunks(cases.len().div_ceil(rayon::current_num_threads())).collect();
        let solve =
            |cases: &&[Case]| self.solver.solve(&Vec::from_iter(cases.iter().map(|it| &it.grid)));
        for (cases, solved) in shares.iter().zip(shares.par_iter().map(solve).collect::<Vec<_>>()) {
            self.row.peak_bytes = self.row.peak_bytes.max(solved.peak_bytes);
            for (case, &answer) in cases.iter().zip(&solved.answers) {
                self.add_answer(case, answer);
            }
            if let Some(failure) = solved.failure {
                let case = &cases[solved.answers.len()];
                return self.stop(failure, Some(case.id), &case.grid);
            }
        }
    }

    fn add_answer(&mut self, case: &Case, answer: Option<i64>) {
        self.row.grids += 1;
        self.row.last_answer = answer;
        if answer != Some(case.right.total as i64) {
            self.row.wrong_answers += 1;
            self.row.first_wrong_answer.get_or_insert(case.id);
        }
    }

    pub(crate) fn stop(&mut self, failure: Failure, at: Option<GridId>, grid: &Grid) {
        self.failing = Some((grid.clone(), failure.clone()));
        self.row.stop = Some(Stop { failure, at });
    }

    pub(crate) fn into_row(self, host: &dyn Host) -> Row {
        let mut row = self.row;
        if let (Some((variant, _)), Some((grid, failure))) = (self.variant, self.failing) {
            row.finding = Some(Finding::new(Test::Rightness, &variant, &grid, failure, host));
        }
        // Beside the other rows, a count over fewer grids would mislead.
        if !row.is_whole() {
            (row.work, row.allocations, row.peak_bytes) = (None, None, None);
        }
        row
    }
}

impl Inspection {
    /// A batch's memory belongs to no one grid.
    fn in_a_batch(answer: u64) -> Self {
        Self { answer, has_right_meals: true, work: Work::default(), heap: None }
    }

    fn of(variant: &Variant, Case { grid, right, .. }: &Case, host: &dyn Host) -> Self {
        let mut answer = 0;
        let heap = host.heap_usage(&mut || answer = variant.answer(grid));
        let has_right_meals = variant.role() == Role::Reference
            || !variant.has_meals()
            || Summary::of(variant.meals(grid)) == *right;
        Self { answer, has_right_meals, work: variant.work(grid), heap }
    }
}
