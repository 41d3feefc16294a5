//! Picks the phrase for each of the judge's facts. `Display` gives the English.

use std::fmt;

use sharklab_words::Lang;

use crate::language::Language;
use crate::{Behaviour, BuildNote, Crash, JudgeError, Stage, Verdict};

impl Verdict {
    /// What the judge calls it: an abbreviation in English, and Baekjoon's own name in Korean.
    pub fn describe(self, lang: Lang) -> &'static str {
        match self {
            Self::Accepted => lang.accepted(),
            Self::WrongAnswer => lang.wrong_answer(),
            Self::TimeLimit => lang.time_limit_exceeded(),
            Self::MemoryLimit => lang.memory_limit_exceeded(),
            Self::RuntimeError => lang.runtime_error(),
            Self::CompileError => lang.compile_error(),
        }
    }
}

impl Behaviour {
    /// To follow "expected 8, ". It may quote the program's raw output.
    pub fn describe(&self, lang: Lang) -> String {
        const QUOTED: usize = 60;
        match self {
            Self::Answered(number) => lang.got(number),
            Self::Printed(output) => {
                let start: String = output.chars().take(QUOTED).collect();
                let more = if start.len() < output.len() { "…" } else { "" };
                lang.got(format_args!("{start:?}{more}"))
            }
            Self::PrintedNothing => lang.printed_nothing().into(),
            Self::PrintedTooMuch => lang.printed_too_much().into(),
            // Windows has its faults end a process with codes that are known in hexadecimal.
            Self::Crashed(Crash::Code(code @ ..0)) => {
                let fault = match *code as u32 {
                    0xc000_0005 => lang.access_violation(),
                    0xc000_0094 => lang.division_by_zero(),
                    0xc000_00fd => lang.stack_overflow(),
                    _ => lang.windows_fault(),
                };
                lang.crashed(format_args!("{fault}, {code:#x}"))
            }
            Self::Crashed(Crash::Code(code)) => lang.crashed(lang.exit_code(code)),
            Self::Crashed(Crash::Signal(name)) => lang.crashed(lang.signal(name)),
            Self::OutOfMemory => lang.out_of_memory().into(),
            Self::OutOfTime => lang.out_of_time().into(),
            Self::Waited => lang.slept().into(),
        }
    }
}

impl Stage {
    /// In a word or two.
    pub fn describe(self, lang: Lang) -> &'static str {
        match self {
            Self::TryingEdits => lang.trying_edits(),
            Self::LookingPastHabits => lang.looking_past_habits(),
            Self::Shrinking => lang.shrinking(),
            Self::Diagnosing => lang.diagnosing(),
        }
    }
}

impl BuildNote {
    /// In a sentence.
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Undecoded { line } => lang.on_line(line, lang.undecoded()),
            Self::OddSpaces => lang.odd_spaces().into(),
            Self::OtherLanguage(language) => lang.other_language(language),
            Self::OtherDialect { usual, used } => lang.other_dialect(usual, used),
            Self::OtherMainClass(class) => lang.other_main_class(class),
            Self::OlderToolchain { here, judges } => lang.older_toolchain(here, judges),
        }
    }
}

impl JudgeError {
    /// In a sentence.
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Compile(message) => lang.does_not_compile_because(message),
            Self::UnknownLanguage => {
                let usual = |language: &Language| format!(".{}", language.extensions[0]);
                lang.unknown_extension(
                    Language::ALL.iter().map(usual).collect::<Vec<_>>().join(", "),
                )
            }
            Self::MissingToolchain { language, tools } => {
                lang.missing_toolchain(language, tools, how_to_install(language, lang))
            }
            Self::BrokenToolchain { language, tool, said } => {
                let said = said.lines().find(|line| !line.trim().is_empty()).unwrap_or("-");
                lang.broken_toolchain(tool, language, said.trim(), how_to_install(language, lang))
            }
            Self::Scratch(error) => {
                lang.cannot_use_scratch(std::env::temp_dir().display(), lang.io_error(error))
            }
            Self::Spawn(command, error) => lang.cannot_run(command, lang.io_error(error)),
            Self::SourceTooLarge => lang.source_too_large().into(),
            Self::Io(error) => lang.io_error(error),
            Self::CannotConfine => lang.cannot_confine().into(),
            Self::Interrupted => lang.interrupted().into(),
        }
    }
}

fn how_to_install(name: &str, lang: Lang) -> &'static str {
    let language = Language::ALL.iter().find(|language| language.name == name);
    language.map_or("", |language| (language.how_to_install)(lang))
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.describe(Lang::English))
    }
}

impl fmt::Display for JudgeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Lang::English))
    }
}
