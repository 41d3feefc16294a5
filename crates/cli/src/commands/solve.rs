use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex, OnceLock};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde_json::json;
use sharklab_core::{Grid, Meal, Pos, Shark};
use sharklab_variants::{LARGEST_BATCHED_SIDE, Order, Panic, Variant, fastest_answers};

use crate::input::{self, Backlog, Input};
use crate::json::Streamed;
use crate::output::{self, say};
use crate::relay::{Delivery, Relay, lock};
use crate::usage;
use crate::words::*;
use crate::{Status, finding, messages, roster, values};

const MOST_SIZE: usize = 1_000_000;
/// While more input is waiting, a task grows by this many grids at a time, which fill a batch.
const TASK_STEP: usize = 256;
/// It is large enough with this many grids and cells. More would not fit in the second-level cache.
const TASK_GRIDS: usize = 4 * TASK_STEP;
const TASK_CELLS: usize = 1 << 15;
/// A short stream is cut into at least this many tasks, so that it is solved while it is read.
const FEWEST_TASKS: usize = 4;

/// The shark, if it does not start as usual. The reader checks a file's answers with a plain
/// function, which can find it only here.
static GROWN: OnceLock<Shark> = OnceLock::new();

#[derive(clap::Args)]
#[command(about = lang().about_solve(), after_help = usage::examples(&[
    "sharklab solve grid.in",
    "echo 902/300/101 | sharklab solve --trace",
    "sharklab solve middle.in --start-size 4 --eaten 1",
    "sharklab gen --count 100 | sharklab solve --variant heap",
]))]
pub(crate) struct Solve {
    #[arg(value_name = "FILE", help = lang().help_solve_files())]
    files: Vec<PathBuf>,
    #[arg(long, value_parser = values::variant())]
    #[arg(help = lang().help_solve_variant())]
    variant: Option<Variant>,
    #[arg(long, value_parser = values::order, help = lang().help_naive_order())]
    order: Option<Order>,
    #[arg(long, value_name = "N", value_parser = values::within(1..=MOST_SIZE))]
    #[arg(help = lang().help_solve_start_size())]
    start_size: Option<usize>,
    #[arg(long, value_name = "K", value_parser = values::within(0..=MOST_SIZE))]
    #[arg(help = lang().help_solve_eaten())]
    eaten: Option<usize>,
    #[arg(long, help = lang().help_solve_trace())]
    trace: bool,
    #[arg(long, value_name = "N", value_parser = values::jobs(), help = lang().help_jobs())]
    jobs: Option<usize>,
    #[arg(long, help = lang().help_json_for_each_grid())]
    json: bool,
}

impl Solve {
    pub(crate) fn run(self) -> Result<Status> {
        let variant = self.variant.unwrap_or(Variant::FASTEST);
        let name = variant.name();
        ensure!(self.order.is_none() || variant.order().is_some(), lang().order_needs_naive());
        let variant = variant.with_order(self.order.unwrap_or(Order::ULRD));
        if self.start_size.is_some() || self.eaten.is_some() {
            let (size, eaten) = (self.start_size.unwrap_or(2), self.eaten.unwrap_or(0));
            let shark = Shark::grown(Pos::new(0, 0), size as u32, eaten as u32);
            _ = GROWN.set(shark.with_context(|| lang().would_have_grown(size, eaten))?);
        }
        if self.trace || GROWN.get().is_some() {
            roster::check_meals(variant)?;
        }
        if !variant.is_right() {
            messages::warning(lang().variant_is_wrong(name));
        }
        let answers = Rc::new(Answers {
            variant,
            may_choose: self.variant.is_none() && GROWN.get().is_none(),
            as_json: self.json,
            unsolved: RefCell::default(),
            grids_read: Cell::new(0),
            solved: Arc::default(),
            relay: RefCell::new(Relay::new(self.jobs)),
        });
        let outcome = self.read_all(&answers);
        // The grids before a bad one still get their answers.
        answers.finish();
        answers.relay.borrow().check().and(outcome)?;
        Ok(Status::Done)
    }

    fn read_all(self, answers: &Rc<Answers>) -> Result<()> {
        let variant = answers.variant;
        // Up to this side there is nothing more to warn of.
        let mut largest_side = 0;
        for path in input::or_standard_input(self.files) {
            let right_answer = |grid: &Grid| answer(Variant::FASTEST, grid);
            for grid in Input::open_with(&path, answers.clone())?.grids_checked_with(right_answer) {
                let grid = grid?;
                if grid.side() > largest_side {
                    largest_side = grid.side();
                    roster::check_side(variant, &grid)?;
                    if roster::is_too_slow_on(variant, &grid) {
                        largest_side = variant.max_side().unwrap_or(usize::MAX);
                        answers.finish();
                        messages::warning(lang().variant_is_slow(variant.name()));
                    }
                }
                let name = variant.name();
                match (self.trace, self.json) {
                    (false, _) => answers.add(grid)?,
                    (true, false) => {
                        say!("{}", finding::catching(name, &grid, || trace(variant, &grid))??)
                    }
                    (true, true) => finding::catching(name, &grid, || trace_json(variant, &grid))??,
                }
            }
        }
        Ok(())
    }
}

