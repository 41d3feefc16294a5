//! The page, in real browsers.

use std::process::Command;

use sharklab_core::Grid;
use sharklab_mistakes::Mistake;
use sharklab_reader::read_frames;
use sharklab_render::{Format, Show, page};
use sharklab_variants::Variant;
use sharklab_words::Lang;

const OPEN_WATER: &str = "2901/1000/0000/0000";
const SAMPLE_4: &str = "543234/432345/329566/212345/321654/666666";
const THREE_TIED: &str = "0000000/0000000/0000000/0009001/0100000/0010000/0100000";

fn versus(source: &str, grid: &str, names: [&str; 2]) -> Show {
    let grid: Grid = grid.parse().unwrap();
    let [first, second] = names.map(|name| match Variant::named(name) {
        Some(variant) => (name, variant.trace(&grid)),
        None => (name, Mistake::named(name).unwrap().rules().trace(&grid)),
    });
    Show::versus(source, first, second).unwrap()
}

#[test]
#[ignore = "needs Node, Chromium, Firefox, and `npm ci` in crates/teaching/render"]
fn the_page_works_in_browsers() {
    let naive = ["level-order", "naive"];
    let sample: Grid = SAMPLE_4.parse().unwrap();
    let korean = ("정답 풀이", Variant::REFERENCE.trace(&sample));
    let side_20 = format!(
        "2901{}/1{}{}",
        "0".repeat(16),
        "0".repeat(19),
        format!("/{}", "0134".repeat(5)).repeat(18)
    );
    let frames = read_frames("912\n000\n003\n\n092\n000\n003\n".as_bytes(), 9, 9).unwrap().0;
    let twin = Variant::REFERENCE.trace(&"902/000/101".parse().unwrap());
    let pages = [
        ("sample-4", versus("</script><img src=x onerror=alert(1)>&아기.in", SAMPLE_4, naive)),
        ("picked", versus("", SAMPLE_4, naive).only(10..=14).unwrap()),
        ("counterexample", versus("", OPEN_WATER, naive)),
        ("twin", versus("", "902/300/101", naive).with_twin(&twin)),
        ("heaps", versus("", OPEN_WATER, ["heap", "heap-frontier"]).pop_by_pop()),
        ("one-meal", versus("", SAMPLE_4, naive).only(7..=7).unwrap().pop_by_pop()),
        ("three-tied", versus("", THREE_TIED, naive).only(1..=1).unwrap()),
        ("side-20", versus("", &side_20, naive)),
        ("hangs", versus("", "93/31", ["level-order", "hangs-if-all-cut-off"])),
        (
            "empty",
            Show::hunt("", ("it", Variant::REFERENCE.trace(&"000/000/090".parse().unwrap())))
                .unwrap(),
        ),
        (
            "korean",
            Show::versus("", korean, ("naive", Variant::NAIVE.trace(&sample)))
                .unwrap()
                .in_language(Lang::Korean),
        ),
        ("dump", Show::dump("dump", &frames).unwrap()),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (name, show) in pages {
        let page = show.render(Format::Html).unwrap();
        std::fs::write(folder.path().join(name).with_extension("html"), page).unwrap();
    }
    let long_report = r#"<p style="height: 3000px">A report</p>"#;
    let report = page::with_preface(&versus("", SAMPLE_4, naive), "kim", long_report).unwrap();
    std::fs::write(folder.path().join("report.html"), report).unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/page.js");
    assert!(Command::new("node").arg(script).arg(folder.path()).status().unwrap().success());
}
