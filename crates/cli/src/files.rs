//! Writes files whole or not at all, and replaces one only when told to.

use std::fs;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::words::*;
use crate::{encoding, interrupt};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Existing {
    Keep,
    Replace,
}

pub(crate) fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A folder's entries in order of name, with `a2` before `a10`.
pub(crate) fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths =
        folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> =
        paths.with_context(|| lang().cannot_read_folder(folder.display()))?;
    alphanumeric_sort::sort_path_slice(&mut paths);
    Ok(paths)
}

/// The last part of a path.
pub(crate) fn name_of(path: &Path) -> String {
    encoding::file_name(path.file_name().unwrap_or_default())
}

/// In lower case, and empty if there is none.
pub(crate) fn extension_of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(crate) fn make_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| lang().cannot_make_folder(path.display()))
}

/// Refuses the first path at which there is something, even a broken link.
pub(crate) fn check_free(mut paths: impl Iterator<Item = PathBuf>) -> Result<()> {
    match paths.find(|path| path.symlink_metadata().is_ok()) {
        Some(path) => bail!(lang().already_exists(path.display())),
        None => Ok(()),
    }
}

/// It does not stop for Ctrl-C, so that files which belong together are all written.
pub(crate) fn write(
    path: &Path,
    existing: Existing,
    fill: impl FnOnce(&mut dyn Write) -> std::io::Result<()>,
) -> Result<()> {
    // From here on Ctrl-C waits, so that no half-written file is left.
    interrupt::catch()?;
    let attempt = || -> Result<()> {
        // Through a link, the file that it points to is the one to replace.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if target.exists() && !target.is_file() {
            bail!(lang().not_a_regular_file());
        }
        // Renaming a new file into place would get round the old one's permissions.
        let permissions = target.metadata().ok().map(|metadata| metadata.permissions());
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            bail!(lang().is_read_only());
        }
        let create = |path: &Path| fs::File::create_new(path);
        let mut scratch = tempfile::Builder::new().make_in(parent(&target), create)?;
        if let Some(permissions) = permissions {
            scratch.as_file().set_permissions(permissions)?;
        }
        let mut writer = BufWriter::new(scratch.as_file_mut());
        fill(&mut writer).and_then(|()| writer.flush())?;
        drop(writer);
        let persist = if existing == Existing::Replace {
            scratch.persist(target)
        } else {
            scratch.persist_noclobber(target)
        };
        persist.map_err(|failure| failure.error)?;
        Ok(())
    };
    attempt().with_context(|| lang().cannot_write(path.display()))
}
