//! The `lineup` says who runs and the `sweep` on what. Each setting of the sweep is `measure`d,
//! and the results go to a `report`.

mod instructions;
mod lineup;
mod measure;
mod report;
mod results;
mod setting;
mod sweep;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use sharklab_compare::Budget;
use sharklab_variants::{Order, Variant};

use super::program::LimitFlags;
use crate::host::CommandHost;
use crate::language::lang;
use crate::picture::Picture;
use crate::usage;
use crate::words::*;
use crate::{Status, interrupt, messages, output, values};
use instructions::Valgrind;
use lineup::{Lineup, Picks};
use report::Style;
use results::Results;
use setting::Setting;
use sweep::GridFlags;

const GROWTH_TIME_FOR_A_VARIANT: Duration = Duration::from_millis(1500);

#[derive(clap::Args)]
#[command(about = lang().about_compare(), after_help = usage::details_and_examples(lang().more_on_compare(), &[
    "sharklab compare",
    "sharklab compare grid.in",
    "sharklab compare --variant heap --size 20",
    "sharklab compare --baseline heap --variant bitboard --preset all",
    "sharklab compare --growth -o growth.svg",
    "sharklab compare --program main.py --batch-program many.cpp",
    "sharklab compare --variant naive --size 5,10,20 --density 10%,50%,90% -o plot.svg",
]))]
pub(crate) struct Compare {
    #[arg(value_name = "FILE", conflicts_with = "GridFlags", help = lang().help_compare_files())]
    files: Vec<PathBuf>,
    #[command(flatten)]
    picks: Picks,
    #[arg(long, value_name = "NAME", help = lang().help_compare_baseline())]
    baseline: Option<String>,
    #[arg(long, value_parser = values::order, help = lang().help_naive_order())]
    order: Option<Order>,
    #[command(flatten)]
    grids: GridFlags,
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    #[arg(help = lang().help_compare_time())]
    time: Option<Duration>,
    #[command(flatten)]
    limits: LimitFlags,
    #[arg(short, long, value_name = "PLOT", value_parser = Picture::plot_parser())]
    #[arg(help = lang().help_compare_plot())]
    output: Option<Picture>,
    #[arg(long, help = lang().help_compare_instructions())]
    instructions: bool,
    #[arg(long, conflicts_with_all = ["files", "program", "batch_program", "instructions"])]
    #[arg(help = lang().help_compare_growth())]
    growth: bool,
    #[arg(long, conflicts_with_all = ["csv", "json"], help = lang().help_compare_markdown())]
    markdown: bool,
    #[arg(long, hide = true, requires = "variant")]
    under_valgrind: bool,
    #[arg(long, conflicts_with = "json", help = lang().help_compare_csv())]
    csv: bool,
    #[arg(long, help = lang().help_compare_json())]
    json: bool,
}

impl Compare {
    pub(crate) fn run(self) -> Result<Status> {
        let mut picks = self.picks.with_baseline(self.baseline.as_deref())?;
        ensure!(picks.program_count() > 0 || !self.limits.is_given(), lang().limits_are_unused());
        self.order.map_or(Ok(()), |order| picks.set_order(order))?;
        let variants: Vec<Variant> = picks.variants().collect();
        if self.under_valgrind {
            return instructions::solve_standard_input(variants[variants.len() - 1]);
        }
        if self.growth {
            return self.measure_growth(&variants);
        }
        let settings = if self.files.is_empty() {
            self.grids.settings(&picks)?
        } else {
            vec![Setting::Files(self.files.iter().map(|path| (path.clone(), 0)).collect())]
        };
        let usual = if settings.len() > 1 { Budget::Brief } else { Budget::Usual };
        let budget = self.time.map_or(usual, Budget::Exactly);
        sweep::check_work(&settings, &picks, budget.time(false, picks.program_count()))?;
        if let Some(picture) = &self.output {
            for file in &self.files {
                picture.check_is_not(file)?;
            }
        }

        let valgrind = self.instructions.then(Valgrind::find).transpose()?;
        let results = self.measure_all(settings, picks, budget, valgrind.as_ref())?;
        if results.is_empty() {
            return Ok(Status::Interrupted);
        }
        if self.json || self.csv {
            for warning in report::warnings(&results) {
                messages::warning(warning);
            }
        } else {
            report::print(&results, self.style())?;
        }
        if let Some(picture) = &self.output {
            picture.save_plot(&report::plot(&results))?;
        }
        Ok(results.iter().map(Results::status).fold(Status::Done, Status::max))
    }

    fn style(&self) -> Style {
        if self.markdown { Style::Markdown } else { Style::Plain }
    }

    /// After Ctrl-C it gives the sides that are complete.
    fn measure_growth(&self, variants: &[Variant]) -> Result<Status> {
        let budget = self.time.unwrap_or(GROWTH_TIME_FOR_A_VARIANT * variants.len() as u32);
        let kinds = self.grids.kinds();
        sweep::check_timing(budget, kinds.len())?;
        interrupt::catch()?;
        let mut all = Vec::new();
        for grids in kinds.into_iter().take_while(|_| !interrupt::happened()) {
            let sides = self.grids.growing_sides();
            let growth = measure::growing(
                variants,
                grids,
                sides,
                budget,
                &mut CommandHost::new(lang().comparing()),
            )?;
            if self.json {
                output::write_now(&format!("{}\n", report::growth::json(&growth)))?;
            } else if self.csv {
                output::write_now(&report::growth::csv(&growth, all.is_empty())?)?;
            } else {
                output::write_now(if all.is_empty() { "" } else { "\n" })?;
                report::growth::print(&growth, self.style())?;
                output::flush()?;
            }
            all.push(growth);
        }
        if let Some(picture) = self.output.as_ref().filter(|_| !all.is_empty()) {
            picture.save_plot(&report::growth::plot(&all))?;
        }
        let has_failed = all.iter().flat_map(|it| &it.curves).any(|it| it.finding.is_some());
        Ok(if has_failed { Status::Finding } else { Status::Done })
    }

    /// Prints JSON or CSV as each setting ends. After Ctrl-C it gives the results that are complete.
    fn measure_all(
        &self,
        settings: Vec<Setting>,
        picks: Picks,
        budget: Budget,
        valgrind: Option<&Valgrind>,
    ) -> Result<Vec<Results>> {
        if settings.len() > 1 {
            interrupt::catch()?;
        }
        let mut host = CommandHost::new(lang().comparing());
        let lineup = Lineup::new(picks, &self.limits, &host)?;
        let (mut all, count) = (Vec::new(), settings.len());
        for (index, setting) in settings.into_iter().enumerate() {
            host.begin_job(index, count);
            let results = measure::setting(setting, &lineup, budget, valgrind, &host);
            if interrupt::happened() {
                break;
            }
            let results = results?;
            if self.json {
                host.bar.print(&format!("{}\n", report::json(&results)))?;
            } else if self.csv {
                host.bar.print(&report::csv(&results, index == 0)?)?;
            }
            all.push(results);
        }
        Ok(all)
    }
}
