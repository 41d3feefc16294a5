//! The docs say what the product does. `TRYCMD=overwrite cargo test` rewrites what is generated.

use std::fs;
use std::path::{Path, PathBuf};

use sharklab_mistakes::{Mistake, Rules};
use sharklab_words::Lang::English;

use crate::sandbox::Sandbox;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(name)
}

pub(crate) fn read(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

pub(crate) fn assert_current(name: &str, generated: &str) {
    if std::env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
        fs::write(path(name), generated).unwrap();
    }
    assert!(read(name) == generated, "{name} is out of date; run with TRYCMD=overwrite");
}

#[test]
fn transcripts_are_real() {
    // Each transcript's commands run in the folder named for its file, such as check.in.
    let sandbox = Sandbox::new();
    let cases = trycmd::TestCases::new();
    for name in ["docs/check.md", "docs/counterexamples.md", "docs/pictures.md"] {
        let file = Path::new(name).file_name().unwrap().to_str().unwrap();
        let folder = file.replace(".md", ".in");
        sandbox.write(file, read(name));
        sandbox.write(
            &format!("{folder}/docs/examples/first_found.rs"),
            read("docs/examples/first_found.rs"),
        );
        for fixture in ["samples/sample-4.in", "counterexamples/smallest.in"] {
            sandbox.write(
                &format!("{folder}/fixtures/{fixture}"),
                read(&format!("fixtures/{fixture}")),
            );
        }
        assert!(read(name).contains("```console"));
        cases.case(sandbox.path(file));
    }
    cases.env("SHARKLAB_LANG", "en");
    cases.register_bin("sharklab", Path::new(env!("CARGO_BIN_EXE_sharklab"))).run();
}

#[test]
fn the_readmes_figures_are_the_products() {
    let readme = read("README.md");
    let figures = [
        format!("none of the {} direction orders", sharklab_variants::Order::all().count()),
        format!("a side from 1 to {}", sharklab_words::number(sharklab_core::MAX_SIDE as u64)),
        format!("pictures a side up to {}", sharklab_render::LARGEST_DRAWN_SIDE),
        format!("needs only Rust {}", env!("CARGO_PKG_RUST_VERSION")),
    ];
    for figure in figures {
        assert!(readme.contains(&figure), "{figure}");
    }
}

#[test]
fn the_picture_is_current() {
    let sandbox = Sandbox::new();
    sandbox.run("counterexample -o why.svg", "");
    assert_current("docs/counterexample.svg", &sandbox.read("why.svg"));
}

#[test]
fn the_page_of_mistakes_is_current() {
    let listed = Sandbox::new().run("list --json", "").json();
    let mut page = String::from(
        "# Mistakes\n\n<!-- Generated from the catalogue by crates/cli/tests/cli/docs.rs. -->\n\n\
         These were seen in public solutions and bug reports. `sharklab check` names them, and\n\
         `sharklab counterexample NAME` explains one. \"Cut off\" means edible but not reachable. A witness is\n\
         called smallest only where a test proves it by [enumeration](counterexamples.md#the-proof).\n\n\
         | Mistake | Symptom | Samples catch it |\n|---|---|---|\n",
    );
    for (index, mistake) in Mistake::ALL.iter().enumerate() {
        let (name, symptom) = (mistake.name, mistake.symptom(English));
        let caught = if listed["mistakes"][index]["samples_catch"] == true { "yes" } else { "no" };
        page += &format!("| [`{name}`](#{name}) | {symptom} | {caught} |\n");
    }
    for mistake in Mistake::ALL {
        let (name, cause, fix) = (mistake.name, mistake.cause(English), mistake.fix(English));
        let grid = mistake.witness();
        let kind = if mistake.witness_is_smallest() { "Smallest witness" } else { "Witness" };
        let (right, wrong) = (Rules::RIGHT.outcome(&grid), mistake.rules().outcome(&grid));
        page += &format!(
            "\n## {name}\n\n{} **Fix:** {}\n\n{kind} `{}`: expected {right}, got {wrong}.\n",
            cause.replace('|', "\\|"),
            fix.replace('<', "\\<"),
            grid.compact()
        );
    }
    assert_current("docs/mistakes.md", &page);
}
