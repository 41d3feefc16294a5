//! Rewrites the generated parts of the manual. `benches/publish.sh` calls it for each.
//!
//! | Arguments | What it does first |
//! |---|---|
//! | none | Nothing: the tables and the plot come from `benches/results.csv` |
//! | `FILE` | Makes the `results.csv` of a run of `cargo bench` the committed one |
//! | `--measure` | Measures every ratio for longer, and commits that |
//! | `--section NAME` | Puts standard input into that section of the page |

use std::path::Path;
use std::time::Duration;
use std::{env, fs, io};

use anyhow::{Result, bail, ensure};
use sharklab_benches::{PAGE, Record, Workload, generated_files, ratios, read_csv, to_csv};
use sharklab_benches::{with_section, workspace, worst_case};
use sharklab_variants::Variant;

/// Each differs from `level-order` in one choice.
const FROM_THE_WORKBENCH: [&str; 2] = ["flat", "fresh-visited"];
const TIME: Duration = Duration::from_secs(1);

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => {}
        ["--measure"] => {
            commit("worst.csv", &measure_worst_cases()?)?;
            commit("results.csv", &measure())?;
        }
        ["--section", name] => {
            let (page, text) = (workspace().join(PAGE), io::read_to_string(io::stdin())?);
            ensure!(!text.trim().is_empty(), "there is nothing to put into {name:?}");
            let text = format!("{}\n", text.trim_end());
            fs::write(&page, with_section(&fs::read_to_string(&page)?, name, &text)?)?;
        }
        [file] => commit("results.csv", &read_csv(Path::new(file))?)?,
        _ => bail!("give no argument, a results.csv, --measure, or --section NAME"),
    }
    for (path, contents) in generated_files()? {
        fs::write(&path, contents)?;
    }
    Ok(())
}

fn commit(file: &str, records: &[Record]) -> Result<()> {
    ensure!(!records.is_empty(), "there are no results");
    Ok(fs::write(workspace().join("benches").join(file), to_csv(records)?)?)
}

fn measure() -> Vec<Record> {
    let added = sharklab_workbench::VARIANTS.iter();
    let added = added.filter(|variant| FROM_THE_WORKBENCH.contains(&variant.name()));
    let variants: Vec<Variant> = Variant::ALL.iter().chain(added).map(|it| it.gauged()).collect();
    let mut records = Vec::new();
    for workload in Workload::built_in().iter().filter(|it| !it.is_huge() && !it.is_for_scaling()) {
        eprintln!("{}", workload.name);
        let mut practical = variants.clone();
        practical.retain(|variant| variant.is_practical_at(workload.side));
        records.extend(ratios(workload, &practical, TIME));
    }
    records
}

fn measure_worst_cases() -> Result<Vec<Record>> {
    let mut records = Vec::new();
    for variant in Variant::ALL {
        records.extend(ratios(&worst_case(variant)?, &[*variant], TIME));
    }
    Ok(records)
}
