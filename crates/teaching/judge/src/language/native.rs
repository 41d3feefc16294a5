//! The languages that compile to an executable.

use std::path::Path;
use std::{fs, io};

use sharklab_words::Lang;

use super::builder::{Builder, words};
use super::descriptor::Language;
use super::tokens::Syntax;
use crate::process::Startable;
use crate::{BuildNote, JudgeError, Limits};

const EXECUTABLE: &str = if cfg!(windows) { "program.exe" } else { "program" };

/// Windows and macOS take the size of the stack from the executable.
const STACK_BYTES: u32 = 256 << 20;

/// The judge has no Visual Studio, but MinGW offers these functions of it.
pub(crate) const ONLY_ON_WINDOWS: [&str; 4] = ["scanf_s", "printf_s", "fopen_s", "freopen_s"];

/// GCC 14 and Clang refuse old habits that the judge's GCC only warns of. The first flag is for GCC,
/// and the rest are for Clang.
const STILL_ALLOWED_IN_C: [&str; 6] = [
    "-fpermissive",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=return-type",
];

pub(super) const C: Language = Language {
    name: "C",
    extensions: &["c"],
    signs: &["#include", "int main"],
    syntax: Syntax::C,
    tools: &["gcc", "clang", "cc"],
    how_to_install: Lang::install_gcc,
    build: |builder| {
        compile_c(builder, "main.c", &STILL_ALLOWED_IN_C, &["-std=gnu11", "-std=gnu2x"])
    },
    trivial: "#include <stdio.h>\nint main(void) { return 0; }",
    judges_version: None,
    limits: Limits::JUDGES,
    runtimes: &[],
    starts_quickly: true,
    file_openers: &["freopen", "fopen"],
    file_writers: &[],
    printers: &["printf", "puts", "putchar"],
    no_such_file: &["No such file"],
    out_of_memory: &[],
};

pub(super) const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    signs: &[
        "using namespace",
        "#include <iostream>",
        "#include<iostream>",
        "std::cin",
        "std::queue",
    ],
    tools: &["g++", "clang++", "c++"],
    build: |builder| {
        builder.write("fallback/bits/stdc++.h", include_str!("support/stdc++.h"))?;
        // From C++17 on, globals named `visit` or `size` clash with the library's.
        let standards = ["-std=gnu++17", "-std=gnu++14", "-std=gnu++20"];
        // Edits are compiled from a subfolder.
        let fallback = ["-idirafter", "fallback", "-idirafter", "../fallback"];
        compile_c(builder, "main.cpp", &fallback, &standards)
    },
    trivial: "#include <cstdio>\nint main() {}",
    file_openers: &["freopen", "fopen", "ifstream", "fstream", "open"],
    file_writers: &["ofstream"],
    printers: &["cout", "printf", "puts", "putchar"],
    out_of_memory: &["bad_alloc"],
    ..C
};

pub(super) const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    signs: &["fn main(", "let mut "],
    syntax: Syntax::Rust,
    tools: &["rustc"],
    how_to_install: Lang::install_rust,
    build: compile_rust,
    trivial: "fn main() {}",
    file_openers: &["open", "read_to_string"],
    file_writers: &["create"],
    printers: &["print", "println", "write", "writeln"],
    out_of_memory: &["memory allocation of"],
    ..C
};

fn compile_rust(builder: &mut Builder) -> Result<Startable, JudgeError> {
    let stack = macos_stack_flag().map(|flag| format!("-Clink-arg={flag}"));
    let flags = Vec::from_iter(stack.as_deref());
    let editions = ["--edition=2021", "--edition=2024", "--edition=2015"];
    let edition = compile(builder, "main.rs", &[&["-O"], &flags[..]].concat(), &editions)?;
    Ok(executable(builder, &[&flags[..], &[edition, "-Cdebug-assertions=off"]].concat()))
}

