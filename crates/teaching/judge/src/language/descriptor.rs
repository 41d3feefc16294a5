//! What is known of a language.

use sharklab_words::Lang;

use super::builder::Builder;
use super::tokens::Syntax;
use crate::process::Startable;
use crate::{JudgeError, Limits};

#[derive(Debug)]
pub(crate) struct Language {
    pub(crate) name: &'static str,
    /// In lower case, the usual one first.
    pub(crate) extensions: &'static [&'static str],
    /// A text is taken to be in the language of which it holds the most signs.
    pub(crate) signs: &'static [&'static str],
    pub(crate) syntax: Syntax,

    /// The compilers or interpreters to look for, in order.
    pub(crate) tools: &'static [&'static str],
    pub(crate) how_to_install: fn(Lang) -> &'static str,
    /// Builds the source with one of the tools. The command runs from a subfolder of the builder's.
    pub(crate) build: fn(&mut Builder) -> Result<Startable, JudgeError>,
    /// A program that does nothing. If it fails too, the tool is at fault.
    pub(crate) trivial: &'static str,
    /// The newest major and minor version on the judge's menu, where an older one often fails.
    pub(crate) judges_version: Option<[u32; 2]>,

    /// Baekjoon's limits for it.
    pub(crate) limits: Limits,
    /// A command that starts with one of these gets the limits beside it.
    pub(crate) runtimes: &'static [(&'static str, Limits)],
    /// Whether a run on a small grid takes about a millisecond, so that many can be afforded.
    pub(crate) starts_quickly: bool,

    /// The functions and types that take a path first.
    pub(crate) file_openers: &'static [&'static str],
    /// Those that always write to it.
    pub(crate) file_writers: &'static [&'static str],
    /// The functions and streams that print.
    pub(crate) printers: &'static [&'static str],
    /// What its runtime says when a file is not there.
    pub(crate) no_such_file: &'static [&'static str],
    /// What it says when an allocation is refused, before the limit here is reached.
    pub(crate) out_of_memory: &'static [&'static str],
}
