//! Every command in Korean.

use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use crate::sandbox::{Ran, SAMPLE_4, Sandbox, program};

/// Words that any English sentence or label here would hold one of.
const ENGLISH: &str = "the is of and not a an with cannot for to no or must grid grids meal meals \
    size answer error note warning help usage options default print line seed wrong time";

/// Flags, names and file names hold a dash or a dot, so they stay whole and match none of those.
#[track_caller]
fn assert_is_korean(line: &str, text: &str) {
    assert!(
        text.contains(|c| ('가'..='힣').contains(&c)) && !text.contains("<은>"),
        "{line}: {text}"
    );
    let is_quoted_command =
        |row: &&str| row.contains("sharklab ") || row.trim_start().starts_with("help ");
    // A fact's name is typed as it is.
    let text = text.replace("error:", "").replace("answer, meals, fish", "");
    for row in text.lines().filter(|row| !is_quoted_command(row)) {
        for word in row.split([' ', ':', ',', '(', ')']).map(|word| word.trim_end_matches('.')) {
            let is_english =
                word.len() > 1 && ENGLISH.split(' ').any(|it| it.eq_ignore_ascii_case(word));
            assert!(!is_english, "{line}: {word:?} in {row:?}");
        }
    }
}

fn with_locale(variables: &[(&str, &str)], line: &str) -> Ran {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command_line(line);
    for name in ["SHARKLAB_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
        command.env_remove(name);
    }
    command.envs(variables.iter().copied());
    sandbox.finish(command, SAMPLE_4)
}

#[test]
#[ignore = "slow: runs every command"]
fn reports_errors_and_help_hold_no_english() {
    let sandbox = Sandbox::with("틀림.rs", program("wrapping.rs", &[(".min()", ".next()")]));
    sandbox.write("crash.rs", "fn main() { std::process::exit(3) }");
    sandbox.write("bad.in", "제목\n3\n1 0\n");
    sandbox.write("dump.txt", "91\n00\n\n09\n00\n");
    let lines = "solve --trace --variant naive; solve bad.in; solve missing.in; solve crash.rs; \
        compare - --time 0.01; compare --size 4,60 --count 9 --time 0.01 -o plot.svg; \
        compare - --time 0.01 --program 틀림.rs --program crash.rs -o plot.svg; compare --size 1..999; \
        compare --growth --variant heap --size 4..8 -o growth.svg; verify --variant naive; \
        compare --preset all --variant heap --count 9 --time 0.01 --markdown; solve --eaten 2; \
        gen --size 2,5 --breaks naive; gen --size 4 --maximize ties --budget 99; gen --all; \
        gen --out tests; suite --out tests; suite --out tests; counterexample; \
        counterexample hangs-if-any-cut-off --search; shrink - --variant naive --budget 9; \
        shrink - --variant heap; check 틀림.rs --count 0; check crash.rs; check bad.in; \
        replay --against bitboard --meals 2; replay --meals 99; frames dump.txt; validate bad.in; list; \
        swim; solve --swim; solve --order X; gen --size 0; gen --seed x; gen --preset tie; gen --size; \
        gen --force; compare - --count 2; shrink -; replay -o x.bmp; --help";
    let commands = crate::contract::FLAGS.lines();
    let helps = commands.map(|line| format!("{} --help", line.split(' ').next().unwrap()));
    for line in lines.split("; ").map(str::to_owned).chain(helps) {
        let ran = sandbox.run(&format!("--lang ko {line}"), SAMPLE_4);
        assert_is_korean(&line, &(ran.stdout + &ran.stderr));
    }
    assert!(!(sandbox.read("plot.svg") + &sandbox.read("growth.svg")).contains("[U+"));
}

#[test]
fn the_flag_beats_the_locale() {
    let is_korean = |variables, line| with_locale(variables, line).stdout.contains("번째 먹이");
    let korean = &[("LC_ALL", "ko_KR.UTF-8")];
    assert!(is_korean(korean, "solve --trace") && !is_korean(korean, "solve --trace --lang=en"));
    assert!(is_korean(&[("LC_ALL", "C")], "solve --lang ko --trace"));
    assert!(!is_korean(&[("LC_ALL", "kok_IN"), ("LANG", "ko_KR")], "solve --trace"));
    with_locale(&[("LC_ALL", "C")], "check -- ./missing --lang ko").says(2, "cannot run");
    with_locale(&[("LC_ALL", "C")], "list --lang fr").says(2, "possible values: en, ko");
}

#[test]
#[cfg(target_os = "linux")]
fn the_systems_locale_is_the_default() {
    with_locale(&[("LANG", "ko_KR.UTF-8")], "solve --trace").says(0, "번째 먹이");
    with_locale(&[], "solve --trace").says(0, "meal 1");
}

fn without_prose(value: &mut Value) {
    const PROSE: [&str; 6] = ["explanation", "reason", "summary", "symptom", "cause", "fix"];
    match value {
        Value::Object(object) => {
            object.retain(|key, _| !PROSE.contains(&key.as_str()));
            object.values_mut().for_each(without_prose);
        }
        Value::Array(list) => list.iter_mut().for_each(without_prose),
        _ => {}
    }
}

#[test]
fn json_changes_only_with_the_flag_and_only_in_its_prose() {
    for line in ["list", "counterexample", "replay --against naive", "validate"] {
        let line = format!("{line} --json");
        let mut english = with_locale(&[("LC_ALL", "C")], &line).json();
        assert_eq!(with_locale(&[("LC_ALL", "ko_KR")], &line).json(), english);
        let mut korean = with_locale(&[], &format!("{line} --lang ko")).json();
        assert_ne!(korean, english, "{line}");
        [&mut korean, &mut english].into_iter().for_each(without_prose);
        assert_eq!(korean, english);
    }
    let results = with_locale(&[], "compare - --variant naive --time 0.01 --json --lang ko").json();
    assert_eq!(results["variants"][1]["first_wrong_meal"]["case"], "standard input");
}

#[test]
fn a_table_lines_up_with_hangul_in_its_paths() {
    let sandbox = Sandbox::new();
    // The last name is 상어 as macOS spells it, letter by letter.
    for name in ["a", "김아기 상어", "\u{1109}\u{1161}\u{11bc}\u{110b}\u{1165}"] {
        sandbox.write(&format!("반/{name}.rs"), "fn main( {");
    }
    let table = sandbox.run("check 반 --lang ko", "").stdout;
    let starts = table.lines().take(4).map(|row| row.split(['결', '컴']).next().unwrap().width());
    assert_eq!(starts.collect::<Vec<_>>(), ["김아기 상어.rs  ".width(); 4], "{table}");
}
