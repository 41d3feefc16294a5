//! Where a run came from: the program, the machine and the command.

use std::path::MAIN_SEPARATOR;
use std::process::Command;
use std::time::SystemTime;
use std::{env, fs};

use serde::{Deserialize, Serialize};
use sharklab_reader::printable;

use crate::roster;

#[derive(Clone, PartialEq, Deserialize, Serialize)]
pub(super) struct Origin {
    version: String,
    commit: Option<String>,
    rustc: String,
    cpu: String,
    os: String,
    date: String,
    command: String,
}

impl Origin {
    pub(super) fn here() -> Self {
        let quoted = |word: std::ffi::OsString| {
            let word = without_home(&word.to_string_lossy());
            format!(" {}", shlex::try_quote(&word).unwrap_or_default())
        };
        let arguments: String = env::args_os().skip(1).map(quoted).collect();
        Self {
            version: env!("CARGO_PKG_VERSION").to_owned(),
            commit: output_of("git", &["rev-parse", "HEAD"]),
            rustc: env!("RUSTC_VERSION").to_owned(),
            cpu: processor().unwrap_or_else(|| env::consts::ARCH.to_owned()),
            os: env::consts::OS.to_owned(),
            date: humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
            command: roster::command().to_owned() + &arguments,
        }
    }

    /// The last line of Markdown and of a plot. It is the same in every language.
    pub(super) fn line(&self) -> String {
        let Self { version, rustc, cpu, os, .. } = self;
        let commit = self.commit.as_ref().map(|it| format!(", commit {it:.7}")).unwrap_or_default();
        let day = format!("{:.10}", self.date);
        printable(&format!("sharklab {version}{commit}, rustc {rustc}, {cpu}, {os}, {day}"))
    }
}

fn processor() -> Option<String> {
    let name = match env::consts::OS {
        "macos" => output_of("sysctl", &["-n", "machdep.cpu.brand_string"])?,
        "windows" => {
            let key = r"HKLM\HARDWARE\DESCRIPTION\System\CentralProcessor\0";
            let entry = output_of("reg", &["query", key, "/v", "ProcessorNameString"])?;
            entry.split_once("REG_SZ")?.1.to_owned()
        }
        _ => {
            let info = fs::read_to_string("/proc/cpuinfo").ok()?;
            info.lines().find(|line| line.starts_with("model name"))?.split_once(':')?.1.to_owned()
        }
    };
    Some(name.trim().to_owned())
}

fn output_of(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// The text, with `~` for the user's home at the start of each path.
pub(super) fn without_home(text: &str) -> String {
    let Some(home) = env::home_dir().filter(|home| home.parent().is_some()) else {
        return text.to_owned();
    };
    let home = home.components().as_path().to_string_lossy();
    let mut text = text.to_owned();
    // Windows takes either separator.
    for folder in [format!("{home}{MAIN_SEPARATOR}"), home.replace(MAIN_SEPARATOR, "/") + "/"] {
        let starts: Vec<usize> = text.rmatch_indices(&folder).map(|(start, _)| start).collect();
        for start in starts {
            if !text[..start].ends_with(|letter: char| letter.is_alphanumeric() || letter == '.') {
                text.replace_range(start..start + folder.len() - 1, "~");
            }
        }
    }
    text
}
