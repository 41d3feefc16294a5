//! Writes a module, a row and tests for each file in `variants/`.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=variants");
    if let Err(error) = write_the_list() {
        println!("cargo::error={error}");
    }
}

fn write_the_list() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("variants");
    let (mut modules, mut rows, mut tests) = (String::new(), String::new(), String::new());
    for (index, path) in sources_in(&folder)?.iter().enumerate() {
        let name = name_of(path);
        let text =
            fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let summary = text.lines().find_map(|line| line.split_once("//!")).unwrap_or_default().1;
        let summary = summary.trim().trim_end_matches('.');
        let module = module_of(&name);

        writeln!(modules, "#[allow(unreachable_pub)] #[path = {path:?}] mod {module};")?;
        writeln!(rows, "sharklab::variant!({name:?}, {summary:?}, {module}::search, copied),")?;
        let of_variant = format!("sharklab_compare::variant_tests!(crate::VARIANTS[{index}]);");
        writeln!(tests, "mod {module} {{ {of_variant} }}")?;
    }
    let list = format!(
        "{modules}
        /// One for each file in `variants/`, in the order of their names.
        pub static VARIANTS: &[sharklab::Variant] = &[{rows}];
        #[cfg(test)] mod verify {{ {tests} }}"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("variants.rs"), list)?)
}

/// Editors and macOS leave hidden files beside a source.
fn sources_in(folder: &Path) -> Result<Vec<PathBuf>, Box<dyn Error>> {
    let mut sources: Vec<PathBuf> = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let file = entry.file_name().to_string_lossy().into_owned();
        if !file.ends_with(".rs") || file.starts_with('.') {
            continue;
        }
        let name = name_of(&entry.path());
        if let Some(other) = sources.iter().find(|other| name_of(other) == name) {
            return Err(
                format!("{file} and {} are both {name}; rename one", other.display()).into()
            );
        }
        sources.push(entry.path());
    }
    sources.sort();
    Ok(sources)
}

/// `my_idea.rs` is `my-idea`, and `Flat - Copy (2).rs` is `flat-copy-2`.
fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let words = stem.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// A name may be a keyword, or start with a digit.
fn module_of(name: &str) -> String {
    let prefix = if name.starts_with(char::is_alphabetic) { "r#" } else { "v_" };
    format!("{prefix}{}", name.replace('-', "_"))
}
