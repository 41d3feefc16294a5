//! Puts the result of one check into words, JSON or a picture.

use std::path::Path;

use anstyle::AnsiColor;
use anyhow::Result;
use serde_json::{Value, json};
use sharklab_core::text::printable;
use sharklab_judge::{Diagnosis, Failure, Finding, Limits, Report, Verdict};
use sharklab_mistakes::{Parting, Recording};
use sharklab_render::Show;
use sharklab_variants::Variant;

use super::findings::describe;
use crate::commands::solve;
use crate::messages::printable_lines;
use crate::output::{self, counted, say};
use crate::subject::{THE_RULE, right_hunt};

const THE_PROGRAM: &str = "the program";
const MOST_LINES: usize = 20;
const LARGEST_PRINTED_SIDE: usize = 20;

pub(super) enum Judged {
    NotCompiled { message: String, seed: u64 },
    Ran { report: Box<Report>, limits: Limits, seed: u64 },
}

impl Judged {
    fn report(&self) -> Option<&Report> {
        match self {
            Self::NotCompiled { .. } => None,
            Self::Ran { report, .. } => Some(report),
        }
    }

    pub(super) fn verdict(&self) -> Verdict {
        self.report().map_or(Verdict::CompileError, Report::verdict)
    }

    pub(super) fn failure(&self) -> Option<&Failure> {
        self.report()?.failure.as_ref()
    }

    fn diagnosis(&self) -> Option<&Diagnosis> {
        match &self.failure()?.finding {
            Finding::Mistakes(diagnosis) => Some(diagnosis),
            _ => None,
        }
    }

    /// For a table.
    pub(super) fn cause(&self) -> String {
        match (self.diagnosis(), self.failure()) {
            (Some(diagnosis), _) => names(diagnosis).join(" + ") + &parameters(diagnosis),
            (None, Some(failure)) => format!("({})", describe(&failure.finding).0),
            (None, None) => "-".into(),
        }
    }

    pub(super) fn slowest(&self) -> String {
        let slowest = self.report().and_then(|report| report.slowest.as_ref());
        slowest.map_or("-".into(), |(case, time)| format!("{:.3} s on {case}", time.as_secs_f64()))
    }

    pub(super) fn print(&self, saved: Option<&Path>) -> Result<()> {
        let verdict = self.verdict();
        let style = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red }
            .on_default()
            .bold();
        output::write_styled(&format!("{style}{verdict}{style:#}"))?;
        let (report, limits, seed) = match self {
            Self::NotCompiled { message, .. } => {
                say!(": it does not compile.\n\n{}", quoted(message.lines().take(MOST_LINES)));
                return Ok(());
            }
            Self::Ran { report, limits, seed } => (report, limits, seed),
        };
        let cases = counted(report.cases as u64, "case");
        match &report.failure {
            None => say!(": right on all {cases} (random grids from seed {seed})."),
            Some(failure) => {
                print_failure(failure, saved)?;
                say!("\nRan {cases} (seed {seed}); the first to fail was {}.", failure.case);
            }
        }
        let memory = report
            .peak_memory
            .map_or("not measured".into(), |bytes| format!("{} MB", bytes.div_ceil(1 << 20)));
        say!("Slowest case: {} (limit {} s).", self.slowest(), limits.time.as_secs_f64());
        say!("Peak memory: {memory} (limit {} MB).", limits.memory >> 20);
        Ok(())
    }

    pub(super) fn json(&self, source: Option<&Path>, saved: Option<&Path>) -> Value {
        let (failure, diagnosis, report) = (self.failure(), self.diagnosis(), self.report());
        let (stderr, seed) = match self {
            Self::NotCompiled { message, seed } => (Some(message.as_str()), seed),
            Self::Ran { seed, .. } => (failure.map(|failure| failure.run.stderr()), seed),
        };
        let slowest = report.and_then(|report| report.slowest.as_ref());
        let more = json!({
            "verdict": self.verdict().to_string(),
            "cases": report.map_or(0, |report| report.cases),
            "mistakes": diagnosis.map(names).unwrap_or_default(),
            "orders": diagnosis.map(orders).unwrap_or_default(),
            "cap": diagnosis.and_then(|diagnosis| diagnosis.caps.as_ref()).map(|caps| [caps.start(), caps.end()]),
            "finding": failure.map(|failure| describe(&failure.finding).0),
            "failed_case": failure.map(|failure| &failure.case),
            "source": source.map(Path::to_string_lossy),
            "saved": saved.map(Path::to_string_lossy),
            "seed": seed,
            "slowest_case": slowest.map(|(case, _)| case),
            "slowest_seconds": slowest.map(|(_, time)| time.as_secs_f64()),
            "peak_memory_bytes": report.and_then(|report| report.peak_memory),
            "stderr": stderr,
        });
        output::failure_json(
            failure.map(|failure| (&failure.grid, failure.run.expected(), failure.run.got())),
            more,
        )
    }
}

