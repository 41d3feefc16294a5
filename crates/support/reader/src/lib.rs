//! Reads grids as people save and paste them, and refuses the rest with a line and a column.
//!
//! The judge's format is a side and then that many rows. Several grids may follow one another.
//! Commas, brackets, packed digits, titles, UTF-16 and more are accepted too.
//!
//! ```
//! use sharklab_reader::Reader;
//!
//! let mut reader = Reader::new("Sample\n2\n[[1, 0],\n [0, 9]]\n2\n9 0\n0 O\n".as_bytes());
//! assert_eq!(reader.next().unwrap()?.compact(), "10/09");
//! assert_eq!(reader.take_notes()[0].to_string(), "line 1: skipped the text \"Sample\"");
//!
//! let error = reader.next().unwrap().unwrap_err();
//! assert_eq!(error.to_string(), "grid 2, line 7, column 3: the letter O is not 0–6 or 9");
//! # Ok::<(), sharklab_reader::ReadError>(())
//! ```

// Bytes become `lines`, a line becomes `tokens`, `prose` tells titles from mistyped rows, `rows`
// drops the titles, and `stream` groups the rows into grids, which a `builder` checks. Where that
// fails, or skipped text holds cells (`remarks`), `reader` searches the whole text with `found`.
mod builder;
mod encoding;
mod error;
mod fast_path;
mod found;
mod frames;
mod lines;
mod problem;
mod prose;
mod reader;
mod remarks;
mod rows;
mod stream;
mod strict;
mod tokens;
mod wording;

pub use encoding::Encoding;
pub use error::{Place, ReadError, printable};
pub use frames::{Frame, read_frames};
pub use problem::{Advice, Ambiguity, Deviation, Note, Problem};
pub use reader::Reader;
pub use strict::validate;
