use std::io;

/// Why a program could not be judged.
#[derive(Debug)]
pub enum JudgeError {
    /// The source does not compile. This holds what the compiler said.
    Compile(String),
    /// The file's extension names no language that is built here.
    UnknownLanguage,
    /// A compiler or an interpreter is not installed.
    MissingToolchain {
        /// The language's name.
        language: &'static str,
        /// The commands that were tried, with slashes between.
        tools: String,
    },
    /// A tool is there, but cannot build and run even a program that does nothing.
    BrokenToolchain {
        /// The language's name.
        language: &'static str,
        /// The command that was tried.
        tool: &'static str,
        /// What it printed.
        said: String,
    },
    /// The program could not be started.
    Spawn(String, io::Error),
    /// The source is too large to be one.
    SourceTooLarge,
    /// The source could not be read.
    Io(io::Error),
    /// The folder for temporary files could not be used, as when its disk is full.
    Scratch(io::Error),
    /// [`crate::Options::confine`] was set, and that cannot be done.
    CannotConfine,
    /// [`crate::Options::interrupt`] was set.
    Interrupted,
}

impl From<io::Error> for JudgeError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl std::error::Error for JudgeError {}
