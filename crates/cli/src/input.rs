//! Files and standard input, through the one reader.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, anyhow, bail};
use sharklab_core::Grid;
use sharklab_reader::{Note, Reader};
use sharklab_variants::Variant;
use sharklab_words::Lang;

use crate::encoding::encoding;
use crate::input_error::InputError;
use crate::words::*;
use crate::{messages, output};

const STANDARD_INPUT: &str = "-";

pub(crate) struct Input {
    pub(crate) name: String,
    source: Box<dyn Read>,
    is_terminal: bool,
    /// Whether a read is sure not to wait.
    is_ready: Box<dyn Fn() -> bool>,
    backlog: Rc<dyn Backlog>,
}

/// Grids that have been read, and whose results are not out yet.
pub(crate) trait Backlog {
    /// The next read may wait for someone who is waiting for those results.
    fn start(&self) {}
    /// Whether the grids are worth holding back for a larger batch, if the next read will not wait.
    fn gains_from_more(&self) -> bool {
        false
    }
    /// A message is about to be shown, and belongs after them.
    fn finish(&self) {}
}

/// For a command that is done with each grid before it reads the next.
impl Backlog for () {}

/// The files that were named, or else standard input.
pub(crate) fn or_standard_input(files: Vec<PathBuf>) -> Vec<PathBuf> {
    if files.is_empty() { vec![STANDARD_INPUT.into()] } else { files }
}

/// What a file is called in results. In JSON that is always English, since scripts match it.
pub(crate) fn name_of(path: &Path, lang: Lang) -> String {
    if path == STANDARD_INPUT {
        lang.standard_input().to_owned()
    } else {
        path.display().to_string()
    }
}

pub(crate) fn show_notes(name: &str, notes: Vec<Note>) {
    for note in notes {
        let mut text = format!("{name}: {}", note.describe(lang()));
        if note.is_about_the_encoding() {
            text = lang().name_the_encoding(text);
        }
        if note.is_a_wrong_answer() { messages::warning(text) } else { messages::note(text) }
    }
}

/// The text of a grid such as `902/300/101` that was given in place of a file. A file of that name wins.
pub(crate) fn grid_in_place_of(path: &Path) -> Option<String> {
    let text = path.to_str().filter(|text| {
        text.contains('/') && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'/')
    })?;
    let in_the_judges_format =
        || text.parse::<Grid>().map_or(text.to_owned(), |grid| grid.to_string());
    (!path.exists()).then(in_the_judges_format)
}

impl Input {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        Self::open_with(path, Rc::new(()))
    }

    pub(crate) fn open_with(path: &Path, backlog: Rc<dyn Backlog>) -> Result<Self> {
        let name = name_of(path, lang());
        // Opening a named pipe waits for its writer.
        if !path.is_file() {
            backlog.start();
            _ = output::flush();
        }
        let (is_terminal, is_ready, source): (bool, _, Box<dyn Read>) = if path == STANDARD_INPUT {
            (io::stdin().is_terminal(), readiness(&io::stdin()), Box::new(io::stdin()))
        } else if let Some(text) = grid_in_place_of(path) {
            (false, Box::new(|| true), Box::new(io::Cursor::new(text)))
        } else if path.is_dir() {
            bail!(lang().is_a_folder(name));
        } else {
            let file = File::open(path).with_context(|| lang().cannot_open(&name))?;
            (file.is_terminal(), readiness(&file), Box::new(file))
        };
        if is_terminal {
            backlog.finish();
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            messages::note(lang().type_a_grid(end));
        }
        Ok(Self { name, source, is_terminal, is_ready, backlog })
    }

    pub(crate) fn grids(self) -> impl Iterator<Item = Result<Grid>> {
        self.grids_checked_with(|grid| Variant::FASTEST.answer(grid))
    }

    /// An answer that stands after a grid is held to `solver`.
    pub(crate) fn grids_checked_with(
        self,
        solver: fn(&Grid) -> u64,
    ) -> impl Iterator<Item = Result<Grid>> {
        let (name, backlog) = (self.name.clone(), Rc::clone(&self.backlog));
        let is_source = sharklab_judge::is_source(Path::new(&name));
        let reader = if self.is_terminal {
            Reader::interactive(self, encoding())
        } else {
            Reader::with_encoding(self, encoding())
        };
        let mut reader = reader.checking_answers_with(solver);
        std::iter::from_fn(move || {
            let result = reader.next();
            if is_source && matches!(result, Some(Err(_))) {
                return Some(Err(anyhow!(lang().program_for_a_grid(&name))));
            }
            let notes = reader.take_notes();
            if !notes.is_empty() {
                backlog.finish();
                show_notes(&name, notes);
            }
            Some(result?.map_err(|cause| InputError { name: name.clone(), cause }.into()))
        })
    }

    /// For commands that work on one grid.
    pub(crate) fn only_grid(self) -> Result<Grid> {
        let (name, is_terminal) = (self.name.clone(), self.is_terminal);
        let mut grids = self.grids();
        let grid = grids.next().context(lang().no_grid())??;
        if !is_terminal && grids.next().transpose()?.is_some() {
            bail!(lang().several_grids(name));
        }
        Ok(grid)
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // If the read blocks, the other side may be waiting for an answer.
        if !(self.backlog.gains_from_more() && (self.is_ready)()) {
            self.backlog.start();
        }
        // If the flush fails, a later write reports it.
        _ = output::flush();
        self.source.read(buffer)
    }
}

/// A file is always ready, and a pipe is while it holds input.
#[cfg(unix)]
#[allow(unsafe_code, reason = "std has no poll")]
fn readiness(source: &impl std::os::fd::AsRawFd) -> Box<dyn Fn() -> bool> {
    let fd = source.as_raw_fd();
    Box::new(move || {
        let mut request = libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
        // SAFETY: the pointer is to one valid request.
        unsafe { libc::poll(&raw mut request, 1, 0) == 1 && request.revents & libc::POLLIN != 0 }
    })
}

/// A file is always ready. A pipe cannot be asked, and counts as never ready.
#[cfg(windows)]
fn readiness(source: &impl winapi_util::AsHandleRef) -> Box<dyn Fn() -> bool> {
    let is_file = winapi_util::file::typ(source.as_handle_ref()).is_ok_and(|kind| kind.is_disk());
    Box::new(move || is_file)
}
