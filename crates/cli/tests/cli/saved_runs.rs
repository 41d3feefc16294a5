//! `compare --from`. The runs in `fixtures/runs` are never rewritten: every release must open them.

use crate::docs::read;
use crate::sandbox::Sandbox;

#[test]
fn stored_runs_open_whole() {
    let from = |name: &str, flags: &str| {
        let run = read(&format!("fixtures/runs/{name}.json"));
        Sandbox::new().run(&format!("compare --from - {flags}"), &run)
    };
    from("sweep", "--markdown").says(0, "62.0–126×").says(0, "rustc 1.95");
    from("sweep", "--only 51").says(0, "distance-map is too slow above side 50");
    from("files", "--markdown").says(1, "broken.rs does not compile").says(1, "no room for side 2");
    from("growth", "--csv").says(0, "\nfeast,,16236,heap,16,");

    from("sweep", "--fail-if-slower 5%").says(1, "distance-map (side 20) is more than 5% slower");
    from("sweep", "--only 20 --fail-if-slower 8000")
        .says(0, "too noisy to tell whether distance-map");
    from("sweep", "--only 20 --fail-if-slower 20000").says(0, "Nothing is more than 20000% slower");
    from("sweep", "--only 51 --fail-if-slower 20000").says(0, "distance-map has no time");
    from("growth", "--fail-if-slower 5%").says(2, "needs a baseline");
}

#[test]
fn a_baseline_that_was_cut_short_still_has_others_timed_against_it() {
    let run = read("fixtures/runs/sweep.json").replacen("_short\":false", "_short\":true", 1);
    let ran = Sandbox::new().run("compare --from -", &run);
    ran.says(0, "level-order is slow").omits("nothing can be timed");
}

#[test]
fn a_plot_says_what_it_cannot_draw() {
    let mut growth: serde_json::Value = read("fixtures/runs/growth.json").parse().unwrap();
    growth["saved"]["growth"]["curves"][1]["points"] = serde_json::json!([]);
    for (run, note) in [
        (read("fixtures/runs/sweep.json"), "distance-map (side 51): left out"),
        (read("fixtures/runs/files.json"), "eight.c (sample-4.in): under 25.9×"),
        (growth.to_string(), "heap (Time): no side was within its limits"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.run("compare --from - -o plot.svg", &run);
        assert!(sandbox.read("plot.svg").contains(&format!("No mark for {note}")), "{note}");
    }
}

#[test]
fn a_saved_run_gives_its_own_lines_and_plot_again_and_names_no_home() {
    let sandbox = Sandbox::with("상어.in", "902/300/101");
    let (home, file) = (sandbox.path(""), sandbox.path("상어.in").display().to_string());
    for flags in [&["--size=5,6", "--count=9"][..], &["--growth"], &["--each-file", &file, "91/00"]]
    {
        let usual = ["compare", "--variant=naive", "--time=0.05", "--json", "-o=first.svg"];
        let mut command = sandbox.command(&[&usual, flags].concat());
        command.env("HOME", &home).env("USERPROFILE", &home);
        let run = sandbox.finish(command, "").stdout;
        assert!(
            run.is_ascii() && !run.contains(home.file_name().unwrap().to_str().unwrap()),
            "{run}"
        );

        // As `>` writes it in Windows PowerShell.
        let text = format!("\u{feff}{}", run.replace('\n', "\r\n"));
        sandbox.write("run.json", Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
        assert_eq!(sandbox.run("compare --from run.json --json -o again.svg", "").stdout, run);
        assert!(sandbox.read("first.svg") == sandbox.read("again.svg"), "{flags:?}");
    }
}

#[test]
fn what_is_not_one_whole_run_is_refused() {
    let (sandbox, run) = (Sandbox::new(), read("fixtures/runs/sweep.json"));
    let (first, second) = run.split_once('\n').unwrap();
    for (text, reason) in [
        ("", "is empty"),
        (&run[..run.len() - 9], "in the middle of a line"),
        (first, "has 1 of its run's 2 lines"),
        (second, "line 1 is missing"),
        (&run.repeat(2), "line 3 is missing, or is another run's"),
        (&sandbox.run("list --json", "").stdout, "is not a run"),
        (&run.replace("\"baseline\":0", "\"baseline\":9"), "is not a run"),
        (&run.replace("naive", "\\u001b[2J"), "is not a run"),
    ] {
        assert_eq!(sandbox.run("compare --from -", text).says(2, reason).stdout, "");
    }
    sandbox.write("run.svg", &run);
    sandbox.run("compare --from run.svg -o run.svg", "").says(2, "is the input");
    for flag in ["--time 1", "--variant heap", "--size 5", "--time-limit 1", "--growth", "91/00"] {
        sandbox.run(&format!("compare --from run.svg {flag}"), "").says(2, "cannot be used with");
    }
}
