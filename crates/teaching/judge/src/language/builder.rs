//! What a language is given to build a source, and what it gives back.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use crate::process::{Ending, Launcher, Startable};
use crate::{JudgeError, Limits, Options};

pub(crate) const COMPILER_LIMITS: Limits = Limits::of(60, 4096);

/// Something that had to be mended or assumed to build a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BuildNote {
    /// Bytes outside its comments could not be decoded.
    Undecoded {
        /// The first that has any.
        line: usize,
    },
    /// Non-breaking or invisible spaces were replaced.
    OddSpaces,
    /// It was built as this language, whatever its extension says.
    OtherLanguage(&'static str),
    /// It compiles only under another standard or edition.
    OtherDialect {
        /// The compiler's flag for the one that was tried first.
        usual: &'static str,
        /// The flag that worked.
        used: &'static str,
    },
    /// A Java class of this name was run, and not `Main`.
    OtherMainClass(String),
    /// The toolchain is older than the judge's, and may be why it does not compile or crashes.
    OlderToolchain {
        /// Its name and version.
        here: String,
        /// Those of the judge's.
        judges: String,
    },
}

/// How to build an edited copy in the same folder, as quickly as can be.
#[derive(Debug, Default)]
pub(crate) struct Recipe {
    /// The name of the source's copy.
    pub(crate) copy: String,
    /// Run once beforehand, only to make the compiler quicker.
    pub(crate) preparation: Option<Vec<OsString>>,
    pub(crate) is_prepared: AtomicBool,
    /// `None` for an interpreted language. Both run from a subfolder, as the program does.
    pub(crate) compiler: Option<Startable>,
}

/// What a language needs for one build.
pub(crate) struct Builder<'a> {
    pub(crate) tool: &'static str,
    /// Where the original is.
    pub(crate) path: &'a Path,
    pub(crate) text: &'a str,
    pub(crate) options: &'a Options,
    pub(crate) notes: Vec<BuildNote>,
    pub(crate) recipe: Recipe,
    pub(crate) launcher: &'a Launcher,
}

impl Builder<'_> {
    pub(crate) fn folder(&self) -> &Path {
        self.launcher.folder().expect("a build has a folder")
    }

    pub(crate) fn write(&self, file: &str, text: &str) -> Result<(), JudgeError> {
        let path = self.folder().join(file);
        let parent = path.parent().unwrap_or(self.folder());
        fs::create_dir_all(parent)
            .and_then(|()| fs::write(&path, text))
            .map_err(JudgeError::Scratch)
    }

    pub(crate) fn write_source(&mut self, file: &str) -> Result<(), JudgeError> {
        self.recipe.copy = file.to_owned();
        self.write(file, self.text)
    }

    /// Gives what the tool printed.
    pub(crate) fn run_tool(&self, arguments: &[&str]) -> Result<String, JudgeError> {
        let command = words(&[&[self.tool], arguments].concat());
        let exit = self.launcher.run_tool(&command, COMPILER_LIMITS)?;
        match exit.ending {
            Ending::Finished => Ok(exit.stdout),
            Ending::Crashed(_) => Err(JudgeError::Compile(exit.stderr + &exit.stdout)),
            _ => Err(JudgeError::Compile(self.options.lang.compiler_gave_out(self.tool))),
        }
    }
}

pub(crate) fn words(command: &[&str]) -> Vec<OsString> {
    command.iter().map(OsString::from).collect()
}
