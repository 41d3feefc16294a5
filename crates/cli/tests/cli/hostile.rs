//! Programs that are hostile by accident.

use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use serde_json::json;

use crate::sandbox::{SAMPLE_4, Sandbox, check, program, send};

/// A program whose children sleep for this odd time can be found by it.
fn is_sleeping(seconds: &str) -> bool {
    let command_lines = fs::read_dir("/proc")
        .unwrap()
        .filter_map(|entry| fs::read(entry.ok()?.path().join("cmdline")).ok());
    command_lines.into_iter().any(|line| line == format!("sleep\0{seconds}\0").as_bytes())
}

fn wait_until_sleeping(seconds: &str) {
    let pause = |_: &u32| thread::sleep(Duration::from_millis(10));
    assert!((0..3000).inspect(pause).any(|_| is_sleeping(seconds)));
}

fn c_main(body: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <signal.h>\n#include <unistd.h>\nint main(void) {{ {body} }}"
    )
}

#[test]
#[ignore = "needs a C compiler"]
fn each_gets_its_verdict() {
    let hoard = "for (;;) { char *volatile block = malloc(1 << 20); memset(block, 1, 1 << 20); }";
    let cases = [
        ("for (;;);", "TLE"),
        ("signal(SIGTERM, SIG_IGN); close(0); close(1); close(2); pause();", "TLE"),
        ("raise(SIGSTOP);", "TLE"),
        ("for (;;) puts(\"flood flood flood\");", "WA"),
        ("for (;;) fputs(\"flood flood flood\", stderr);", "TLE"),
        (hoard, "MLE"),
        (&format!("if (fork()) pause(); {hoard}"), "MLE"),
        ("close(0); puts(\"\\xff\\xfe\\x1b[2J\");", "WA"),
        ("puts(\"0\"); raise(SIGSEGV);", "RE"),
    ];
    for (body, verdict) in cases {
        let report = check("main.c", c_main(body), &["--time-limit=0.5", "--memory-limit=64"]);
        assert_eq!((&report["verdict"], &report["got"]), (&json!(verdict), &json!(null)), "{body}");
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn a_programs_output_never_reaches_the_terminal_raw() {
    let sandbox =
        Sandbox::with("main.c", c_main("fputs(\"\\x1b[2Jboom\\xff\", stderr); return 1;"));
    sandbox.run("check main.c", "").says(1, "␛[2Jboom").omits("\u{1b}");
}

#[test]
#[ignore = "needs a C compiler"]
fn children_are_killed_even_if_they_leave_the_group() {
    let spawn = "if (!fork()) { if (n % 2) setsid(); execlp(\"sleep\", \"sleep\", \"61.37\", NULL); } printf";
    let source =
        program("flood.c", &[("#include", "#include <unistd.h>\n#include"), ("printf", spawn)]);
    assert_eq!(check("main.c", source, &[])["verdict"], "AC");
    assert!(!is_sleeping("61.37"));
}

#[test]
#[ignore = "needs a C compiler"]
fn ctrl_c_leaves_nothing_and_shrink_gives_its_best_grid() {
    let sandbox = Sandbox::with("big.in", SAMPLE_4);
    let body = "int n; scanf(\"%d\", &n); if (n < 6) system(\"sleep 62.73\"); puts(\"1\");";
    sandbox.write("main.c", c_main(body));
    let shrink = ["shrink", "big.in", "--program", "main.c"];
    for (arguments, signal, lines) in [
        (&["check", "main.c"][..], libc::SIGINT, 0),
        (&["check", "main.c"], libc::SIGQUIT, 0),
        (&["check", "main.c"], libc::SIGTERM, 0),
        (&shrink, libc::SIGINT, 7),
    ] {
        let child = sandbox
            .command(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        wait_until_sleeping("62.73");
        send(signal, &child);
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.signal(), String::from_utf8_lossy(&output.stdout).lines().count()),
            (Some(signal), lines)
        );
        assert!(!is_sleeping("62.73"));
        sandbox.assert_no_temporary_files();
    }
}

#[test]
fn after_ctrl_c_gen_writes_all_that_it_found_and_counts_it() {
    for (flags, found) in [("--count=1000000", None), ("--count=2000 --where=fish>1", Some(2000))] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(&["gen", "--size=5", "--out=tests"]);
        let child = command.args(flags.split(' ')).stderr(Stdio::piped()).spawn().unwrap();
        while !sandbox.path("tests").exists() || sandbox.list("tests").len() < 4 {
            thread::yield_now();
        }
        send(libc::SIGINT, &child);
        let said = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
        let written = sandbox.list("tests").len() / 2;
        assert!(said.replace(',', "").contains(&format!("wrote {written} tests")), "{said}");
        assert!(found.is_none_or(|found| written == found));
    }
}

#[test]
#[ignore = "needs nohup"]
fn under_nohup_a_hang_up_is_ignored() {
    let mut command = Command::new("nohup");
    command.arg(env!("CARGO_BIN_EXE_sharklab"));
    command.args("check --no-save --time-limit=0.1 -- sleep 63.11".split(' '));
    let mut child =
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    wait_until_sleeping("63.11");
    send(libc::SIGHUP, &child);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
