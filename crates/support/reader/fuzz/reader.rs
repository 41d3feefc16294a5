//! From `crates/support/reader`, run with `cargo +nightly fuzz run reader`.
#![no_main]

use std::io::Read;

use sharklab_core::Grid;
use sharklab_reader::{Reader, read_frames, validate};

fn outcomes(source: impl Read) -> Vec<Result<Grid, String>> {
    Reader::new(source).map(|result| result.map_err(|error| error.to_string())).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = outcomes(bytes);
    for outcome in &whole {
        match outcome {
            Ok(grid) => assert_eq!(&grid.to_string().parse::<Grid>().unwrap(), grid),
            Err(message) => assert!(!message.contains(char::is_control)),
        }
    }
    // Where a pipe happens to cut the input must not matter.
    let (head, tail) = bytes.split_at(bytes.len() / 2);
    assert_eq!(outcomes(head.chain(tail)), whole);

    // Checking answers may move a refusal, but changes no grid.
    let checked = Reader::new(bytes).checking_answers_with(|grid| grid.fish_count() as u64);
    let checked: Vec<Grid> = checked.map_while(Result::ok).collect();
    assert!(whole.iter().flatten().zip(&checked).all(|(first, second)| first == second));

    Reader::interactive(bytes, Default::default()).for_each(drop);
    let _ = read_frames(bytes, Default::default(), 40, 100);
    if let Ok(grid) = validate(bytes, Default::default()) {
        assert_eq!(grid.to_string().as_bytes(), bytes);
    }
});
