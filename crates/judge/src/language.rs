use std::ffi::OsStr;
use std::path::Path;

use crate::options::Allowance;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
    Rust,
}

/// Whether the extension is that of a language which [`crate::Program::build`] knows.
pub fn is_source(path: &Path) -> bool {
    Language::of_source(path).is_some()
}

impl Language {
    pub(crate) fn of_source(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "py" => Self::Python,
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// So that `-- python3 main.py` gets the same allowance as `main.py`.
    pub(crate) fn of_interpreter(command: &OsStr) -> Option<Self> {
        let name = Path::new(command).file_stem()?.to_str()?;
        Some(match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "python" | "pypy" | "py" => Self::Python,
            "java" => Self::Java,
            "node" | "nodejs" => Self::JavaScript,
            _ => return None,
        })
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::JavaScript => "JavaScript",
            Self::Rust => "Rust",
        }
    }

    /// The compilers or interpreters to look for, in order.
    pub(crate) fn tools(self) -> &'static [&'static str] {
        match self {
            // On Windows, `python3` may be a stub that opens the app store.
            Self::Python if cfg!(windows) => &["py", "python"],
            Self::Python => &["python3", "python"],
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Java => &["javac"],
            Self::JavaScript => &["node", "nodejs"],
            Self::Rust => &["rustc"],
        }
    }

    pub(crate) fn allowance(self) -> Allowance {
        match self {
            Self::Python | Self::JavaScript => Allowance { time: 3, memory: 1 },
            Self::Java => Allowance { time: 2, memory: 2 },
            Self::C | Self::Cpp | Self::Rust => Allowance::NONE,
        }
    }

    pub(crate) fn starts_quickly(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Rust)
    }
}
