//! A table in Markdown that also reads well in a terminal, and the plot.

use sharklab_render::{Mark, Plot, Scale, Series};
use sharklab_variants::Variant;
use sharklab_words::{figures, markdown};

use crate::Record;

/// One line for each workload.
pub fn full_table(records: &[Record]) -> String {
    let variants = distinct(records, |record| record.variant.as_str());
    let mut lines = vec![
        ["Workload", "level-order takes"]
            .iter()
            .chain(&variants)
            .map(ToString::to_string)
            .collect(),
    ];
    for workload in distinct(records, |record| record.workload.as_str()) {
        let own: Vec<&Record> =
            records.iter().filter(|record| record.workload == workload).collect();
        let cell = |variant: &&str| {
            let record = own.iter().find(|record| record.variant == *variant);
            record.map_or("–".to_owned(), |record| with_margin(record))
        };
        let mut line = vec![markdown::escaped(workload), figures::seconds(own[0].baseline_seconds)];
        line.extend(variants.iter().map(cell));
        lines.push(line);
    }
    markdown(&lines)
        + "\nTime for one grid relative to level-order, with its 99.9% interval. ? is \"cannot tell\".\n"
}

/// Each variant's median over the workloads of each side.
pub fn plot(records: &[Record]) -> Plot {
    let mut plot = Plot::new("Time relative to level-order", Some("side"));
    plot.note(
        "Less is faster. A whisker goes from the least of a side's workloads to the greatest.",
    );
    for name in distinct(records, |record| record.variant.as_str()) {
        let mut roster = Variant::ALL.iter().chain(sharklab_workbench::VARIANTS);
        let style = roster.position(|variant| variant.name() == name).unwrap_or_default();
        for side in distinct(records, |record| record.side) {
            let Some(values) = spread(records, name, side) else { continue };
            let series = Series { name: name.to_owned(), style };
            let tick = Some(((side as f64).ln(), side.to_string()));
            let mark = Mark { series, tick, values, text: String::new() };
            plot.add(Scale::Ratio, "The median workload", mark);
        }
    }
    plot
}

/// The least, the median and the greatest of a variant's ratios at one side.
fn spread(records: &[Record], variant: &str, side: usize) -> Option<[f64; 3]> {
    let own = records.iter().filter(|record| record.variant == variant && record.side == side);
    let mut ratios: Vec<f64> = own.map(|record| record.ratio).collect();
    ratios.sort_by(f64::total_cmp);
    let last = ratios.len().checked_sub(1)?;
    Some([ratios[0], ratios[last / 2].midpoint(ratios[last.div_ceil(2)]), ratios[last]])
}

/// In the order in which they first come.
fn distinct<'a, T: PartialEq>(records: &'a [Record], field: impl Fn(&'a Record) -> T) -> Vec<T> {
    let is_first = |&(index, record): &(usize, &'a Record)| {
        records[..index].iter().all(|earlier| field(earlier) != field(record))
    };
    records.iter().enumerate().filter(is_first).map(|(_, record)| field(record)).collect()
}

/// The first line is the header. All columns but the first hold figures.
fn markdown(lines: &[Vec<String>]) -> String {
    let columns = lines[0].iter().enumerate().map(|(index, heading)| (&**heading, index > 0));
    markdown::table(&columns.collect::<Vec<_>>(), &lines[1..])
}

fn with_margin(record: &Record) -> String {
    figures::ratio_with_margin([record.low, record.ratio, record.high], record.is_different)
}
