//! A process's three streams are temporary files, not pipes. So a program that closes its input,
//! floods its output or leaves a child holding them can block nothing.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;

use sharklab_reader::Encoding;

use super::{Ending, Exit, Usage};

/// Of a longer text, half of this is kept from each end.
const KEPT_BYTES: u64 = 1 << 20;

#[derive(Debug)]
pub(super) struct Streams {
    input: File,
    output: File,
    errors: File,
}

impl Streams {
    pub(super) fn nameless(folder: Option<&Path>) -> io::Result<Self> {
        let tempfile = || folder.map_or_else(tempfile::tempfile, tempfile::tempfile_in);
        Ok(Self { input: tempfile()?, output: tempfile()?, errors: tempfile()? })
    }

    /// `FOLDER.input`, `FOLDER.output` and `FOLDER.errors`, which a runner opens for each run.
    pub(super) fn beside(folder: &Path) -> io::Result<Self> {
        let create = |extension| File::create_new(folder.with_added_extension(extension));
        Ok(Self { input: create("input")?, output: create("output")?, errors: create("errors")? })
    }

    /// Makes them ready for a run on this input.
    pub(super) fn load(&self, input: &str) -> io::Result<()> {
        [&self.input, &self.output, &self.errors].into_iter().try_for_each(empty)?;
        (&self.input).write_all(input.as_bytes())?;
        (&self.input).rewind()
    }

    pub(super) fn attach(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(self.input.try_clone()?);
        command.stdout(self.output.try_clone()?);
        command.stderr(self.errors.try_clone()?);
        Ok(())
    }

    pub(super) fn output_bytes(&self) -> u64 {
        length(&self.output)
    }

    /// Judges ignore standard error, so a flood of it is dropped and not punished.
    pub(super) fn drop_a_flood_of_errors(&self) {
        if length(&self.errors) > KEPT_BYTES {
            _ = empty(&self.errors);
        }
    }

    pub(super) fn exit(
        &self,
        (ending, usage): (Ending, Usage),
        wall_clock: std::time::Duration,
        encoding: Encoding,
    ) -> io::Result<Exit> {
        Ok(Exit {
            ending,
            usage,
            wall_clock,
            stdout: read_text(&self.output, encoding)?,
            stderr: read_text(&self.errors, encoding)?,
            debug_lines: String::new(),
            read_its_input: (&self.input).stream_position()? > 0,
        })
    }
}

fn length(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

fn empty(mut file: &File) -> io::Result<()> {
    if length(file) > 0 {
        file.set_len(0)?;
    }
    file.rewind()
}

pub(super) fn read_text(mut file: &File, encoding: Encoding) -> io::Result<String> {
    const HALF: u64 = KEPT_BYTES / 2;
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(HALF).read_to_end(&mut bytes)?;
    if length(file) > KEPT_BYTES {
        file.seek(SeekFrom::End(-(HALF as i64)))?;
    }
    file.take(HALF).read_to_end(&mut bytes)?;
    Ok(encoding.for_output().decode(&bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_back(bytes: &[u8]) -> String {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(bytes).unwrap();
        read_text(&file, Encoding::named("cp949").unwrap()).unwrap()
    }

    #[test]
    fn output_is_read_in_its_encoding_and_a_byte_order_mark_is_no_part_of_an_answer() {
        assert_eq!(read_back(b"\xbb\xf3\xbe\xee\r\n"), "상어\r\n");
        assert_ne!(read_back("\u{feff}14".as_bytes()), "14");
    }

    #[test]
    fn a_long_text_keeps_both_ends() {
        let text = read_back(format!("first\n{}last\n", "filler\n".repeat(300_000)).as_bytes());
        assert!(text.starts_with("first\n") && text.ends_with("\nlast\n"));
        assert_eq!(text.len() as u64, KEPT_BYTES);
    }
}
