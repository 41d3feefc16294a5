//! The workloads of `cargo bench`, and its results: as raw CSV, as a table and as a plot.

mod ratios;
mod record;
mod summary;
mod workload;

pub use ratios::ratios;
pub use record::{Record, to_csv};
pub use summary::{full_table, plot};
pub use workload::{OWN_GRIDS, READER_BENCHMARKS, Workload};
