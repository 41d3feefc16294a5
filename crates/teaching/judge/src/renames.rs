//! Compilers and runtimes speak of a copy in a temporary folder. This puts the user's own file
//! back into their messages.

use std::path::Path;

use crate::source::Source;

/// A text that was edited in the copy, and the user's own.
pub(crate) type Rename = (String, String);

#[derive(Debug, Default)]
pub(crate) struct Renames {
    folder: String,
    copy: String,
    original: String,
    edits: Vec<Rename>,
}

impl Renames {
    pub(crate) fn new(folder: &Path, copy: &str, original: &str, edits: Vec<Rename>) -> Self {
        // Only its last part is spelt the same in every path and URL.
        let folder = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { folder, copy: copy.to_owned(), original: original.to_owned(), edits }
    }

    /// Tracebacks quote whole lines.
    pub(crate) fn add_lines(&mut self, edited: &Source, original: &Source) {
        let pairs = edited.text.lines().map(str::trim).zip(original.text.lines().map(str::trim));
        let changed = pairs.filter(|(new, old)| new != old && new.contains(['"', '\'']));
        self.edits.extend(changed.map(|(new, old)| (new.into(), old.into())));
    }

    pub(crate) fn undo(&self, message: &str) -> String {
        if self.copy.is_empty() {
            return message.to_owned();
        }
        let message: String =
            message.split_inclusive('\n').map(|line| self.undo_path(line)).collect();
        self.edits.iter().fold(message, |message, (new, old)| message.replace(new, old))
    }

    fn undo_path(&self, line: &str) -> String {
        let Some((before, after)) = line.split_once(&self.copy) else { return line.to_owned() };
        let is_a_path = before.contains(&self.folder) || before.ends_with("../");
        let before = if is_a_path { &before[..start_of_path(before)] } else { before };
        format!("{before}{}{}", self.original, after.replace(&self.copy, &self.original))
    }
}

/// A path may hold spaces, so it is known by what comes before it.
fn start_of_path(text: &str) -> usize {
    let opener =
        ["File \"", " (", "at "].iter().find_map(|opener| Some(text.find(opener)? + opener.len()));
    opener.unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_the_copy_becomes_the_users_name() {
        let edits = vec![("__home_a".into(), "/home/a".into())];
        let renames = Renames::new("/t/sharklab-x".as_ref(), "main.x", "상어 1.x", edits);
        let cases = [
            ("main.x:3: error: in main.x", "상어 1.x:3: error: in 상어 1.x"),
            ("  File \"/t/sharklab-x/run-y/../main.x\", line 2", "  File \"상어 1.x\", line 2"),
            ("  at f (C:\\Users\\A B\\sharklab-x\\main.x:1:2)", "  at f (상어 1.x:1:2)"),
            ("  at file:///t/sharklab-x/main.x:1", "  at 상어 1.x:1"),
            ("/t/sharklab-x/main.x:7", "상어 1.x:7"),
            ("no file '__home_a'", "no file '/home/a'"),
        ];
        for (message, expected) in cases {
            assert_eq!(renames.undo(message), expected);
        }
    }
}
