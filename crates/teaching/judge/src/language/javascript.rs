use sharklab_words::Lang;

use super::builder::{Builder, words};
use super::descriptor::Language;
use super::tokens::{Syntax, scan};
use crate::process::Startable;
use crate::{JudgeError, Limits};

const LIMITS: Limits = Limits::of(8, 1024);

pub(super) const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    signs: &["console.log(", "readFileSync("],
    syntax: Syntax::JavaScript,
    tools: &["node", "nodejs"],
    how_to_install: Lang::install_node,
    build,
    trivial: "",
    judges_version: None,
    limits: LIMITS,
    runtimes: &[("node", LIMITS), ("nodejs", LIMITS)],
    starts_quickly: false,
    file_openers: &["readFileSync", "readFile", "createReadStream"],
    file_writers: &["writeFileSync"],
    printers: &["log", "table", "write"],
    no_such_file: &["ENOENT"],
    out_of_memory: &["heap out of memory"],
};

/// Many programs ask for the platform, and read a file of their own unless it is the judge's.
const PRETEND_TO_BE_LINUX: &str = "Object.defineProperty(process, 'platform', { value: 'linux' });";

/// In kilobytes. It must stay within the real stack, which node.exe fixes at 8 MB and macOS at 64 MB.
const STACK_FLAG: &str = if cfg!(windows) {
    "--stack-size=7000"
} else if cfg!(target_os = "macos") {
    "--stack-size=60000"
} else {
    "--stack-size=65536"
};

fn build(builder: &mut Builder) -> Result<Startable, JudgeError> {
    let (path, tokens) = (builder.path, scan(builder.text, Syntax::JavaScript));
    let mut check_as = |file: &'static str| {
        builder.write_source(file)?;
        builder.run_tool(&["--check", file]).map(|_| file)
    };
    // The extension picks the module system. CommonJS comes first, since it allows sloppy globals.
    let may_be_a_module = tokens.iter().any(|token| token.text == "import");
    let file = if path.extension().is_some_and(|extension| extension == "mjs") {
        check_as("main.mjs")?
    } else {
        match check_as("main.cjs") {
            Err(JudgeError::Compile(_)) if may_be_a_module => check_as("main.mjs")?,
            checked => checked?,
        }
    };
    builder.write("linux.cjs", PRETEND_TO_BE_LINUX)?;
    let flags = [STACK_FLAG, "--require", "../linux.cjs"];
    Ok(Startable::new(
        words(&[&[builder.tool], &flags[..], &[&format!("../{file}")]].concat()),
        None,
    ))
}
