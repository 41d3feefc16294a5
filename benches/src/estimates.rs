//! Reads back criterion's own estimates. No statistics are computed here.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result};
use sharklab_variants::Variant;

use crate::reader;
use crate::workload::{self, Workload};

#[derive(Clone, Copy)]
pub(crate) struct Estimate {
    /// The median.
    pub(crate) nanoseconds: f64,
    /// The median absolute deviation, as a share of the median.
    pub(crate) spread: f64,
}

#[derive(Default)]
pub(crate) struct Results {
    /// Each stream's name, and its time for one byte.
    pub(crate) reader: Vec<(&'static str, Estimate)>,
    /// The time for one grid.
    pub(crate) solvers: Vec<(Workload, &'static str, Estimate)>,
}

impl Results {
    /// Only what was measured after `since`: the folder also holds earlier runs.
    pub(crate) fn read(home: &Path, since: SystemTime) -> Result<Self> {
        let mut results = Self::default();
        for stream in reader::STREAMS {
            let folder = home.join(reader::GROUP).join(stream.name);
            let estimate = read_estimate(&folder, since, stream.bytes() as f64)?;
            results.reader.extend(estimate.map(|estimate| (stream.name, estimate)));
        }
        for workload in workload::all() {
            for name in Variant::ALL.iter().map(Variant::name) {
                let folder = home.join(workload.name()).join(name);
                let estimate = read_estimate(&folder, since, workload.grids as f64)?;
                results.solvers.extend(estimate.map(|estimate| (workload, name, estimate)));
            }
        }
        Ok(results)
    }

    pub(crate) fn get(&self, workload: Workload, variant: &Variant) -> Option<Estimate> {
        let found = self.solvers.iter().find(|row| row.0 == workload && row.1 == variant.name());
        found.map(|row| row.2)
    }

    pub(crate) fn has_variant(&self, variant: &Variant) -> bool {
        self.solvers.iter().any(|row| row.1 == variant.name())
    }

    pub(crate) fn workloads(&self) -> Vec<Workload> {
        let mut workloads: Vec<Workload> = self.solvers.iter().map(|row| row.0).collect();
        workloads.dedup();
        workloads
    }
}

fn read_estimate(folder: &Path, since: SystemTime, units: f64) -> Result<Option<Estimate>> {
    let path = folder.join("new/estimates.json");
    if !path.metadata().and_then(|file| file.modified()).is_ok_and(|time| time >= since) {
        return Ok(None);
    }
    let json: serde_json::Value = serde_json::from_slice(&fs::read(&path)?)?;
    let point = |name: &str| {
        json[name]["point_estimate"]
            .as_f64()
            .with_context(|| format!("no {name} in {}", path.display()))
    };
    let median = point("median")?;
    Ok(Some(Estimate { nanoseconds: median / units, spread: point("median_abs_dev")? / median }))
}
