//! The signals that ask a process to end.

use std::mem::MaybeUninit;
use std::sync::OnceLock;
use std::{io, ptr, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

static FIRST_SIGNAL: OnceLock<i32> = OnceLock::new();

/// Calls `handler` for each signal, on a thread of its own. Under `nohup`, SIGHUP stays ignored.
pub(super) fn set_handler(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    let hang_up = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up))?;
    thread::spawn(move || {
        for signal in signals.forever() {
            FIRST_SIGNAL.get_or_init(|| signal);
            handler();
        }
    });
    Ok(())
}

pub(super) fn die_of_the_signal() {
    if let Some(&signal) = FIRST_SIGNAL.get() {
        _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}

#[expect(unsafe_code)]
fn is_ignored(signal: i32) -> bool {
    let mut action = MaybeUninit::<libc::sigaction>::uninit();
    // SAFETY: With no new action the call changes nothing, and on success it has filled `action`.
    unsafe {
        libc::sigaction(signal, ptr::null(), action.as_mut_ptr()) == 0
            && action.assume_init().sa_sigaction == libc::SIG_IGN
    }
}
