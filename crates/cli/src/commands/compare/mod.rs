//! The `lineup` says who runs and the `sweep` on what. Each setting of the sweep is `measure`d,
//! and the results go to a `report`. They can also come from a `saved` run.

mod instructions;
mod lineup;
mod measure;
mod origin;
mod report;
mod results;
mod saved;
mod setting;
mod sweep;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use sharklab_compare::{Budget, Options};
use sharklab_variants::{Order, Variant};

use super::program::LimitFlags;
use crate::host::CommandHost;
use crate::picture::Picture;
use crate::usage;
use crate::words::*;
use crate::{Status, interrupt, output, values};
use lineup::Lineup;
use origin::Origin;
use report::Style;
use saved::{Line, Measured};
use setting::Setting;
use sweep::GridFlags;

const GROWTH_TIME_FOR_A_VARIANT: Duration = Duration::from_millis(1500);
const MEASURING_FLAGS: [&str; 11] = [
    "files",
    "each_file",
    "LineupFlags",
    "baseline",
    "order",
    "GridFlags",
    "time",
    "LimitFlags",
    "instructions",
    "growth",
    "under_valgrind",
];

#[derive(clap::Args)]
#[command(about = lang().about_compare(), after_help = usage::details_and_examples(lang().more_on_compare(), &[
    "sharklab compare",
    "sharklab compare grid.in",
    "sharklab compare --variant heap --size 20",
    "sharklab compare --baseline heap --variant bitboard --preset all",
    "sharklab compare --growth -o growth.svg",
    "sharklab compare --program main.py --batch-program many.cpp",
    "sharklab compare --variant naive --size 5,10,20 --density 10%,50%,90% -o plot.svg",
    "sharklab compare --from run.json --markdown -o plot.svg",
]))]
pub(crate) struct Compare {
    #[arg(value_name = "FILE", conflicts_with = "GridFlags", help = lang().help_compare_files())]
    files: Vec<PathBuf>,
    #[arg(long, requires = "files", conflicts_with_all = ["GridFlags", "growth"])]
    #[arg(help = lang().help_compare_each_file())]
    each_file: bool,
    #[command(flatten)]
    lineup: Lineup,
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
    #[arg(long, value_name = "PERCENT", value_parser = percent, conflicts_with = "growth")]
    #[arg(help = lang().help_compare_fail_if_slower())]
    fail_if_slower: Option<f64>,
    #[arg(long, value_name = "FILE", conflicts_with_all = MEASURING_FLAGS)]
    #[arg(help = lang().help_compare_from())]
    from: Option<PathBuf>,
    #[arg(long, value_name = "VALUE", requires = "from", conflicts_with_all = MEASURING_FLAGS)]
    #[arg(help = lang().help_compare_only())]
    only: Vec<String>,
    #[arg(long, conflicts_with_all = ["csv", "json"], help = lang().help_compare_markdown())]
    markdown: bool,
    #[arg(long, hide = true, requires = "variant")]
    under_valgrind: bool,
    #[arg(long, conflicts_with = "json", help = lang().help_compare_csv())]
    csv: bool,
    #[arg(long, help = lang().help_compare_json())]
    json: bool,
}

/// `5%` or `5`, as a share.
fn percent(text: &str) -> Result<f64, &'static str> {
    let percent = text.strip_suffix('%').unwrap_or(text).parse().ok();
    let percent = percent.filter(|percent: &f64| percent.is_finite() && *percent >= 0.0);
    percent.map(|percent| percent / 100.0).ok_or(lang().give_a_percentage())
}