/// Collects grids into tasks. A task is one read of the input, or several if batches pay.
struct Answers {
    variant: Variant,
    /// Whether `bit-sliced` may stand in for the variant.
    may_choose: bool,
    as_json: bool,
    unsolved: RefCell<Vec<Grid>>,
    grids_read: Cell<usize>,
    /// Grids come back to be freed. Another thread would have to wait for this one's allocator.
    solved: Arc<Mutex<Vec<Vec<Grid>>>>,
    relay: RefCell<Relay>,
}

impl Answers {
    fn add(&self, grid: Grid) -> Result<()> {
        let mut unsolved = self.unsolved.borrow_mut();
        if unsolved.is_empty() {
            self.relay.borrow().check()?;
        }
        let (count, cells) = (unsolved.len() + 1, grid.cells().len());
        unsolved.push(grid);
        drop(unsolved);
        self.grids_read.update(|read| read + 1);
        let is_enough = count >= TASK_GRIDS || count * FEWEST_TASKS >= self.grids_read.get();
        if count.is_multiple_of(TASK_STEP) && is_enough && count * cells >= TASK_CELLS {
            self.start();
        }
        Ok(())
    }

    fn task(&self) -> impl FnOnce() -> Delivery + use<> {
        let (variant, may_choose, as_json) = (self.variant, self.may_choose, self.as_json);
        let (grids, solved) = (self.unsolved.take(), Arc::clone(&self.solved));
        move || {
            let (answers, panicked) = answers_until_a_panic(variant, may_choose, &grids);
            lock(&solved).push(grids);
            let (before, after) = if as_json { ("{\"answer\":", "}\n") } else { ("", "\n") };
            let (mut lines, mut digits) = (String::new(), itoa::Buffer::new());
            for answer in answers {
                lines.extend([before, digits.format(answer), after]);
            }
            Box::new(move || {
                output::write_now(&lines)?;
                let Some((panic, grid)) = panicked else { return Ok(()) };
                Err(finding::panicked(variant.name(), &panic, &grid))
            })
        }
    }
}

fn meals(variant: Variant, grid: &Grid) -> impl Iterator<Item = Meal> {
    variant.meals_of(GROWN.get().copied().unwrap_or(Shark::new(grid.shark())), grid)
}

fn answer(variant: Variant, grid: &Grid) -> u64 {
    match GROWN.get() {
        Some(_) => meals(variant, grid).last().map_or(0, |meal| meal.clock),
        None => variant.answer(grid),
    }
}

/// The grids are solved together, which is faster. After a panic they are solved again one by one.
fn answers_until_a_panic(
    variant: Variant,
    may_choose: bool,
    grids: &[Grid],
) -> (Vec<u64>, Option<(Panic, Grid)>) {
    let together = || if may_choose { fastest_answers(grids) } else { variant.answers(grids) };
    if GROWN.get().is_none()
        && let Ok(answers) = Panic::catch(together)
    {
        return (answers, None);
    }
    let mut answers = Vec::new();
    for grid in grids {
        match Panic::catch(|| answer(variant, grid)) {
            Ok(answer) => answers.push(answer),
            Err(panic) => return (answers, Some((panic, grid.clone()))),
        }
    }
    (answers, None)
}

impl Backlog for Answers {
    fn start(&self) {
        let cells = self.unsolved.borrow().iter().map(|grid| grid.cells().len()).sum();
        if cells > 0 {
            self.relay.borrow_mut().start(cells, self.task());
        }
        lock(&self.solved).clear();
    }

    fn gains_from_more(&self) -> bool {
        let unsolved = self.unsolved.borrow();
        let Some(side) = unsolved.last().map(Grid::side) else { return true };
        let is_one_batch = side <= LARGEST_BATCHED_SIDE && unsolved[0].side() == side;
        self.variant.needs_batches() || (self.may_choose && is_one_batch)
    }

    fn finish(&self) {
        self.relay.borrow_mut().finish_with(self.task());
        lock(&self.solved).clear();
    }
}

/// Lists the meals as they come, and gives the answer.
fn trace(variant: Variant, grid: &Grid) -> Result<u64> {
    let mut clock = 0;
    for (number, meal) in (1_u64..).zip(meals(variant, grid)) {
        clock = meal.clock;
        let (fish, seconds) = (grid[meal.pos], meal.distance);
        say!("{}", lang().traced_meal(number, fish, meal.pos, seconds, clock, meal.size));
    }
    Ok(clock)
}

/// It is streamed, since a large grid has too many meals to hold.
fn trace_json(variant: Variant, grid: &Grid) -> Result<()> {
    /// The answer is known once the meals have been written.
    #[derive(Serialize)]
    struct Trace<'a, M> {
        meals: M,
        answer: &'a Cell<u64>,
    }
    let answer = &Cell::new(0);
    let as_json = |meal: Meal| {
        answer.set(meal.clock);
        json!({
            "row": meal.pos.row,
            "col": meal.pos.col,
            "fish": grid[meal.pos],
            "distance": meal.distance,
            "clock": meal.clock,
            "size": meal.size,
        })
    };
    let meals = Streamed(|| meals(variant, grid).map(as_json));
    Ok(output::say_json(&Trace { meals, answer })?)
}
