//! The closing tables, in Markdown that also reads well in a terminal.

use comfy_table::{Table, presets};
use sharklab_variants::Variant;

use crate::estimates::{Estimate, Results};

pub(crate) fn markdown(results: &Results) -> String {
    let mut parts = Vec::new();
    if !results.reader.is_empty() {
        let rows = results.reader.iter().map(|(name, estimate)| {
            vec![
                name.to_string(),
                format!("{:.2} GB/s {}", 1.0 / estimate.nanoseconds, spread(estimate)),
            ]
        });
        parts.push(table(vec!["Reader input", "Speed"], rows));
    }
    if !results.solvers.is_empty() {
        parts.extend([solver_table(results), legend()]);
    }
    parts.join("\n")
}

fn solver_table(results: &Results) -> String {
    let variants: Vec<_> =
        Variant::ALL.iter().filter(|variant| results.has_variant(variant)).collect();
    let rows = results.workloads().into_iter().map(|workload| {
        let reference = results.get(workload, &Variant::REFERENCE);
        let cell = |variant: &&Variant| {
            let Some(own) = results.get(workload, variant) else { return "–".to_owned() };
            let ratio = reference.filter(|_| variant.name() != Variant::REFERENCE.name()).map(
                |reference| format!(" ({}×)", significant(own.nanoseconds / reference.nanoseconds)),
            );
            format!("{} {}{}", time(own.nanoseconds), spread(&own), ratio.unwrap_or_default())
        };
        std::iter::once(workload.name()).chain(variants.iter().map(cell)).collect()
    });
    let names = variants.iter().map(|variant| variant.name());
    table(std::iter::once("Workload").chain(names).collect(), rows)
}

fn legend() -> String {
    let mut legend = String::from(
        "Median time for one grid ± its median absolute deviation, and (time relative to \
         level-order).\nFrom side 1000 on, only level-order and bitboard run.\n",
    );
    for variant in Variant::ALL {
        if let Some(side) = variant.largest_side() {
            legend += &format!("{} is left out above side {side}.\n", variant.name());
        }
    }
    legend
}

fn table(header: Vec<&str>, rows: impl Iterator<Item = Vec<String>>) -> String {
    format!(
        "{}\n",
        Table::new().load_style(presets::ASCII_MARKDOWN).set_header(header).add_rows(rows)
    )
}

fn spread(estimate: &Estimate) -> String {
    format!("±{:.0}%", 100.0 * estimate.spread)
}

pub(crate) fn time(nanoseconds: f64) -> String {
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    let (size, unit) = units.into_iter().find(|unit| nanoseconds >= unit.0).unwrap_or((1.0, "ns"));
    format!("{} {unit}", significant(nanoseconds / size))
}

fn significant(value: f64) -> String {
    let decimals = [100.0, 10.0, 0.1].iter().take_while(|&&bound| value < bound).count();
    format!("{value:.decimals$}")
}
