//! A program cannot tell a runner from a fresh process.
//!
//! A failure in a runner is forgiven if plain runs pass, so these tests also count the processes.

use std::collections::HashSet;

use crate::sandbox::{SAMPLE_4, Sandbox, program};

/// The program appends a line to the file `LOG` in each run. This gives those lines.
fn log_of(name: &str, source: &str) -> Vec<String> {
    let sandbox = Sandbox::new();
    sandbox.write(name, source);
    let mut command = sandbox.command(&["check", name, "--count=0", "--jobs=1"]);
    command.env("LOG", sandbox.path("log"));
    sandbox.finish(command, "").says(0, "AC");
    sandbox.read("log").lines().map(str::to_owned).collect()
}

/// Each line is what the run saw, and then its process. The last run is always a plain one.
#[track_caller]
fn assert_alike_in_few_processes(log: &[String]) {
    let (seen, processes): (HashSet<&str>, HashSet<&str>) =
        log.iter().map(|line| line.rsplit_once(' ').unwrap()).unzip();
    assert!(log.len() > 100 && seen.len() == 1, "{seen:#?}");
    assert_eq!(processes.len(), 2, "one runner, and one plain run");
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
    assert_alike_in_few_processes(&log_of("main.py", &program("queue.py", &edits)));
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
    assert_alike_in_few_processes(&log_of("Main.java", &java_that_logs("System.out.close();")));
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
    assert_eq!(log.lines().collect::<HashSet<_>>().len(), 3, "two plain runs, and one runner");
}
