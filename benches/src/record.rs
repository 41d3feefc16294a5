use anyhow::Result;
use serde::Serialize;

/// One variant timed against `level-order` on one workload.
#[derive(Clone, Debug, Serialize)]
pub struct Record {
    /// Such as `feast-20`.
    pub workload: String,
    /// That of its largest grid.
    pub side: usize,
    /// The challenger.
    pub variant: String,
    /// `level-order`'s time for one grid.
    pub baseline_seconds: f64,
    /// The variant's time as a multiple of that.
    pub ratio: f64,
    /// The lower end of the ratio's interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
    /// Whether the timer called it faster or slower.
    pub is_different: bool,
    /// How many heats were run.
    pub heats: usize,
}

/// With a header line.
pub fn to_csv(records: &[Record]) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    records.iter().try_for_each(|record| writer.serialize(record))?;
    Ok(writer.into_inner()?)
}
