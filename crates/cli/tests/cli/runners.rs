//! A program cannot tell a runner from a fresh process.
//!
//! A failure in a runner is forgiven if plain runs pass, so these tests also count the processes.

use std::collections::HashSet;

use crate::sandbox::{SAMPLE_4, Sandbox, program};

/// The program appends a line to the file `LOG` in each run. This gives those lines.
fn log_of(name: &str, source: &str) -> Vec<String> {
    let sandbox = Sandbox::with(name, source);
    sandbox
        .run_with(("LOG", sandbox.path("log")), &format!("check {name} --count=0 --jobs=1"))
        .says(0, "AC");
    sandbox.read("log").lines().map(str::to_owned).collect()
}

/// Each line is what the run saw, and then its process. Gives the number of processes.
#[track_caller]
fn processes_of_alike_runs(log: &[String]) -> usize {
    let (seen, processes): (HashSet<&str>, HashSet<&str>) =
        log.iter().map(|line| line.rsplit_once(' ').unwrap()).unzip();
    assert!(log.len() > 100 && seen.len() == 1, "{seen:#?}");
    processes.len()
}

#[test]
#[ignore = "needs Python"]
fn python() {
    const PROBE: &str = r#"
import atexit, builtins, collections, os, threading
def depth(level=0):
    try: return depth(level + 1)
    except RecursionError: return level
seen = [depth(), __name__, sys.argv, len(sys.path), sorted(globals()), os.listdir(), os.environ.get("PYTHONPATH"),
    hasattr(collections, "mark"), hasattr(builtins, "quit"), sys.stdin.name, sys.stdin.seekable(), sys.stdout.encoding]
collections.mark = open("scratch", "w")
sys.setrecursionlimit(5000)
atexit.register(lambda: print(seen, os.getpgrp(), file=open(os.environ["LOG"], "a")))
unflushed = open(1, "w", closefd=False)
threading.Timer(0.001, main).start()
exit()
"#;
    let edits = [
        ("sys.stdin.read()", "open(0).read()"),
        ("print(total)", "unflushed.write(str(total))"),
        ("\nmain()", PROBE),
    ];
    // The program has a set, so each runner serves six cases. The last run is a plain one.
    let log = log_of("main.py", &program("queue.py", &edits));
    assert_eq!(processes_of_alike_runs(&log), (log.len() - 1).div_ceil(6) + 1);
}

#[test]
#[ignore = "needs Python"]
fn a_lucky_hash_seed_passes_no_program() {
    let by_hash = "min(food, key=lambda cell: cell[::1 if [*{'row', 'col'}][0] == 'row' else -1])";
    let source = program("queue.py", &[("min(food)", by_hash)]);
    let sandbox = Sandbox::with("main.py", source);
    for _ in 0..3 {
        sandbox
            .run("check main.py --jobs 1 --count 0 --no-save", "")
            .says(1, "varies from run to run");
    }
}

fn java_that_logs(last_statement: &str) -> String {
    const PROBE: &str = r#"static int runs;
    public static void main(String[] args) throws Exception {
        try (var log = new java.io.FileWriter(System.getenv("LOG"), true)) {
            String process = new java.io.File("/proc/self").getCanonicalPath();
            log.write(++runs + " " + new java.io.File("scratch").createNewFile() + " " + process + "\n");
        }"#;
    let main = "public static void main(String[] args) throws Exception {";
    let last = format!("System.out.println(total); {last_statement}");
    program("Main.java", &[(main, PROBE), ("System.out.println(total);", &last)])
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let log = log_of("Main.java", &java_that_logs("System.out.close();"));
    assert_eq!(processes_of_alike_runs(&log), 2, "one runner, and one plain run");
}

#[test]
#[ignore = "needs a JDK"]
fn java_with_a_thread_gets_a_process_for_each_case() {
    let log = log_of("Main.java", &java_that_logs("new Thread().start();"));
    assert_eq!(log.iter().collect::<HashSet<_>>().len(), log.len());
}

#[test]
#[ignore = "needs Python"]
fn shrink_tries_its_grids_in_a_runner_and_proves_the_last_in_a_process() {
    let sandbox = Sandbox::new();
    let logs = "import os\nprint(os.getpgrp(), file=open(os.environ['LOG'], 'a'))\nmain()";
    let edits = [("eaten == size", "eaten > size"), ("\nmain()", &format!("\n{logs}")[..])];
    sandbox.write("main.py", program("queue.py", &edits));
    let mut command = sandbox.command(&["shrink", "-", "--program", "main.py"]);
    command.env("LOG", sandbox.path("log"));
    sandbox.finish(command, SAMPLE_4).says(0, "to 2×2");

    let log = sandbox.read("log");
    assert!(log.lines().count() > 10, "{log}");
    let (runs, processes) = (log.lines().count(), log.lines().collect::<HashSet<_>>().len());
    assert_eq!(processes, 2 + (runs - 2).div_ceil(6), "two plain runs, and a runner for every six");
}
