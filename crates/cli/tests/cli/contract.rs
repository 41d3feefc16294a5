//! What the manual promises: commands, flags, exit codes, JSON keys, CSV columns and seeds.
//!
//! The files in `tests/contract` may gain entries. Changing one needs a line in the changelog.

use serde_json::Value;

use crate::sandbox::{Sandbox, program};

/// Each line has a command and its own flags.
pub(crate) const FLAGS: &str = include_str!("../contract/flags.txt");

#[test]
fn the_documented_command_line_keeps_working() {
    let sandbox = Sandbox::new();
    for line in FLAGS.lines() {
        let (command, flags) = line.split_once(' ').unwrap_or((line, "--help"));
        let help = sandbox.run(&format!("{command} --help"), "").stdout;
        let options = help.split("Examples:").next().unwrap().lines();
        let declared =
            options.filter(|line| line.starts_with("  -") || line.starts_with("      --"));
        let known: Vec<&str> = declared.flat_map(|line| line.split([' ', ','])).collect();
        for flag in flags.split(' ').chain(["-h", "--help", "--lang"]) {
            assert!(known.contains(&flag), "{command} {flag}");
        }
    }

    sandbox.write("right.rs", program("wrapping.rs", &[]));
    sandbox.write("wrong.rs", crate::docs::read("docs/examples/first_found.rs"));
    sandbox.write("broken.rs", "fn main( {");
    for promised in include_str!("../contract/runs.jsonl").lines() {
        let promised: Value = serde_json::from_str(promised).unwrap();
        let line = promised["line"].as_str().unwrap();
        let ran = sandbox.run(line, promised["input"].as_str().unwrap());
        assert_eq!(ran.code, promised["code"], "{line}: {ran:?}");
        if let Some(json) = promised.get("json") {
            assert_kept(json, &ran.json_lines()[0], line);
        }
    }

    let csv = sandbox.run("compare 91/00 --csv --time 0.01", "").stdout;
    assert!(csv.starts_with(include_str!("../contract/compare.csv").trim_end()), "{csv}");
    let grades = sandbox.read("graded/grades.csv");
    assert!(grades.starts_with(include_str!("../contract/grades.csv").trim_end()), "{grades}");
}

/// Objects may gain keys, and lists of objects may gain entries. Of prose and measurements, only
/// the type is promised.
fn assert_kept(promised: &Value, actual: &Value, place: &str) {
    match promised {
        Value::Object(keys) => {
            for (key, value) in keys {
                let place = format!("{place}: {key}");
                assert_kept(value, actual.get(key).expect(&place), &place);
            }
        }
        Value::Array(entries) if entries.iter().any(Value::is_object) => {
            for (index, entry) in entries.iter().enumerate() {
                let is_namesake =
                    |it: &&Value| entry.get("name").is_some_and(|name| it["name"] == *name);
                let namesake = actual.as_array().expect(place).iter().find(is_namesake);
                assert_kept(entry, namesake.unwrap_or(&actual[index]), place);
            }
        }
        _ if promised == "<any>" => {}
        _ if promised == "<text>" => assert!(actual.is_string(), "{place}: {actual}"),
        _ if promised == "<number>" => assert!(actual.is_number(), "{place}: {actual}"),
        _ => assert_eq!(promised, actual, "{place}"),
    }
}
