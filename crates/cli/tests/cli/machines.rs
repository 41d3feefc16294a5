//! Other people's machines, imitated by scripts that stand for their tools.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::sandbox::{Ran, Sandbox, program};

/// Its folder `bin` holds one tool, which is this shell script.
fn with_one_tool(tool: &str, script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let (file, path) = (format!("bin/{tool}"), std::env::var("PATH").unwrap());
    sandbox.write(&file, format!("#!/bin/sh\nexport PATH='{path}'\n{script}\n"));
    fs::set_permissions(sandbox.path(&file), Permissions::from_mode(0o755)).unwrap();
    sandbox
}

/// Checks a source when the PATH holds only that tool.
fn check_with(tool: &str, script: &str, name: &str, source: &str) -> Ran {
    let sandbox = with_one_tool(tool, script);
    sandbox.write(name, source);
    sandbox.run_with(("PATH", sandbox.path("bin")), &format!("check {name} --count=0 --no-save"))
}

#[test]
fn a_stub_in_place_of_a_tool_is_no_compile_error() {
    let store = "echo 'Python was not found; run without arguments to install' >&2; exit 49";
    check_with("python3", store, "a.py", "pass")
        .says(2, "Python was not found")
        .says(2, "python.org");
    let no_jdk = "echo 'Unable to locate a Java Runtime.' >&2; exit 1";
    check_with("javac", no_jdk, "Main.java", "").says(2, "Install a JDK");
    check_with("cl.exe", "", "a.cpp", "").says(2, "cl.exe is not used").says(2, "MinGW");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_missing_header_is_accepted_by_gcc_14() {
    let strict = "exec gcc -Werror=implicit-function-declaration \"$@\"";
    check_with("gcc", strict, "main.c", &program("flood.c", &[("#include <string.h>", "")]))
        .says(0, "AC");
}

#[test]
#[ignore = "needs GCC and Clang"]
fn a_bare_return_is_accepted_by_gcc_14_and_by_clang() {
    let source = program("flood.c", &[("int main", "int rest(void) { return; }\nint main")]);
    let gcc_14 = "case \"$*\" in *-fpermissive*) exec gcc \"$@\";; esac; exit 1";
    check_with("gcc", gcc_14, "main.c", &source).says(0, "AC");
    check_with("clang", "exec clang \"$@\"", "main.c", &source).says(0, "AC");
    check_with("gcc", gcc_14, "main.c", "x").says(1, "CE").omits("permissive");
}

#[test]
#[ignore = "needs Python and a JDK"]
fn an_older_toolchain_is_named_beside_a_failure_that_it_may_have_caused() {
    let python =
        |version| format!("[ \"$1\" = --version ] && echo Python {version} || exec python3 \"$@\"");
    let crashes = "input(); tuple[int, int]()()";
    check_with("python3", &python("3.8.10"), "a.py", crashes)
        .says(1, "Python 3.8.10 and the judge has Python 3.13");
    check_with("python3", &python("3.13.0"), "a.py", crashes).omits("judge has");
    check_with("python3", &python("3.8.10"), "a.py", "input(); [][0]").omits("judge has");
    let right = check_with("python3", &python("3.8.10"), "a.py", &program("queue.py", &[]));
    right.says(0, "AC").omits("judge has");

    let jdk_8 = "[ \"$1\" = -version ] && echo javac 1.8.0_392 >&2 || exec javac \"$@\"";
    let sandbox = with_one_tool("javac", jdk_8);
    sandbox.write("Main.java", "x");
    let path = format!("{}:{}", sandbox.path("bin").display(), std::env::var("PATH").unwrap());
    sandbox.run_with(("PATH", path), "check Main.java --report out").says(1, "CE");
    assert!(sandbox.read("out/grades.csv").contains("Java 1.8.0_392 here, Java 15 on the judge"));
}

#[test]
#[ignore = "needs a JDK of version 16 or later"]
fn a_record_is_the_judges_limit_and_too_little_address_space_is_the_machines() {
    let sandbox = Sandbox::with("Main.java", program("Main.java", &[]) + "record Cell(int row) {}");
    sandbox.run("check Main.java", "").says(1, "the judge's newest Java is 15");

    sandbox.write("Main.java", program("Main.java", &[]));
    let mut command = Command::new("sh");
    command.args(["-c", "ulimit -v 8000000; exec \"$0\" check Main.java --lang en"]);
    command.arg(env!("CARGO_BIN_EXE_sharklab")).current_dir(sandbox.path(""));
    sandbox.finish(command, "").says(2, "fails even on an empty Java program");
}

#[test]
#[ignore = "needs Python"]
fn pypy_is_used_where_there_is_no_other_python() {
    check_with("pypy3", "exec python3 \"$@\"", "a.py", &program("queue.py", &[]))
        .says(0, "AC")
        .says(0, "PyPy3");
}

#[test]
#[ignore = "needs Clang and libc++"]
fn gccs_catch_all_header_is_supplied_on_a_mac() {
    check_with("g++", "exec clang++ -stdlib=libc++ \"$@\"", "a.cpp", &program("heap.cpp", &[]))
        .says(0, "AC");
}

#[test]
#[ignore = "needs Node"]
fn node_takes_a_mac_for_the_judge() {
    let mac = "echo 'Object.defineProperty(process, \"platform\", {value: \"darwin\"})' >mac.cjs\n\
        exec node --require ./mac.cjs \"$@\"";
    let by_platform = "process.platform === 'linux' ? '/dev/stdin' : './input.txt'";
    check_with("node", mac, "a.js", &program("sorted.cjs", &[("\"/dev/stdin\"", by_platform)]))
        .says(0, "AC");
}

#[test]
#[ignore = "needs a C compiler, and the right to mount in a namespace of its own"]
fn a_full_disk_is_no_verdict() {
    let sandbox = Sandbox::with("main.c", program("flood.c", &[]));
    let script = "mount -t tmpfs -o size=$0 none \"$TMPDIR\" && exec \"$@\"";
    // The first is full for the compiler, and the second as soon as it holds an input.
    for (size, program) in [("12k", &["main.c"][..]), ("4k", &["--", "sh", "-c", "echo 0"])] {
        let sharklab = sandbox.command(&[&["check", "--jobs=1"], program].concat());
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--mount", "sh", "-c", script, size]);
        command.arg(sharklab.get_program()).args(sharklab.get_args()).current_dir(sandbox.path(""));
        command.envs(sharklab.get_envs().filter_map(|(name, value)| Some((name, value?))));
        sandbox.finish(command, "").says(2, "cannot write temporary files");
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn waiting_for_a_core_is_not_late() {
    let sandbox = Sandbox::new();
    let work = "while (clock() < CLOCKS_PER_SEC / 20) {} sea[row][col] = 0;";
    let edits = [("#include", "#include <time.h>\n#include"), ("sea[row][col] = 0;", work)];
    sandbox.write("main.c", program("flood.c", &edits));
    sandbox.run("check main.c --count 0 --jobs 32 --time-limit 0.2", "").says(0, "AC");
}
