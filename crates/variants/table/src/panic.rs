//! A variant's panic, caught as a value.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use serde::{Deserialize, Serialize};

/// What a panic said, and where.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Panic {
    /// Empty if it panicked with something else than text.
    pub message: String,
    /// As `FILE:LINE`.
    pub place: String,
}

thread_local! {
    /// `Some` while this thread is inside [`Panic::catch`].
    static CAUGHT: RefCell<Option<Panic>> = const { RefCell::new(None) };
}

impl Panic {
    /// Runs `work`. A panic in it is returned, and prints nothing.
    pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(add_hook);
        let outer = CAUGHT.replace(Some(Self::default()));
        // A search belongs to one hunt, so nothing that it has half changed is seen again.
        let result = panic::catch_unwind(AssertUnwindSafe(work));
        let caught = CAUGHT.replace(outer);
        result.map_err(|_| caught.unwrap_or_default())
    }
}

/// Only a hook is told the line. Other panics go on to the hook that was there.
fn add_hook() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        // Where a panic aborts, nothing will catch it and report its message.
        if cfg!(panic = "abort") || CAUGHT.with_borrow(Option::is_none) {
            return usual(info);
        }
        let place = info.location().map(|at| format!("{}:{}", at.file(), at.line()));
        let message = info.payload_as_str().unwrap_or_default().to_owned();
        CAUGHT.set(Some(Panic { message, place: place.unwrap_or_default() }));
    }));
}

#[test]
fn a_panic_gives_its_message_and_its_line_even_inside_another_catch() {
    let line = line!() + 1;
    let inner = || Panic::catch(|| assert!(line == 0, "no {}", "fish"));
    let panic = Panic::catch(inner).unwrap().unwrap_err();
    assert_eq!((&*panic.message, panic.place), ("no fish", format!("{}:{line}", file!())));
}