impl Compare {
    pub(crate) fn run(self) -> Result<Status> {
        if let Some(picture) = &self.output {
            self.files.iter().chain(&self.from).try_for_each(|file| picture.check_is_not(file))?;
        }
        if let Some(path) = &self.from {
            let lines = saved::read(path, &self.only)?;
            let is_growth = matches!(lines[0].saved, Measured::Growth(_));
            ensure!(!is_growth || self.fail_if_slower.is_none(), lang().growth_has_no_baseline());
            for line in &lines {
                output::write_now(&self.data(line)?)?;
            }
            return self.report(lines);
        }
        let mut lineup = self.lineup.with_baseline(self.baseline.as_deref())?;
        ensure!(lineup.program_count() > 0 || !self.limits.is_given(), lang().limits_are_unused());
        self.order.map_or(Ok(()), |order| lineup.set_order(order))?;
        let variants: Vec<Variant> = lineup.variants().collect();
        if self.under_valgrind {
            return instructions::solve_standard_input(variants[variants.len() - 1]);
        }
        self.report(if self.growth {
            self.measure_growth(&variants)?
        } else {
            self.measure(lineup)?
        })
    }

    /// JSON or CSV, which is printed as each line is measured. Empty if neither is asked for.
    fn data(&self, line: &Line) -> Result<String> {
        match (self.json, self.csv) {
            (true, _) => line.json(),
            (_, true) => line.csv(),
            _ => Ok(String::new()),
        }
    }

    fn report(&self, lines: Vec<Line>) -> Result<Status> {
        let style = if self.markdown { Style::Markdown } else { Style::Plain };
        let style = (!self.json && !self.csv).then_some(style);
        report::present(lines, style, self.fail_if_slower, self.output.as_ref())
    }

    /// After Ctrl-C it gives the sides that are complete.
    fn measure_growth(&self, variants: &[Variant]) -> Result<Vec<Line>> {
        let budget = self.time.unwrap_or(GROWTH_TIME_FOR_A_VARIANT * variants.len() as u32);
        let kinds = self.grids.kinds();
        sweep::check_timing(budget, kinds.len())?;
        interrupt::catch()?;
        let (origin, lines, mut all) = (Origin::here(), kinds.len(), Vec::new());
        for (line, grids) in (1..).zip(kinds).take_while(|_| !interrupt::happened()) {
            let mut host = CommandHost::new(lang().comparing());
            let sides = self.grids.growing_sides();
            let growth = measure::growing(variants, grids, sides, budget, &mut host)?;
            let saved = Measured::Growth(growth).without_home()?;
            let line = Line { run: origin.clone(), line, lines, saved };
            host.bar.print(&self.data(&line)?)?;
            all.push(line);
        }
        Ok(all)
    }

    /// After Ctrl-C it gives the settings that are complete.
    fn measure(&self, lineup: Lineup) -> Result<Vec<Line>> {
        let settings = if self.files.is_empty() {
            self.grids.settings(&lineup)?
        } else if self.each_file {
            values::distinct(self.files.chunks(1)).into_iter().map(Setting::of_files).collect()
        } else {
            vec![Setting::of_files(&self.files)]
        };
        let usual = if settings.len() > 1 { Budget::Brief } else { Budget::Usual };
        let budget = self.time.map_or(usual, Budget::Exactly);
        sweep::check_work(&settings, &lineup, budget.time(false, lineup.program_count()))?;
        if self.instructions {
            instructions::ensure_valgrind()?;
        }
        if settings.len() > 1 {
            interrupt::catch()?;
        }

        let mut host = CommandHost::new(lang().comparing());
        let solvers = lineup.solvers(&self.limits, &host)?;
        let solvers = Vec::from_iter(solvers.iter().map(Box::as_ref));
        let options =
            Options { baseline: lineup.baseline, budget, are_drawn: self.files.is_empty() };
        let (origin, lines, mut all) = (Origin::here(), settings.len(), Vec::new());
        for (line, setting) in (1..).zip(settings) {
            host.begin_job(line - 1, lines);
            let results =
                measure::setting(setting, &solvers, options, self.instructions, &mut host);
            if interrupt::happened() {
                break;
            }
            let saved = Measured::Comparison(results?).without_home()?;
            let line = Line { run: origin.clone(), line, lines, saved };
            host.bar.print(&self.data(&line)?)?;
            all.push(line);
        }
        Ok(all)
    }
}
