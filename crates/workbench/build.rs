//! Writes a module, a row and tests for each file in `variants/`.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use syn::{Item, UseTree, Visibility};

const IS_A_PROGRAM: &str = "is a whole program. Turn its `main` into \
    `pub fn answer(grid: &sharklab_core::Grid) -> u64`, or move it out and use `compare --program`";

fn main() {
    println!("cargo::rerun-if-changed=variants");
    if let Err(error) = write_the_list() {
        println!("cargo::error={error}");
    }
}

fn write_the_list() -> Result<(), Box<dyn Error>> {
    let (mut modules, mut rows, mut tests) = (String::new(), String::new(), String::new());
    for (index, path) in sources_in(Path::new("variants"))?.iter().enumerate() {
        let name = name_of(path);
        let text =
            fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let summary = text.lines().find_map(|line| line.split_once("//!")).unwrap_or_default().1;
        let summary = summary.trim().trim_end_matches('.');
        let (module, items) = (module_of(&name), public_names(&text));
        if text.contains("fn main(") && !items.iter().any(|it| it == "search" || it == "answer") {
            return Err(format!("{} {IS_A_PROGRAM}", path.display()).into());
        }

        writeln!(
            modules,
            "#[allow(unreachable_pub, unsafe_code)] #[path = {path:?}] mod {module};"
        )?;
        writeln!(rows, "{},", row(&name, summary, &module, &items))?;
        let of_variant = format!("sharklab_compare::variant_tests!(crate::VARIANTS[{index}]);");
        writeln!(tests, "mod {module} {{ {of_variant} }}")?;
    }
    let list = format!(
        "macro_rules! declare_modules {{ () => {{ {modules} }} }}
        /// One for each file in `variants/`, in the order of their names.
        pub static VARIANTS: &[sharklab::Variant] = &[{rows}];
        #[cfg(test)] mod verify {{ {tests} }}"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("variants.rs"), list)?)
}

/// The expression that makes a file's variant.
fn row(name: &str, summary: &str, module: &str, public_names: &[String]) -> String {
    let has = |item: &str| public_names.iter().any(|it| it == item);
    let start = format!("sharklab::variant!({name:?}, {summary:?}");
    let variant = match (has("search"), has("answer")) {
        (false, true) => format!("{start}, answer = {module}::answer)"),
        (true, true) => format!("{start}, {module}::search).with_answer({module}::answer)"),
        (_, false) => format!("{start}, {module}::search, copied)"),
    };
    if has("MAX_SIDE") { format!("{variant}.with_max_side({module}::MAX_SIDE)") } else { variant }
}

/// A file that does not parse has none. The compiler says what is wrong with it.
fn public_names(text: &str) -> Vec<String> {
    let is_public = |visibility: &Visibility| !matches!(visibility, Visibility::Inherited);
    let names = |item: Item| match item {
        Item::Fn(it) if is_public(&it.vis) => vec![it.sig.ident.to_string()],
        Item::Const(it) if is_public(&it.vis) => vec![it.ident.to_string()],
        Item::Use(it) if is_public(&it.vis) => imported_names(&it.tree),
        _ => Vec::new(),
    };
    syn::parse_file(text).into_iter().flat_map(|file| file.items).flat_map(names).collect()
}

fn imported_names(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => imported_names(&path.tree),
        UseTree::Group(group) => group.items.iter().flat_map(imported_names).collect(),
        UseTree::Name(name) => vec![name.ident.to_string()],
        UseTree::Rename(name) => vec![name.rename.to_string()],
        UseTree::Glob(_) => Vec::new(),
    }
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
