//! Time against side on log-log axes, one panel for each preset.

use std::path::Path;

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use sharklab_generator::Preset;
use sharklab_variants::Variant;

use crate::estimates::Results;
use crate::summary;

/// Okabe and Ito's colours, which colour-blind readers can tell apart.
const COLOURS: [RGBColor; 7] = [
    RGBColor(0, 0, 0),
    RGBColor(230, 159, 0),
    RGBColor(204, 121, 167),
    RGBColor(86, 180, 233),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(0, 114, 178),
];

pub(crate) fn draw(results: &Results, path: &Path) -> Result<()> {
    let mut presets: Vec<Preset> =
        results.workloads().iter().map(|workload| workload.preset).collect();
    presets.dedup();
    let columns = presets.len().min(3);
    let rows = presets.len().div_ceil(columns);
    let root = SVGBackend::new(path, (380 * columns as u32, 330 * rows as u32)).into_drawing_area();
    root.fill(&WHITE)?;
    for (area, preset) in root.split_evenly((rows, columns)).iter().zip(presets) {
        draw_panel(results, preset, area)?;
    }
    Ok(root.present()?)
}

fn draw_panel(
    results: &Results,
    preset: Preset,
    area: &DrawingArea<SVGBackend, Shift>,
) -> Result<()> {
    let mut chart = ChartBuilder::on(area)
        .caption(preset.name(), ("sans-serif", 20))
        .margin(12)
        .x_label_area_size(36)
        .y_label_area_size(64)
        .build_cartesian_2d((4.0..4000.0).log_scale(), (3e1..4e9).log_scale())?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .label_style(("sans-serif", 13))
        .x_desc("side")
        .y_desc("time for one grid")
        .x_label_formatter(&|side| format!("{side:.0}"))
        .y_label_formatter(&|&nanoseconds| {
            summary::time(nanoseconds).replace(".00", "").replace(".0", "")
        })
        .draw()?;
    for (variant, &colour) in Variant::ALL.iter().zip(COLOURS.iter().cycle()) {
        let workloads =
            results.workloads().into_iter().filter(|workload| workload.preset == preset);
        let points: Vec<(f64, f64)> = workloads
            .filter_map(|workload| {
                Some((workload.side as f64, results.get(workload, variant)?.nanoseconds))
            })
            .collect();
        if !points.is_empty() {
            let style = colour.filled().stroke_width(2);
            chart
                .draw_series(LineSeries::new(points, style).point_size(2))?
                .label(variant.name())
                .legend(move |(x, y)| PathElement::new([(x, y), (x + 18, y)], style));
        }
    }
    let mut legend = chart.configure_series_labels();
    legend.position(SeriesLabelPosition::LowerRight).label_font(("sans-serif", 13));
    Ok(legend.draw()?)
}
