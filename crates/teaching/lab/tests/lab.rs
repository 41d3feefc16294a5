//! The committed page, against the code that it was built from.

use std::process::Command;

use serde_json::{Value, json};
use sharklab_core::Grid;
use sharklab_counterexample::{Subject, samples};
use sharklab_generator::{Preset, Recipe};
use sharklab_lab::respond;
use sharklab_variants::Variant;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../docs/lab.html");

fn ask(request: Value) -> Value {
    serde_json::from_str(&respond(&request.to_string())).unwrap()
}

fn view(question: &str, grid: &str, left: &str, right: &str) -> Value {
    json!({ "ask": question, "lang": "en", "grid": grid, "left": left, "right": right })
}

#[test]
fn the_committed_page_has_the_current_script_and_is_small() {
    let page = std::fs::read_to_string(PAGE).unwrap();
    let module = page.split_once("octet-stream\">").unwrap().1.split_once("</script>").unwrap().0;
    assert!(page == sharklab_lab::page(module), "run crates/teaching/lab/build.sh");
    assert!(page.len() < 600_000, "{} bytes", page.len());
}

#[test]
fn every_variant_has_its_row_with_the_suites_answer() {
    for case in sharklab_suite::cases().iter().step_by(10) {
        let reply = ask(view("view", &case.grid.compact(), "bitboard", ""));
        for (variant, row) in Variant::ALL.iter().zip(reply["rows"].as_array().unwrap()) {
            assert_eq!(row["name"].as_str().unwrap().split(' ').next(), Some(variant.name()));
            assert_eq!(row["answer"] == case.answer, row["isWrong"] == false);
            assert!(row["isWrong"] == false || !variant.is_right());
        }
    }
}

#[test]
fn the_grid_and_the_subjects_of_a_released_link_are_still_understood() {
    let links: Vec<Value> = serde_json::from_str(include_str!("released-links.json")).unwrap();
    for link in links {
        let [grid, left, right] = ["grid", "left", "right"].map(|key| link[key].as_str().unwrap());
        assert_eq!(ask(view("view", grid, left, right))["grid"], grid, "{link}");
    }
}

#[test]
fn each_direction_order_is_told_with_its_own_queue_and_has_its_own_row() {
    let reply = ask(view("view", "2901/1000/0000/0000", "naive:RULD", "naive"));
    let story = reply["show"]["stops"][0]["story"].as_array().unwrap();
    let expected = [
        "The queue of naive RULD meets (0, 3), then (1, 0).",
        "The path to (0, 3) is RR, and to (1, 0) LD.",
        "The search tries right, up, left, down (RULD), so the path RR comes before LD.",
        "The queue of naive ULRD meets (1, 0), then (0, 3).",
        "The path to (1, 0) is LD, and to (0, 3) RR.",
        "The search tries up, left, right, down (ULRD), so the path LD comes before RR.",
    ];
    assert_eq!(story[2..8], expected);
    let rows = reply["rows"].as_array().unwrap().iter();
    let rows: Vec<String> = rows.map(|row| format!("{} {}", row["name"], row["answer"])).collect();
    assert_eq!(rows[4..6], [r#""naive RULD" 7"#, r#""naive ULRD" 9"#]);
}

#[test]
fn a_wrong_meal_shrinks_although_the_answers_agree() {
    let grid = Recipe::new(Preset::Ties, 20).unwrap().grid(19, 0);
    assert_eq!(Variant::NAIVE.answer(&grid), Variant::REFERENCE.answer(&grid));
    let reply = ask(view("shrink", &grid.compact(), "level-order", "naive"));
    let small: Grid = reply["grid"].as_str().unwrap().parse().unwrap();
    assert!(small.side() <= 4 && Variant::NAIVE.first_wrong_meal(&small).is_some(), "{reply}");
}

#[test]
fn a_typo_far_along_a_line_is_quoted_and_can_be_selected() {
    let text = format!("# 🦈\n20\n9 {}7 {}", "0 ".repeat(248), "0 ".repeat(150));
    let reply = ask(json!({ "ask": "read", "lang": "en", "text": text }));
    assert!(reply["error"].as_str().unwrap().contains("0 0 ▶7◀ 0 0"), "{reply}");
    let start = text.encode_utf16().position(|unit| unit == u16::from(b'7')).unwrap();
    assert_eq!(reply["typo"], json!([start, start + 1]));
}

#[test]
fn every_entry_of_a_korean_menu_has_korean() {
    let menus = ask(json!({ "ask": "menus", "lang": "ko" }));
    for group in ["subjects", "examples"].iter().flat_map(|menu| menus[menu].as_array().unwrap()) {
        for item in group["items"].as_array().unwrap() {
            assert!(!item["label"].as_str().unwrap().is_ascii(), "add a gloss for {item}");
        }
    }
}

#[test]
fn bad_requests_get_a_message() {
    let read = |text: String| json!({ "ask": "read", "lang": "en", "text": text });
    let side_21 = format!("9{}{}", "0".repeat(20), format!("/{}", "0".repeat(21)).repeat(20));
    for (request, message) in [
        (read("2\n9 0\n0 7".into()), "> 0 ▶7◀"),
        (read(String::new()), "grid"),
        (read("0 ".repeat(60_000)), "too much text"),
        (read("1\n9".into()), "from 2 to 20"),
        (read(side_21), "from 2 to 20"),
        (view("view", "91/00", "heap:DRUL", ""), "nothing called"),
        (view("view", "91/00", "heap", "distance-cap:0"), "a whole number from 1"),
        (view("shrink", "91/00", "heap", "naive"), "nothing to shrink"),
        (
            json!({ "ask": "preset", "lang": "en", "name": "ties", "side": 9999, "seed": 1 }),
            "from 2 to 20",
        ),
    ] {
        let reply = ask(request);
        assert!(reply["error"].as_str().is_some_and(|error| error.contains(message)), "{reply}");
    }
}

/// Every kind of request, for every subject, preset and language.
fn requests() -> Vec<Value> {
    let mut requests = Vec::new();
    for lang in ["en", "ko"] {
        requests.push(json!({ "ask": "menus", "lang": lang }));
        for text in [
            "[[9, 1], [0, 1]]",
            "예제 입력 1\n2\n9 1\n0 0\n예제 출력 1\n1",
            "2\n9 0\n0 7",
            "91/00\n\n90/01",
        ] {
            requests.push(json!({ "ask": "read", "lang": lang, "text": text }));
        }
        for subject in Subject::all() {
            let grid = subject.mistake.map_or(samples()[3].clone(), |mistake| mistake.witness());
            let mut request = view("view", &grid.compact(), "level-order", subject.name);
            request["lang"] = lang.into();
            requests.push(request);
        }
    }
    for preset in Preset::ALL {
        requests.push(
            json!({ "ask": "preset", "lang": "en", "name": preset.name(), "side": 9, "seed": 7 }),
        );
    }
    let cases = sharklab_suite::cases()
        .into_iter()
        .map(|case| view("view", &case.grid.compact(), "bitboard", ""));
    requests.extend(cases);
    requests.push(view("shrink", &samples()[3].compact(), "heap", "naive:DRUL"));
    requests
}

#[test]
#[ignore = "needs Node, Chromium, Firefox, and `npm ci` in crates/teaching/render"]
fn the_committed_page_answers_as_the_native_code_does_and_works_in_browsers() {
    let exchanges: Value =
        requests().into_iter().map(|request| json!([request.clone(), ask(request)])).collect();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, exchanges.to_string()).unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser.js");
    assert!(Command::new("node").args([script, PAGE]).arg(file.path()).status().unwrap().success());
}