fn print_failure(failure: &Failure, saved: Option<&Path>) -> Result<()> {
    let Failure { grid, run, .. } = failure;
    let saved = saved.map_or(String::new(), |path| format!(" (saved as {})", path.display()));
    let headline = format!(
        " on a {} grid{saved}: expected {}, {}.",
        output::dimensions(grid),
        run.expected(),
        run.behaviour()
    );
    say!("{}\n", printable(&headline));
    if grid.side() <= LARGEST_PRINTED_SIDE {
        say!("{}", output::indented(grid));
    }
    let stderr: Vec<&str> = run.stderr().lines().collect();
    if run.verdict() == Verdict::RuntimeError && !stderr.is_empty() {
        // Python ends with the cause and Java starts with it, so both ends are kept.
        let is_kept = |&(index, _): &(usize, &str)| {
            index < MOST_LINES / 2 || index + MOST_LINES / 2 >= stderr.len()
        };
        let kept = stderr.iter().copied().enumerate().filter(is_kept).map(|(_, line)| line);
        say!("Its standard error:\n{}\n", quoted(kept));
    }
    match &failure.finding {
        Finding::Mistakes(diagnosis) => print_diagnosis(diagnosis, failure)?,
        Finding::OpensFile(file) => say!(
            "It opens {} in place of a standard stream, and a judge has no such file.\n\
             Fix: Read standard input, and print to standard output.",
            printable(file.as_deref().unwrap_or("a file"))
        ),
        finding if let Some(advice) = describe(finding).1 => say!("{advice}"),
        _ => {
            say!(
                "None of the known mistakes explains all of its outputs. The right hunt on this grid:"
            );
            match solve::trace(Variant::FASTEST, grid, MOST_LINES)? {
                0 => say!("the shark can reach no edible fish"),
                clock if clock < run.expected() => {
                    say!("… (`sharklab solve --trace` lists every meal)")
                }
                _ => {}
            }
        }
    }
    Ok(())
}

fn print_diagnosis(diagnosis: &Diagnosis, failure: &Failure) -> Result<()> {
    let names: Vec<String> = names(diagnosis).iter().map(|name| format!("`{name}`")).collect();
    let parameters = parameters(diagnosis);
    let comma = if parameters.is_empty() { "" } else { "," };
    say!(
        "Your answers match {}{parameters}{comma} on all {} grids tried.",
        names.join(" together with "),
        diagnosis.grids_tried
    );
    let wrong = Recording::new(&failure.grid, diagnosis.rules);
    if let Some(parting) =
        Parting::between((THE_RULE, &right_hunt(&failure.grid)), (THE_PROGRAM, &wrong))
    {
        say!("{}", parting.sentences.join("\n"));
    }
    for mistake in &diagnosis.mistakes {
        say!("Likely cause: {}\nFix: {}", mistake.cause, mistake.fix);
    }
    Ok(())
}

/// The wrong hunt beside the right one, or the right one alone if the wrong one is not known.
pub(super) fn show(failure: &Failure) -> Result<Show> {
    sharklab_render::check_side(failure.grid.side())?;
    let right = (THE_RULE, &right_hunt(&failure.grid));
    Ok(match &failure.finding {
        Finding::Mistakes(diagnosis) => {
            let source = names(diagnosis).join(" + ");
            Show::versus(
                &source,
                right,
                (THE_PROGRAM, &Recording::new(&failure.grid, diagnosis.rules)),
            )?
        }
        _ => Show::hunt(&failure.case, right)?,
    })
}

fn names(diagnosis: &Diagnosis) -> Vec<&'static str> {
    diagnosis.mistakes.iter().map(|mistake| mistake.name).collect()
}

fn orders(diagnosis: &Diagnosis) -> Vec<String> {
    diagnosis.orders.iter().map(ToString::to_string).collect()
}

fn parameters(diagnosis: &Diagnosis) -> String {
    let order = (!diagnosis.orders.is_empty())
        .then(|| format!(", order {}", orders(diagnosis).join(" or ")));
    let cap = diagnosis.caps.as_ref().map(|caps| match (caps.start(), caps.end()) {
        (least, most) if least == most => {
            format!(", K = {least} (an \"infinity\" of {least} or {})", least + 1)
        }
        (least, most) => format!(", K from {least} to {most}"),
    });
    order.into_iter().chain(cap).collect()
}

/// Someone else's lines: indented, cut short and made printable.
fn quoted<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let indent = |line: &str| format!("    {}\n", line.chars().take(200).collect::<String>());
    printable_lines(&lines.map(indent).collect::<String>())
}
