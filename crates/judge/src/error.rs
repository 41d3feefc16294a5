use std::io;

/// Why a program could not be judged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JudgeError {
    /// The source does not compile. This holds what the compiler said.
    #[error("it does not compile:\n{0}")]
    Compile(String),
    /// The file's extension names no language that is built here.
    #[error(
        "the extension is not .py, .c, .cpp, .java, .js or .rs; build it yourself, and give the \
         command after --"
    )]
    UnknownLanguage,
    /// A compiler or an interpreter is not installed.
    #[error("{language} needs {tools}, which was not found on the PATH")]
    MissingToolchain {
        /// The language's name.
        language: &'static str,
        /// The commands that were tried.
        tools: String,
    },
    /// The program could not be started.
    #[error("cannot run {0}: {1}")]
    Spawn(String, io::Error),
    /// The source is too large to be one.
    #[error("the source is larger than the limit of 1 MiB")]
    SourceTooLarge,
    /// The source could not be read, or a temporary file could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// [`crate::Options::interrupt`] was set.
    #[error("interrupted")]
    Interrupted,
}
