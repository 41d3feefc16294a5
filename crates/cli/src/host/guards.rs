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
use std::ffi::{CStr, c_char};
use std::sync::atomic::{AtomicU8, AtomicUsize, Ordering::Relaxed};
use std::{ptr, slice};

pub(super) const VARIABLE: &CStr = c"SHARKLAB_GUARDS";
const GUARD_BYTES: usize = 64;
/// A read outside a block finds a fish, which changes the hunt. A wall or water might not.
const FILLING: u8 = 3;
/// A new block that is not zeroed starts with this much filling, since fresh pages are zero by luck.
const MOST_FILLED_BYTES: usize = 4096;

/// The size of the last block whose guard was found changed, or 0.
static DAMAGED: AtomicUsize = AtomicUsize::new(0);

/// A block is checked when it is freed.
pub(super) fn damaged_block() -> Option<usize> {
    Some(DAMAGED.swap(0, Relaxed)).filter(|&bytes| bytes > 0)
}

#[inline]
fn are_on() -> bool {
    const UNKNOWN: u8 = 2;
    static STATE: AtomicU8 = AtomicU8::new(UNKNOWN);
    unsafe extern "C" {
        fn getenv(name: *const c_char) -> *const c_char;
    }
    if STATE.load(Relaxed) == UNKNOWN {
        // SAFETY: The name ends in a nul, and no thread has been started before the first
        // allocation. `std::env` would allocate.
        STATE.store(u8::from(!unsafe { getenv(VARIABLE.as_ptr()) }.is_null()), Relaxed);
    }
    STATE.load(Relaxed) == 1
}

/// The layout with its guards, and where the block starts in it.
fn padded(layout: Layout) -> Option<(Layout, usize)> {
    let start = GUARD_BYTES.max(layout.align());
    let size = layout.size().checked_add(start + GUARD_BYTES)?;
    Some((Layout::from_size_align(size, layout.align()).ok()?, start))
}

/// `allocate` gives null, or memory of the layout that it is given.
unsafe fn with_guards(layout: Layout, allocate: impl Fn(Layout) -> *mut u8) -> *mut u8 {
    let Some((whole, start)) = padded(layout) else { return ptr::null_mut() };
    let memory = allocate(whole);
    if memory.is_null() {
        return memory;
    }
    // SAFETY: Both guards and the block lie within `whole`.
    unsafe {
        memory.write_bytes(FILLING, start);
        memory.add(start + layout.size()).write_bytes(FILLING, GUARD_BYTES);
        memory.add(start)
    }
}

/// The system's allocator, with guards if they are on.
pub(super) struct Guarded;

// SAFETY: `are_on` never changes, so a block is freed as it was allocated. The padding keeps its
// alignment, and `System` has the same contract as each of these functions.
#[expect(clippy::undocumented_unsafe_blocks, reason = "the comment above holds for each")]
unsafe impl GlobalAlloc for Guarded {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if !are_on() {
            return unsafe { System.alloc(layout) };
        }
        let block = unsafe { with_guards(layout, |whole| System.alloc(whole)) };
        if !block.is_null() {
            unsafe { block.write_bytes(FILLING, layout.size().min(MOST_FILLED_BYTES)) };
        }
        block
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if !are_on() {
            return unsafe { System.alloc_zeroed(layout) };
        }
        unsafe { with_guards(layout, |whole| System.alloc_zeroed(whole)) }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        if !are_on() {
            return unsafe { System.realloc(block, layout, new_size) };
        }
        unsafe {
            let (memory, old) = checked(block, layout);
            let new_layout = Layout::from_size_align_unchecked(new_size, layout.align());
            with_guards(new_layout, |whole| System.realloc(memory, old, whole.size()))
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let (memory, whole) =
            if are_on() { unsafe { checked(block, layout) } } else { (block, layout) };
        unsafe { System.dealloc(memory, whole) }
    }
}

/// Checks the guards of a block from [`with_guards`], and gives the memory that holds it.
unsafe fn checked(block: *mut u8, layout: Layout) -> (*mut u8, Layout) {
    // SAFETY: The block was padded by the same layout, and its guards were filled.
    unsafe {
        let (whole, start) = padded(layout).unwrap_unchecked();
        for guard in [block.sub(GUARD_BYTES), block.add(layout.size())] {
            if slice::from_raw_parts(guard, GUARD_BYTES) != [FILLING; GUARD_BYTES] {
                DAMAGED.store(layout.size(), Relaxed);
            }
        }
        (block.sub(start), whole)
    }
}
