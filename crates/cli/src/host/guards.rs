//! Guard bytes round each block of the heap, which show a write that went outside it.
//!
//! ```text
//!   | guard | block | guard |
//! ```
//!
//! Only a child process has them. It must have them from its first allocation on, which comes before
//! `main`, so they are turned on by its environment.

#![expect(unsafe_code, reason = "an allocator can only be written with unsafe")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ffi::{CStr, c_char};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{ptr, slice};

pub(super) const VARIABLE: &CStr = c"SHARKLAB_GUARDS";
const GUARD_BYTES: usize = 64;
/// A read outside a block finds a fish of this size, which changes the hunt. A wall or water might not.
const FILLING: u8 = 3;
/// A new block that is not zeroed starts with this much filling, since fresh pages are zero by luck.
const MOST_FILLED_BYTES: usize = 4096;

/// The size of the last block whose guard was found changed, or 0.
static DAMAGED: AtomicUsize = AtomicUsize::new(0);

/// A block is checked when it is freed.
pub(super) fn damaged_block() -> Option<usize> {
    Some(DAMAGED.swap(0, Relaxed)).filter(|&bytes| bytes > 0)
}

/// It never changes, so a block is freed as it was allocated.
#[inline]
pub(super) fn are_on() -> bool {
    /// A type of its own, so that no unoptimised copy of the access comes from another crate.
    #[derive(Clone, Copy)]
    struct AreOn(Option<bool>);
    thread_local! {
        static STATE: Cell<AreOn> = const { Cell::new(AreOn(None)) };
    }
    unsafe extern "C" {
        fn getenv(name: *const c_char) -> *const c_char;
    }
    if let AreOn(Some(are_on)) = STATE.get() {
        return are_on;
    }
    // SAFETY: The name ends in a nul, and this program sets no variable. `std::env` would allocate.
    let are_on = !unsafe { getenv(VARIABLE.as_ptr()) }.is_null();
    STATE.set(AreOn(Some(are_on)));
    are_on
}

/// The layout with its guards, and where the block starts in it.
fn padded(layout: Layout) -> Option<(Layout, usize)> {
    let start = GUARD_BYTES.max(layout.align());
    let size = layout.size().checked_add(start + GUARD_BYTES)?;
    Some((Layout::from_size_align(size, layout.align()).ok()?, start))
}

/// `allocate` is a function of `System`. The first `filled` bytes of the block are filled too.
unsafe fn with_guards(
    layout: Layout,
    allocate: unsafe fn(&System, Layout) -> *mut u8,
    filled: usize,
) -> *mut u8 {
    let Some((whole, start)) = padded(layout) else { return ptr::null_mut() };
    // SAFETY: `whole` is not empty, and holds the block and both guards.
    unsafe {
        let memory = allocate(&System, whole);
        if memory.is_null() {
            return memory;
        }
        memory.write_bytes(FILLING, start + filled.min(layout.size()));
        memory.add(start + layout.size()).write_bytes(FILLING, GUARD_BYTES);
        memory.add(start)
    }
}

/// The system's allocator, with guards.
pub(super) struct Guarded;

// SAFETY: A block lies between its guards in memory from `System`, and the padding keeps its alignment.
unsafe impl GlobalAlloc for Guarded {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: The function is one of `System`.
        unsafe { with_guards(layout, System::alloc, MOST_FILLED_BYTES) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: The function is one of `System`.
        unsafe { with_guards(layout, System::alloc_zeroed, 0) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: The block was padded by the same layout, and its guards were filled.
        unsafe {
            let (whole, start) = padded(layout).unwrap_unchecked();
            for guard in [block.sub(GUARD_BYTES), block.add(layout.size())] {
                if slice::from_raw_parts(guard, GUARD_BYTES) != [FILLING; GUARD_BYTES] {
                    DAMAGED.store(layout.size(), Relaxed);
                }
            }
            System.dealloc(block.sub(start), whole);
        }
    }
}
