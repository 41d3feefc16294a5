//! The judge's format exactly: the one text that `Display` writes for a grid.

use std::io::Read;

use sharklab_core::{Grid, JUDGE_SIDES};

use crate::encoding::Encoding;
use crate::error::ReadError;
use crate::lines::{Line, Lines};
use crate::problem::{Deviation, Problem};
use crate::stream::Stream;

/// Far more than the 803 bytes of the largest valid file.
const MAX_BYTES: usize = 1 << 16;

/// Reads one grid in exactly the judge's format: side 2 to 20, single spaces, LF after each line.
///
/// ```
/// use sharklab_reader::validate;
///
/// assert!(validate("2\n1 0\n0 9\n".as_bytes(), Default::default()).is_ok());
/// let error = validate("2\n1  0\n0 9\n".as_bytes(), Default::default()).unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 3: expected '0', found a space");
/// ```
pub fn validate(source: impl Read, encoding: Encoding) -> Result<Grid, ReadError> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64).read_to_end(&mut bytes).map_err(Problem::Io)?;
    let refuse = |deviation| Err(Problem::Deviates(deviation).into());
    if bytes.len() == MAX_BYTES {
        return refuse(Deviation::TooLong);
    }
    if encoding_rs::Encoding::for_bom(&bytes).is_some() {
        return refuse(Deviation::ByteOrderMark);
    }
    // The judge's format is ASCII, so the encoding can only make an error clearer.
    let found = encoding.for_output().decode(&bytes);
    let grid = Stream::new(Lines::new(found.as_bytes()), false).next().ok_or(Problem::NoGrid)??;
    if !JUDGE_SIDES.contains(&grid.side()) {
        return refuse(Deviation::Side(grid.side()));
    }
    let expected = grid.to_string();
    if found == expected { Ok(grid) } else { Err(first_difference(&found, &expected)) }
}

fn first_difference(found: &str, expected: &str) -> ReadError {
    // The expected text is ASCII, so the common part ends between characters in both.
    let common = found.bytes().zip(expected.bytes()).take_while(|(a, b)| a == b).count();
    let line_start = found[..common].rfind('\n').map_or(0, |newline| newline + 1);
    let line = Line {
        number: found[..common].matches('\n').count() + 1,
        text: found[line_start..].split('\n').next().unwrap_or_default().to_owned(),
    };
    let [found, expected] = [found, expected].map(|text| text[common..].chars().next());
    let problem = Problem::Deviates(Deviation::Character { expected, found });
    ReadError::at(line.place(common - line_start + 1, 1), problem)
}
