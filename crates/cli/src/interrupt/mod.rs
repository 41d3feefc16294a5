//! Ctrl-C, for the commands that have something to finish or to clean up. The others just die.

#[cfg(unix)]
mod unix;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Result, ensure};
#[cfg(windows)]
use ctrlc::set_handler;
#[cfg(unix)]
use unix::{die_of_the_signal, set_handler};

use crate::Status;
use crate::language::lang;

static FLAG: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// From now on Ctrl-C sets the flag, and the command has a few seconds to notice.
pub(crate) fn catch() -> Result<Arc<AtomicBool>> {
    const GRACE: Duration = Duration::from_secs(5);
    let is_first = FLAG.get().is_none();
    let flag = FLAG.get_or_init(Arc::default);
    if is_first {
        set_handler(|| {
            flag.store(true, Ordering::Relaxed);
            std::thread::sleep(GRACE);
            die();
        })?;
    }
    Ok(Arc::clone(flag))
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
