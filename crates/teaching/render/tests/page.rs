//! The page, in real browsers.

mod shows;

use std::process::Command;

use sharklab_render::{Format, Show, page};
use sharklab_words::Lang;
use shows::*;

#[test]
#[ignore = "needs Node, Chromium, Firefox, and `npm ci` in crates/teaching/render"]
fn the_page_works_in_browsers() {
    let naive = ["level-order", "naive"];
    let side_20 = format!(
        "2901{}/1{}{}",
        "0".repeat(16),
        "0".repeat(19),
        format!("/{}", "0134".repeat(5)).repeat(18)
    );
    let twin = trace("902/000/101", "level-order");
    let pages = [
        ("sample-4", pair(HOSTILE_NAME, SAMPLE_4, naive)),
        ("picked", pair("", SAMPLE_4, naive).only(10..=14).unwrap()),
        ("counterexample", pair("", OPEN_WATER, naive)),
        ("twin", pair("", "902/300/101", naive).with_twin(&twin)),
        ("heaps", pair("", OPEN_WATER, ["heap", "heap-frontier"]).pop_by_pop()),
        ("one-meal", pair("", SAMPLE_4, naive).only(7..=7).unwrap().pop_by_pop()),
        ("three-tied", pair("", THREE_TIED, naive).only(1..=1).unwrap()),
        ("side-20", pair("", &side_20, naive)),
        ("hangs", pair("", "93/31", ["level-order", "hangs-if-all-cut-off"])),
        ("one-frame", dump().only(1..=1).unwrap()),
        ("long-name", pair("", "209/003/101", ["the rule", "manhattan-breaks-ties"])),
        ("empty", Show::hunt("", ("it", trace("000/000/090", "level-order"))).unwrap()),
        ("korean", pair("", SAMPLE_4, ["정답 풀이", "naive"]).in_language(Lang::Korean)),
        ("dump", dump()),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (name, show) in pages {
        let page = show.render(Format::Html).unwrap();
        std::fs::write(folder.path().join(name).with_extension("html"), page).unwrap();
    }
    let long_report = r#"<p style="height: 3000px">A report</p>"#;
    let report = page::with_preface(&pair("", SAMPLE_4, naive), "kim", long_report).unwrap();
    std::fs::write(folder.path().join("report.html"), report).unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/page.js");
    assert!(Command::new("node").arg(script).arg(folder.path()).status().unwrap().success());
}
