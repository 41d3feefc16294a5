use std::env;

use sharklab_words::Lang;

use super::builder::{Builder, words};
use super::descriptor::Language;
use super::tokens::{Syntax, scan};
use crate::process::{RunnerCommand, Startable};
use crate::{BuildNote, JudgeError, Limits};

const LIMITS: Limits = Limits::of(8, 1056);

pub(super) const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    signs: &["input()", "sys.stdin", "open(0)", "import deque", " in range(", "map(int"],
    syntax: Syntax::Python,
    tools: if cfg!(windows) {
        &["py", "python", "python3", "pypy3"]
    } else {
        &["python3", "python", "pypy3"]
    },
    how_to_install: Lang::install_python,
    build,
    trivial: "pass",
    judges_version: Some([3, 13]),
    limits: LIMITS,
    runtimes: &[("python", LIMITS), ("py", LIMITS), ("pypy", Limits::of(8, 1152))],
    starts_quickly: false,
    file_openers: &["open"],
    file_writers: &[],
    printers: &["print", "pprint", "write", "input"],
    no_such_file: &["FileNotFound"],
    out_of_memory: &["MemoryError"],
};

fn build(builder: &mut Builder) -> Result<Startable, JudgeError> {
    // Asking for the real interpreter skips a version manager's slow shim on every case.
    const CHECK_SYNTAX: &str = "import os, sys; sys.tracebacklimit = 0; \
        compile(open('main.py', 'rb').read(), 'main.py', 'exec'); \
        sys.stdout.buffer.write(os.fsencode(sys.executable))";
    builder.write_source("main.py")?;
    let interpreter = builder.run_tool(&["-X", "utf8", "-c", CHECK_SYNTAX])?;
    if interpreter.is_empty() {
        return Err(JudgeError::Compile(String::new()));
    }
    if builder.tool == "pypy3" {
        builder.notes.push(BuildNote::OtherLanguage("PyPy3"));
    }
    let command = || words(&[&interpreter, "-X", "utf8", "../main.py"]);
    if !cfg!(unix) {
        return Ok(Startable::new(command(), None));
    }

    builder.write("runner/sitecustomize.py", include_str!("support/sitecustomize.py"))?;
    let mut path = builder.folder().join("runner").into_os_string();
    if let Some(users_path) = env::var_os("PYTHONPATH").filter(|_| !builder.options.confine) {
        path.push(":");
        path.push(users_path);
    }
    let environment = vec![("PYTHONPATH", path)];
    let runner =
        RunnerCommand { words: command(), environment, most_runs: most_runs(builder.text) };
    Ok(Startable::new(command(), Some(runner)))
}

/// Forks share their runner's hash seed and addresses, which decide the order of a set. A program
/// that could depend on them gets a new runner every few runs.
fn most_runs(text: &str) -> usize {
    const FEW: usize = 6;
    let signs = ["{", "set", "frozenset", "keys", "items", "hash", "id"];
    let could_tell = scan(text, Syntax::Python).iter().any(|token| signs.contains(&token.text));
    if could_tell { FEW } else { usize::MAX }
}
