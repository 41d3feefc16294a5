//! Which variants run on which workloads: those that criterion's filter picks.

mod filter;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use sharklab_benches::{OWN_GRIDS, READER_BENCHMARKS, Workload};
use sharklab_variants::Variant;

pub(crate) use filter::is_measuring;

pub(crate) struct Plan {
    pub(crate) entries: Vec<(Workload, Vec<Variant>)>,
    /// Criterion's own, or `partial` in it after a filter or on the user's files.
    pub(crate) folder: PathBuf,
}

impl Plan {
    /// The largest grids and the workbench's variants take long, so they run only under a filter.
    pub(crate) fn from_command_line() -> Result<Self> {
        let own = Workload::own()?;
        let has_own = own.is_some();
        let workloads = own.unwrap_or_else(Workload::built_in);
        let variants = [Variant::ALL, sharklab_workbench::VARIANTS].concat();
        let mut names = READER_BENCHMARKS.map(|name| format!("reader/{name}")).to_vec();
        for workload in &workloads {
            names.extend(variants.iter().map(|variant| workload.benchmark(variant)));
        }
        let picked = filter::picked(&names)?;
        let has_filter = picked.len() < names.len();
        let is_listing = env::args().any(|word| word == "--list");

        let mut gauged: Vec<Option<Variant>> = vec![None; variants.len()];
        let mut entries = Vec::new();
        for workload in workloads {
            let mut chosen = Vec::new();
            for (index, variant) in variants.iter().enumerate() {
                let is_usual = index < Variant::ALL.len() && !workload.is_huge();
                if picked.contains(&workload.benchmark(variant))
                    && (is_usual || has_filter || is_listing)
                {
                    let variant = *gauged[index].get_or_insert_with(|| variant.gauged());
                    chosen.extend(variant.is_practical_at(workload.side).then_some(variant));
                }
            }
            entries.extend((!chosen.is_empty()).then_some((workload, chosen)));
        }
        ensure!(
            !is_measuring()
                || !entries.is_empty()
                || picked.iter().any(|name| name.starts_with("reader/")),
            "the filter names no benchmark. `cargo bench -- --list` lists them: a variant is left out \
             at sides where it is too slow, and {OWN_GRIDS} replaces the built-in workloads"
        );
        let usual = || Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
        let home = env::var_os("CRITERION_HOME").map_or_else(usual, PathBuf::from);
        let folder = if has_own || has_filter { home.join("partial") } else { home };
        Ok(Self { entries, folder })
    }
}
