//! Several programs at once, as a teacher would check them.

mod entries;
mod feedback;
mod folder;
mod grading;
mod index;
mod page;
mod sheet;
mod students;

use anyhow::Result;
use sharklab_judge::TestCase;

use super::judged::Judged;
use super::{Check, data};
use crate::layout::{self, left, right};
use crate::output::{self, say};
use crate::words::*;
use crate::{Status, interrupt, messages, progress};
use folder::ReportFolder;
use grading::{Graded, grade_all};

pub(super) fn run(check: &Check, own_cases: &[TestCase]) -> Result<Status> {
    let submissions = students::submissions(&check.sources, check.report.as_deref())?;
    let folder = match &check.report {
        Some(path) => Some(ReportFolder::create(path, &submissions, check.force)?),
        None => None,
    };
    let mut options = check.options()?;
    options.hidden.extend(submissions.iter().map(|submission| submission.path.clone()));
    let cases: Vec<TestCase> = check.cases(own_cases).collect();

    let bar = progress::bar(Some(submissions.len() as u64), lang().judging());
    bar.tick();
    let mut rows: Vec<Option<Graded>> = submissions.iter().map(|_| None).collect();
    let (mut printed, mut is_written) = (0, false);
    grade_all(check, &submissions, &cases, options, |index, graded| {
        bar.inc(1);
        rows[index] = Some(graded);
        if let Some(folder) = &folder {
            is_written = folder.update(index, &rows)?;
        }
        while let Some(Some(graded)) = rows.get(printed) {
            bar.suspend(|| announce(graded, check.json))?;
            printed += 1;
        }
        Ok(())
    })?;
    drop(bar);

    let rows: Vec<Graded> = rows.into_iter().flatten().collect();
    if let Some(index) = folder.map(|folder| folder.index()) {
        if is_written {
            messages::note(lang().wrote_report(rows.len(), submissions.len(), index.display()));
        } else if index.exists() {
            messages::note(lang().kept_the_report(index.display()));
        }
    }
    interrupt::check()?;
    if !check.json {
        print_table(&rows, check)?;
    }
    let status = |graded: &Graded| graded.judged().map_or(Status::Error, Judged::status);
    Ok(rows.iter().map(status).max().unwrap_or(Status::Done))
}

fn announce(graded: &Graded, as_json: bool) -> Result<()> {
    let path = &graded.submission.path;
    match &graded.outcome {
        Err(error) => messages::error(error),
        Ok((judged, score)) => {
            judged.print_notes(&path.display().to_string());
            if as_json {
                let mut object = data::json(judged, Some(path), None);
                object["student"] = graded.submission.student.clone().into();
                object["passed"] = score.passed.into();
                object["total"] = graded.total.into();
                object["not_run"] = score.not_run.into();
                output::write_now(&format!("{object}\n"))?;
            }
        }
    }
    Ok(())
}

fn print_table(rows: &[Graded], check: &Check) -> Result<()> {
    let lang = lang();
    let columns = [
        left(lang.student_column()),
        left(lang.verdict_column()),
        right(lang.passed_column()),
        left(lang.cause_column()),
    ];
    let row = |graded: &Graded| {
        let cause = graded.judged().map_or(lang.not_judged().into(), Judged::cause);
        vec![
            graded.submission.student.clone(),
            graded.verdict().into(),
            graded.fraction(),
            if cause.is_empty() { "-".into() } else { cause },
        ]
    };
    say!("{}\n", layout::table(&columns, rows.iter().map(row)));
    let accepted = rows.iter().filter(|graded| graded.is_accepted()).count();
    say!("{}", lang.class_summary(accepted, rows.len(), check.seed));
    if rows.iter().filter_map(Graded::score).any(|score| score.not_run > 0) {
        say!("{}", lang.unrun_cases_fail());
    }
    if check.report.is_none() {
        say!("{}", lang.try_report());
    }
    Ok(())
}
