mod report;

use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};
use sharklab_core::text::printable;
use sharklab_core::{Grid, JUDGE_SIDES};
use sharklab_counterexample::{shrink, suite};
use sharklab_generator::{Preset, Recipe};
use sharklab_variants::{Order, Tally, Variant};

use super::counterexample::teaching_grids;
use crate::input::Input;
use crate::output::{self, counted, say};
use crate::values::{self, DEFAULT_SEED};
use crate::{Status, messages};
use report::{conclusion, print_table, tally_json};

const DEFAULT_COUNT: u64 = 3000;
/// Cells in a batch: enough to time, and few enough for the bar to move.
const BATCH_CELLS: usize = 20_000;

/// Run all variants side by side: answers, first wrong meal, time and work
///
/// With no arguments it runs the samples, the counterexamples and 3,000 seeded grids.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sharklab compare
  sharklab compare grid.in
  sharklab compare --preset feast --size 200 --count 5")]
pub(crate) struct Compare {
    /// Files of grids, or - for standard input, in place of random ones
    #[arg(value_name = "FILE", conflicts_with_all = ["count", "size", "preset", "seed"])]
    files: Vec<PathBuf>,
    /// How many random grids [default: 3000, and fewer at a large --size]
    #[arg(long, value_parser = values::count(1))]
    count: Option<u64>,
    /// Their side [default: each from 2 to 20 in turn]
    #[arg(long, value_name = "N", value_parser = values::side())]
    size: Option<usize>,
    /// Their preset [default: mixed]
    #[arg(long, value_parser = values::preset())]
    preset: Option<Preset>,
    /// Their seed [default: 16236]
    #[arg(long)]
    seed: Option<u64>,
    /// The direction order of naive
    #[arg(long, default_value_t = Order::ULRD)]
    order: Order,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

type Named = Result<(String, Grid)>;

impl Compare {
    pub(crate) fn run(self) -> Result<Status> {
        let mut tallies: Vec<Tally> =
            Variant::ALL.iter().map(|variant| Tally::new(variant.with_order(self.order))).collect();
        let seed = self.files.is_empty().then(|| self.seed.unwrap_or(DEFAULT_SEED));
        let heading = match seed {
            Some(seed) => self.run_random(seed, &mut tallies)?,
            None => {
                for path in &self.files {
                    let input = Input::open(path)?;
                    let name = printable(&input.name);
                    let label = |number: u64| {
                        if number == 1 { name.clone() } else { format!("{name}, grid {number}") }
                    };
                    run_all(
                        &mut tallies,
                        (1..).zip(input.grids()).map(|(number, grid)| Ok((label(number), grid?))),
                        None,
                    )?;
                }
                counted(tallies[0].grids, "grid")
            }
        };

        let disagreement =
            tallies.iter().filter(|tally| tally.variant.is_right()).find_map(shrunk_disagreement);
        if self.json {
            let variants: Vec<Value> =
                tallies.iter().map(|tally| tally_json(tally, tallies[0].grids)).collect();
            let disagreement = disagreement.as_ref().map(|(variant, grid)| {
                let failure =
                    (grid, Variant::REFERENCE.answer(grid), Some(variant.answer(grid) as i64));
                output::failure_json(Some(failure), json!({ "variant": variant.name() }))
            });
            say!(
                "{}",
                json!({ "grids": tallies[0].grids, "seed": seed, "variants": variants, "disagreement": disagreement })
            );
        } else {
            say!("{heading}\n");
            print_table(&tallies)?;
            say!("{}", conclusion(disagreement.as_ref()));
        }
        Ok(if disagreement.is_some() { Status::Finding } else { Status::Done })
    }

    fn run_random(&self, seed: u64, tallies: &mut [Tally]) -> Result<String> {
        let (preset, sides) = (
            self.preset.unwrap_or(Preset::Mixed),
            self.size.map_or(JUDGE_SIDES, |side| side..=side),
        );
        let affordable = self
            .size
            .map_or(DEFAULT_COUNT, |side| (400_000 / side.pow(2) as u64).clamp(1, DEFAULT_COUNT));
        let count = self.count.unwrap_or(affordable);
        let side_text = self.size.map_or("2 to 20".to_owned(), |side| side.to_string());
        let mut heading = format!(
            "{} of side {side_text}, seed {seed}",
            counted(count, &format!("{} grid", preset.name()))
        );

        let mut fixed = Vec::new();
        if self.count.is_none() && self.size.is_none() && self.preset.is_none() {
            heading = format!("The samples, the counterexamples and {heading}");
            fixed.extend(
                (1..)
                    .zip(suite::samples())
                    .map(|(number, grid)| (format!("sample {number}"), grid)),
            );
            fixed.extend(teaching_grids().map(|grid| (grid.compact(), grid)));
        }
        let total = fixed.len() as u64 + count;
        let recipe = Recipe::with_sides(preset, sides)?;
        let random =
            (0..count).map(|index| (format!("grid {}", index + 1), recipe.grid(seed, index)));
        run_all(tallies, fixed.into_iter().chain(random).map(Ok), Some(total))?;
        Ok(heading)
    }
}

fn run_all(
    tallies: &mut [Tally],
    grids: impl Iterator<Item = Named>,
    count: Option<u64>,
) -> Result<()> {
    let bar = messages::progress_bar(count, "comparing");
    let (mut batch, mut cells) = (Vec::new(), 0);
    let mut grids = grids.peekable();
    while let Some((name, grid)) = grids.next().transpose()? {
        cells += grid.cells().len();
        batch.push((name, grid));
        if cells >= BATCH_CELLS || grids.peek().is_none() {
            bar.tick();
            Tally::add_batch(tallies, &batch);
            bar.inc(batch.len() as u64);
            (batch, cells) = (Vec::new(), 0);
        }
    }
    Ok(())
}

fn shrunk_disagreement(tally: &Tally) -> Option<(Variant, Grid)> {
    let (_, grid, _) = tally.first_wrong.as_ref()?;
    let shrunk = shrink(grid, super::shrink::DEFAULT_BUDGET, |grid| {
        tally.variant.first_wrong_meal(grid).is_some().into()
    });
    Some((tally.variant, shrunk.grid))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No right variant disagrees, so naive stands in for one.
    #[test]
    fn a_disagreement_is_shrunk_and_shown() {
        let mut tallies = [Tally::new(Variant::NAIVE)];
        Tally::add_batch(&mut tallies, &[("sample".into(), suite::samples()[3].clone())]);
        let disagreement = shrunk_disagreement(&tallies[0]).unwrap();
        assert!(
            disagreement.1.side() <= 4
                && Variant::NAIVE.first_wrong_meal(&disagreement.1).is_some()
        );
        assert!(conclusion(Some(&disagreement)).contains(&disagreement.1.compact()));
    }
}
