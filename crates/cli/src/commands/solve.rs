use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::json;
use sharklab_core::Grid;
use sharklab_variants::{Order, Variant};

use crate::input::{self, Input};
use crate::output::{self, say};
use crate::{Status, messages, values};

/// Print one answer for each grid
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sharklab solve grid.in
  echo 902/300/101 | sharklab solve --trace
  sharklab gen --count 100 | sharklab solve --variant heap")]
pub(crate) struct Solve {
    /// Files of grids [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Which search to use
    #[arg(long, default_value = Variant::FASTEST.name(), value_parser = values::variant())]
    variant: Variant,
    /// The direction order of naive [default: ULRD]
    #[arg(long)]
    order: Option<Order>,
    /// List the meals before each answer
    #[arg(long)]
    trace: bool,
    /// Print one JSON object for each grid
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub(crate) fn run(self) -> Result<Status> {
        let name = self.variant.name();
        ensure!(
            self.order.is_none() || name == Variant::NAIVE.name(),
            "--order applies only to --variant naive"
        );
        let variant = self.variant.with_order(self.order.unwrap_or(Order::ULRD));
        if !variant.is_right() {
            messages::warning(format_args!(
                "{name} is wrong on some grids; `sharklab counterexample` shows why"
            ));
        }
        let mut has_warned = false;
        for path in input::or_standard_input(self.files) {
            for grid in Input::open(&path)?.grids() {
                let grid = grid?;
                if !variant.is_practical_at(grid.side())
                    && !std::mem::replace(&mut has_warned, true)
                {
                    messages::warning(format_args!(
                        "{name} is slow on a grid this large; try the default variant"
                    ));
                }
                match (self.trace, self.json) {
                    (false, false) => say!("{}", variant.answer(&grid)),
                    (false, true) => say!("{}", json!({ "answer": variant.answer(&grid) })),
                    (true, false) => say!("{}", trace(variant, &grid, usize::MAX)?),
                    (true, true) => trace_json(variant, &grid)?,
                }
            }
        }
        Ok(Status::Done)
    }
}

/// Lists up to `most` meals as they come, and gives the clock after the last one listed.
pub(super) fn trace(variant: Variant, grid: &Grid, most: usize) -> Result<u64> {
    let mut clock = 0;
    for (number, meal) in (1_u64..).zip(variant.meals(grid).take(most)) {
        clock = meal.clock;
        say!(
            "meal {number}: eats the {} at {} after {} s; clock {clock}, size {}",
            grid[meal.pos],
            meal.pos,
            meal.distance,
            meal.size
        );
    }
    Ok(clock)
}

/// Written piece by piece, since a large grid has too many meals to hold.
fn trace_json(variant: Variant, grid: &Grid) -> Result<()> {
    let (mut clock, mut separator) = (0, "");
    output::write(format_args!("{{\"meals\":["))?;
    for meal in variant.meals(grid) {
        let object = json!({
            "row": meal.pos.row,
            "col": meal.pos.col,
            "fish": grid[meal.pos],
            "distance": meal.distance,
            "clock": meal.clock,
            "size": meal.size,
        });
        output::write(format_args!("{separator}{object}"))?;
        (clock, separator) = (meal.clock, ",");
    }
    say!("],\"answer\":{clock}}}");
    Ok(())
}
