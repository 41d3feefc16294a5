use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const SAMPLE_4: &str = "543234/432345/329566/212345/321654/666666";

/// An empty working folder, with its own folder for temporary files.
pub(crate) struct Sandbox {
    work: TempDir,
    temporary: TempDir,
}

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) type Edits<'a> = &'a [(&'a str, &'a str)];

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self { work: TempDir::new().unwrap(), temporary: TempDir::new().unwrap() }
    }

    /// One that holds this file.
    pub(crate) fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let sandbox = Self::new();
        sandbox.write(name, contents);
        sandbox
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.work.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sharklab"));
        let mut arguments = arguments.to_vec();
        // The tests' programs are our own.
        let says_which = arguments.iter().any(|word| word.ends_with("-confine"));
        if arguments.first() == Some(&"check") && !says_which && !sharklab_judge::can_confine() {
            arguments.insert(1, "--no-confine");
        }
        command.args(arguments).current_dir(&self.work).env("TMPDIR", self.temporary.path());
        command.env("SHARKLAB_LANG", "en");
        command
    }

    /// `line` is split at spaces.
    pub(crate) fn command_line(&self, line: &str) -> Command {
        self.command(&line.split(' ').collect::<Vec<_>>())
    }

    pub(crate) fn run(&self, line: &str, input: &str) -> Ran {
        self.finish(self.command_line(line), input)
    }

    /// With one more variable in the environment, and no input.
    pub(crate) fn run_with(&self, (name, value): (&str, impl AsRef<OsStr>), line: &str) -> Ran {
        let mut command = self.command_line(line);
        command.env(name, value);
        self.finish(command, "")
    }

    pub(crate) fn finish(&self, command: Command, input: &str) -> Ran {
        let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
        self.assert_no_temporary_files();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            code: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    pub(crate) fn assert_no_temporary_files(&self) {
        assert_eq!(fs::read_dir(&self.temporary).unwrap().count(), 0, "temporary files were left");
    }
}

/// One of the programs in `tests/programs`, with each edit made once.
pub(crate) fn program(name: &str, edits: Edits) -> String {
    let text =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name))
            .unwrap();
    edits.iter().fold(text, |text, (from, to)| {
        assert!(text.contains(from), "{name} has no {from:?}");
        text.replacen(from, to, 1)
    })
}

#[cfg(unix)]
pub(crate) fn send(signal: i32, child: &std::process::Child) {
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Checks a source, and gives the JSON report.
pub(crate) fn check(name: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> Value {
    let sandbox = Sandbox::with(name, source);
    let ran = sandbox.finish(
        sandbox.command(&[&["check", name, "--json", "--no-save", "--count=10"], flags].concat()),
        "",
    );
    let report = ran.json();
    assert_eq!(ran.code, i32::from(report["verdict"] != "AC"), "{ran:?}");
    assert_eq!(sandbox.list("").len(), 1, "something was written beside the source");
    report
}

impl Ran {
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"))
    }

    pub(crate) fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Expects this exit code, and this text in either stream.
    #[track_caller]
    pub(crate) fn says(&self, code: i32, text: &str) -> &Self {
        assert!(
            self.code == code && (self.stdout.contains(text) || self.stderr.contains(text)),
            "no {text:?} in {self:#?}"
        );
        self
    }

    /// Expects this text in neither stream.
    #[track_caller]
    pub(crate) fn omits(&self, text: &str) -> &Self {
        assert!(
            !self.stdout.contains(text) && !self.stderr.contains(text),
            "{text:?} in {self:#?}"
        );
        self
    }
}