fn compile_c(
    builder: &mut Builder,
    file: &str,
    own_flags: &[&str],
    standards: &[&'static str],
) -> Result<Startable, JudgeError> {
    // Judges define these, so that `#ifndef ONLINE_JUDGE` hides local habits.
    let mut flags = vec!["-DONLINE_JUDGE", "-DBOJ"];
    flags.extend(own_flags);
    flags.extend(cfg!(unix).then_some("-lm"));
    let stack = macos_stack_flag();
    flags.extend(stack.as_deref());
    let original = std::path::absolute(builder.path)?;
    let neighbours = original.parent().map(|folder| format!("-iquote{}", folder.display()));
    flags.extend(neighbours.as_deref().filter(|_| builder.options.includes_neighbours));

    let standard = match compile(builder, file, &[&["-O2"], &flags[..]].concat(), standards) {
        Err(JudgeError::Compile(message)) => {
            return Err(JudgeError::Compile(with_hint(message, builder.options.lang)));
        }
        compiled => compiled?,
    };
    flags.push(standard);

    // Reading the library's headers is most of the work of compiling an edit, so it is done once.
    builder.write("headers.h", &library_includes(builder.text))?;
    let kind = if file.ends_with(".c") { "c-header" } else { "c++-header" };
    let precompile = [builder.tool, "-c", "-x", kind, "../headers.h", "-o", "../headers.h.gch"];
    builder.recipe.preparation = Some(words(&[&precompile, &flags[..]].concat()));
    Ok(executable(builder, &[&flags[..], &["-w", "-include", "../headers.h"]].concat()))
}

/// The lines that include the library's headers, up to the first condition.
fn library_includes(text: &str) -> String {
    let directives = text.lines().map(str::trim).filter(|line| line.starts_with('#'));
    let certain = directives.take_while(|line| !line.starts_with("#if"));
    let includes = certain.filter(|line| line.starts_with("#include") && line.contains('<'));
    includes.map(|line| format!("{line}\n")).collect()
}

/// The command for what was compiled. Edits are compiled with `flags`, which do not optimise.
fn executable(builder: &mut Builder, flags: &[&str]) -> Startable {
    let (source, output) = (format!("../{}", builder.recipe.copy), format!("../{EXECUTABLE}"));
    let compiler = words(&[&[builder.tool, &source, "-o", &output], flags].concat());
    builder.recipe.compiler = Some(Startable::new(compiler, None));
    Startable::new(vec![builder.folder().join(EXECUTABLE).into()], None)
}

fn with_hint(message: String, lang: Lang) -> String {
    // GCC before 14 warns that a flag of ours is not for C.
    let lines = message.split_inclusive('\n').filter(|line| !line.starts_with("cc1: warning"));
    let message: String = lines.collect();
    let is_blamed = |name: &&str| {
        message
            .lines()
            .any(|line| line.contains(name) && (is_an_error(line) || line.contains("undefined")))
    };
    match ONLY_ON_WINDOWS.into_iter().find(is_blamed) {
        Some(name) => {
            format!("{}\n\n{message}", lang.only_on_windows(name, name.trim_end_matches("_s")))
        }
        None => message,
    }
}

/// Tries each dialect in turn, as a learner would from the judge's menu, and gives the one that works.
fn compile(
    builder: &mut Builder,
    file: &str,
    flags: &[&str],
    dialects: &[&'static str],
) -> Result<&'static str, JudgeError> {
    builder.write_source(file)?;
    let mut refusals = Vec::new();
    for &dialect in dialects {
        match builder.run_tool(&[&[file, "-o", EXECUTABLE, dialect], flags].concat()) {
            Ok(_) => {
                if !refusals.is_empty() {
                    builder
                        .notes
                        .push(BuildNote::OtherDialect { usual: dialects[0], used: dialect });
                }
                if cfg!(windows) {
                    reserve_stack_on_windows(&builder.folder().join(EXECUTABLE))
                        .map_err(JudgeError::Scratch)?;
                }
                return Ok(dialect);
            }
            Err(JudgeError::Compile(message)) => refusals.push(message),
            Err(error) => return Err(error),
        }
    }
    Err(JudgeError::Compile(closest(refusals, file)))
}

/// The message with the fewest errors. One that never names the file is from a compiler which is
/// too old for the dialect.
fn closest(refusals: Vec<String>, file: &str) -> String {
    let distance = |message: &String| {
        (!message.contains(file), message.lines().filter(|line| is_an_error(line)).count())
    };
    refusals.into_iter().min_by_key(distance).unwrap_or_default()
}

fn is_an_error(line: &str) -> bool {
    line.contains("error:") || line.starts_with("error[")
}

fn macos_stack_flag() -> Option<String> {
    cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{STACK_BYTES:#x}"))
}

/// Each linker has a flag of its own for this, but all of them write the same header field.
fn reserve_stack_on_windows(executable: &Path) -> io::Result<()> {
    const HEADER_OFFSET: usize = 0x3c;
    const SIZE_OF_STACK_RESERVE: usize = 96;
    let mut bytes = fs::read(executable)?;
    let header = bytes.get(HEADER_OFFSET..).and_then(<[u8]>::first_chunk).copied();
    let field = header.map(|offset| u32::from_le_bytes(offset) as usize + SIZE_OF_STACK_RESERVE);
    let reserve = field.and_then(|field| bytes.get_mut(field..)?.first_chunk_mut());
    *reserve.ok_or(io::ErrorKind::InvalidData)? = STACK_BYTES.to_le_bytes();
    fs::write(executable, bytes)
}
