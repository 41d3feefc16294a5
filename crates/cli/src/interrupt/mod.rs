//! Ctrl-C, for the commands that have something to finish or to clean up. The others just die.

#[cfg(unix)]
mod unix;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
#[cfg(windows)]
use ctrlc::set_handler;
#[cfg(unix)]
use unix::{die_of_the_signal, set_handler};

use crate::Status;
use crate::language::lang;

static FLAG: OnceLock<Arc<AtomicBool>> = OnceLock::new();
static FIRST_TIME: OnceLock<Instant> = OnceLock::new();
static WAS_REPEATED: AtomicBool = AtomicBool::new(false);
static IS_SAVING: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C sets the flag, and the command has a few seconds to notice.
pub(crate) fn catch() -> Result<Arc<AtomicBool>> {
    let is_first = FLAG.get().is_none();
    let flag = FLAG.get_or_init(Arc::default);
    if is_first {
        set_handler(|| on_signal(flag))?;
    }
    Ok(Arc::clone(flag))
}

fn on_signal(flag: &AtomicBool) {
    const GRACE: Duration = Duration::from_secs(5);
    /// A wrapper such as `timeout` delivers one signal twice within this time.
    const ECHO: Duration = Duration::from_millis(250);
    WAS_REPEATED.store(FIRST_TIME.get_or_init(Instant::now).elapsed() > ECHO, Ordering::Relaxed);
    if !flag.swap(true, Ordering::Relaxed) {
        thread::spawn(|| {
            thread::sleep(GRACE);
            while IS_SAVING.swap(false, Ordering::Relaxed) {
                thread::sleep(GRACE);
            }
            die()
        });
    }
}

/// Call it for each result that is saved. It gives the command more time, until a second Ctrl-C.
pub(crate) fn keep_saving() -> Result<()> {
    ensure!(!WAS_REPEATED.load(Ordering::Relaxed), lang().interrupted());
    IS_SAVING.store(true, Ordering::Relaxed);
    Ok(())
}

/// A shell ends its loop or script only if the command died of the signal. No exit code does that.
pub(crate) fn die() -> ! {
    #[cfg(unix)]
    die_of_the_signal();
    std::process::exit(Status::Interrupted as i32)
}

pub(crate) fn happened() -> bool {
    FLAG.get().is_some_and(|flag| flag.load(Ordering::Relaxed))
}

pub(crate) fn check() -> Result<()> {
    ensure!(!happened(), lang().interrupted());
    Ok(())
}
