//! Keeps a program and its compiler to their own folder, and off the network.

#[cfg(target_os = "linux")]
mod linux;
mod readable;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io, thread};

#[cfg(target_os = "linux")]
use linux::restrict_this_thread;

#[cfg(not(target_os = "linux"))]
fn restrict_this_thread(_own_folder: &Path, _readable: &[PathBuf]) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// The variables by which a toolchain is found. Any other may hold a secret.
const TOOLCHAIN_VARIABLES: &str =
    "PATH HOME LD_LIBRARY_PATH JAVA_HOME PYENV_VERSION RUSTUP_HOME RUSTUP_TOOLCHAIN";

pub(super) fn use_minimal_environment(command: &mut Command) {
    let kept = TOOLCHAIN_VARIABLES.split(' ').filter_map(|name| Some((name, env::var_os(name)?)));
    command.env_clear().envs(kept);
}

/// Whether [`crate::Options::confine`] works here. It needs Linux 6.2 or later, with Landlock on.
pub fn can_confine() -> bool {
    Confinement { own_folder: "/".into(), readable: Vec::new() }.apply_to(|| Ok(())).is_ok()
}

#[derive(Debug)]
pub(super) struct Confinement {
    own_folder: PathBuf,
    readable: Vec<PathBuf>,
}

impl Confinement {
    /// Nothing under `hidden` can be read, even if it lies among the system's own files.
    pub(super) fn new(own_folder: &Path, hidden: &[PathBuf]) -> Self {
        Self { own_folder: own_folder.to_owned(), readable: readable::paths(hidden) }
    }

    /// The restrictions bind only the thread that takes them on, and the processes that it starts.
    pub(super) fn apply_to<T: Send>(
        &self,
        spawn: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        let confined =
            || restrict_this_thread(&self.own_folder, &self.readable).and_then(|()| spawn());
        thread::scope(|scope| {
            scope.spawn(confined).join().expect("starting a process does not panic")
        })
    }
}
