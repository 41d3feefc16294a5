//! Turns a source into a program, inside a temporary folder, with the first tool that works.

use std::io::ErrorKind;
use std::path::Path;

use crate::answerer::Answerer;
use crate::language::builder::{Builder, COMPILER_LIMITS, Recipe, words};
use crate::process::{Ending, INPUT_FILE, Launcher, OUTPUT_FILE, Request};
use crate::renames::Renames;
use crate::source::Source;
use crate::source::judges_machine::as_judged;
use crate::{BuildNote, JudgeError, Limits, Options, Program};

pub(crate) fn build(source: &Source, options: &Options) -> Result<Program, JudgeError> {
    let language = source.language;
    let mut broken = None;
    for &tool in language.tools {
        match build_with(tool, source, options) {
            Err(JudgeError::Spawn(_, error)) if error.kind() == ErrorKind::NotFound => {}
            // Windows and macOS come with stubs that refuse every program.
            Err(refusal @ JudgeError::Compile(_)) => match try_tool(tool, source, options) {
                Err(error @ JudgeError::BrokenToolchain { .. }) => _ = broken.get_or_insert(error),
                tried => return tried.and(Err(refusal)),
            },
            built => return built,
        }
    }
    let tools = language.tools.join("/");
    Err(broken.unwrap_or(JudgeError::MissingToolchain { language: language.name, tools }))
}

/// Fails unless the tool can build and run a trivial program in the source's language.
pub(crate) fn try_tool(
    tool: &'static str,
    source: &Source,
    options: &Options,
) -> Result<(), JudgeError> {
    let language = source.language;
    let trivial = Source { text: language.trivial.to_owned(), ..source.clone() };
    let said = match build_with(tool, &trivial, options) {
        Err(JudgeError::Compile(message)) => message,
        built => {
            let exit = built?.respond(Request::new("", COMPILER_LIMITS))?;
            if exit.ending == Ending::Finished {
                return Ok(());
            }
            exit.stderr + &exit.stdout
        }
    };
    Err(JudgeError::BrokenToolchain { language: language.name, tool, said })
}

fn build_with(
    tool: &'static str,
    source: &Source,
    options: &Options,
) -> Result<Program, JudgeError> {
    let judged = as_judged(source, cfg!(windows));
    let mut launcher = Launcher::in_a_new_folder(options)?;
    launcher.has_named_streams =
        [INPUT_FILE, OUTPUT_FILE].iter().any(|file| judged.source.text.contains(file));
    let mut builder = Builder {
        tool,
        path: &source.path,
        text: &judged.source.text,
        options,
        notes: Vec::new(),
        launcher: &launcher,
        recipe: Recipe::default(),
    };
    let command = (source.language.build)(&mut builder);
    let mut renames =
        Renames::new(builder.folder(), &builder.recipe.copy, &source.file_name(), judged.renamed);
    renames.add_lines(&judged.source, source);
    let Builder { notes, recipe, .. } = builder;
    match command {
        Ok(command) => Ok(Program {
            command,
            recipe,
            launcher,
            source: Some((source.clone(), tool)),
            renames,
            options: options.clone(),
            limits: Limits::new(options, source.language.limits),
            notes,
        }),
        Err(JudgeError::Compile(message)) => Err(JudgeError::Compile(renames.undo(&message))),
        Err(error) => Err(error),
    }
}

/// A note for a source that does not compile or crashes, if its toolchain is older than the judge's.
pub fn older_toolchain(source: &Path, options: &Options) -> Option<BuildNote> {
    let language = Source::read(source, options.encoding, &mut Vec::new()).ok()?.language;
    let judges = language.judges_version?;
    let launcher = Launcher::in_a_new_folder(options).ok()?;
    let version_of = |tool: &&str| {
        // JDK 8 knows only the first spelling, and answers on standard error.
        let flag = if *tool == "javac" { "-version" } else { "--version" };
        let exit = launcher.run_tool(&words(&[tool, flag]), COMPILER_LIMITS).ok()?;
        let said = (exit.ending == Ending::Finished).then(|| exit.stdout + &exit.stderr)?;
        let is_a_number = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
        said.split_whitespace().find(is_a_number).map(str::to_owned)
    };
    let version = language.tools.iter().find_map(version_of)?;
    let numbers: Vec<u32> = version.split('.').map_while(|number| number.parse().ok()).collect();
    let named = |version: &str| format!("{} {}", language.name, version.trim_end_matches(".0"));
    (numbers[..] < judges[..]).then(|| BuildNote::OlderToolchain {
        here: named(&version),
        judges: named(&format!("{}.{}", judges[0], judges[1])),
    })
}
