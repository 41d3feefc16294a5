//! Java wants the file named for its class, and the class named when it is run. Both names come
//! from the compiler, so that no Java is parsed here.

mod classes;

use std::env;
use std::ffi::OsString;
use std::fs;

use sharklab_words::Lang;

use super::builder::{Builder, words};
use super::descriptor::Language;
use super::tokens::Syntax;
use crate::process::{RunnerCommand, Startable};
use crate::{BuildNote, JudgeError, Limits};
use classes::Class;

const LIMITS: Limits = Limits::of(5, 1040);

pub(super) const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    signs: &["static void main", "System.in", "System.out", "import java."],
    syntax: Syntax::C,
    tools: &["javac"],
    how_to_install: Lang::install_jdk,
    build,
    trivial: "class Main { public static void main(String[] arguments) {} }",
    judges_version: Some([15, 0]),
    limits: LIMITS,
    runtimes: &[("java", LIMITS)],
    starts_quickly: false,
    file_openers: &["FileInputStream", "FileReader", "File"],
    file_writers: &["FileOutputStream", "FileWriter"],
    printers: &["print", "println", "printf", "write"],
    no_such_file: &["FileNotFound", "NoSuchFile"],
    out_of_memory: &["OutOfMemoryError"],
};

/// The judge's menu has both.
const RELEASES: [&str; 2] = ["--release=11", "--release=15"];
const JAVAC_FLAGS: [&str; 4] = ["-nowarn", "-proc:none", "-encoding", "UTF-8"];
const RUNNER_SOURCE: &str = "Runner/Runner.java";

/// The same on every system. Each property has two names, for older and newer JDKs.
const STREAMS_IN_UTF8: [&str; 5] = [
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];

fn build(builder: &mut Builder) -> Result<Startable, JudgeError> {
    let folder = builder.folder().to_owned();
    builder.write(RUNNER_SOURCE, include_str!("../support/Runner.java"))?;
    fs::create_dir(folder.join("classes")).map_err(JudgeError::Scratch)?;
    compile(builder)?;
    // The runner must not find the program's classes beside its own, or it would load them once.
    fs::rename(folder.join("classes/sharklab"), folder.join("Runner/sharklab"))?;

    let classes = classes::read(&folder.join("classes"), "")?;
    let no_main = || JudgeError::Compile(builder.options.lang.no_main_method().into());
    let main = classes::main_class(&classes).ok_or_else(no_main)?;
    if main != "Main" {
        builder.notes.push(BuildNote::OtherMainClass(main.to_owned()));
    }

    let java = java_command(Limits::new(builder.options, LIMITS));
    let command = |arguments: &[&str]| [java.clone(), words(arguments)].concat();
    let runner_of = |arguments: &[&str]| RunnerCommand {
        words: command(arguments),
        environment: Vec::new(),
        most_runs: usize::MAX,
    };
    let can_share = classes.iter().all(Class::can_share_a_jvm);
    let runner =
        can_share.then(|| runner_of(&["-cp", "../Runner", "sharklab.Runner", "../classes", main]));

    let source = format!("../{}", builder.recipe.copy);
    let javac = [&JAVAC_FLAGS[..], &["-d", "../classes", &source]].concat();
    let in_a_runner = ["-XX:TieredStopAtLevel=1", "-cp", "../Runner", "sharklab.Runner", "javac"];
    let compiler = Startable::new(
        words(&[&[builder.tool], &javac[..]].concat()),
        Some(runner_of(&[&in_a_runner[..], &javac].concat())),
    );
    builder.recipe.compiler = Some(compiler);
    Ok(Startable::new(command(&["-cp", "../classes", main]), runner))
}

fn compile(builder: &mut Builder) -> Result<(), JudgeError> {
    let [usual, newer] = RELEASES;
    let mut file = "Main.java".to_owned();
    let Some(mut refusal) = javac(builder, &file, Some(usual))? else { return Ok(()) };
    // JDK 8 has no `--release`, and makes nothing newer than the judge's anyway.
    let release = Some(usual).filter(|_| !is_refused(&refusal, usual));
    if release.is_none() {
        let Some(again) = javac(builder, &file, None)? else { return Ok(()) };
        refusal = again;
    }
    if let Some(wanted) = wanted_file(&refusal) {
        file = wanted.to_owned();
        let Some(again) = javac(builder, &file, release)? else { return Ok(()) };
        refusal = again;
    }
    match javac(builder, &file, Some(newer))? {
        None => builder.notes.push(BuildNote::OtherDialect { usual, used: newer }),
        Some(last) if is_refused(&last, newer) => return Err(JudgeError::Compile(refusal)),
        Some(last) if javac(builder, &file, None)?.is_none() => {
            let hint = builder.options.lang.newer_than_the_judges_java();
            return Err(JudgeError::Compile(format!("{hint}\n\n{last}")));
        }
        Some(last) => return Err(JudgeError::Compile(last)),
    }
    Ok(())
}

/// Gives the errors, if there are any.
fn javac(
    builder: &mut Builder,
    file: &str,
    release: Option<&str>,
) -> Result<Option<String>, JudgeError> {
    const FOR_A_SHORT_RUN: [&str; 3] =
        ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
    let jvm_flags = ["-Duser.language=en"].iter().chain(&STREAMS_IN_UTF8).chain(&FOR_A_SHORT_RUN);
    let jvm_flags: Vec<String> = jvm_flags.map(|flag| format!("-J{flag}")).collect();
    let mut arguments: Vec<&str> = jvm_flags.iter().map(String::as_str).chain(release).collect();
    arguments.extend(JAVAC_FLAGS.into_iter().chain(["-d", "classes", file, RUNNER_SOURCE]));
    builder.write_source(file)?;
    match builder.run_tool(&arguments) {
        Err(JudgeError::Compile(message)) => Ok(Some(message)),
        compiled => compiled.map(|_| None),
    }
}

/// Whether the compiler is too old for this flag.
fn is_refused(message: &str, release: &str) -> bool {
    message.contains(&format!("invalid flag: {release}"))
        || message.contains("error: release version")
}

fn wanted_file(message: &str) -> Option<&str> {
    let name = message.split_once("should be declared in a file named ")?.1.lines().next()?.trim();
    (name.ends_with(".java") && !name.contains(['/', '\\'])).then_some(name)
}

fn java_command(limits: Limits) -> Vec<OsString> {
    // The young generation is kept small, so that garbage alone cannot fill the memory.
    let megabytes = limits.memory >> 20;
    let (heap, young) = (format!("-Xmx{megabytes}m"), format!("-XX:MaxNewSize={}m", megabytes / 8));
    let as_the_judge = ["-XX:+UseSerialGC", "-Xss512m", "-DONLINE_JUDGE=1", "-DBOJ=1"];
    let flags =
        [&[&heap, &young, "-XX:-UsePerfData"], &as_the_judge[..], &STREAMS_IN_UTF8].concat();
    [vec![java_beside_javac().unwrap_or("java".into())], words(&flags)].concat()
}

/// The first `java` on the PATH is often an older one, which cannot run what `javac` makes.
fn java_beside_javac() -> Option<OsString> {
    let tool = |name: &str| format!("{name}{}", env::consts::EXE_SUFFIX);
    let folder = env::split_paths(&env::var_os("PATH")?)
        .find(|folder| folder.join(tool("javac")).is_file())?;
    let java = std::path::absolute(folder.join(tool("java"))).ok()?;
    java.is_file().then(|| java.into())
}
