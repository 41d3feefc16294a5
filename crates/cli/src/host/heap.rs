//! Measures heap memory, by counting a thread's calls to the system's allocator.
//!
//! The crates that do this either share atomic counters between threads, or give up the system's
//! `calloc` and `realloc`. Both would change the times that `compare` reports.

#![expect(unsafe_code, reason = "an allocator can only be written with unsafe")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr;

use sharklab_compare::HeapUsage;

use super::guards::{self, Guarded};

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// What a thread has done since its measurement began.
#[derive(Clone, Copy, Default)]
struct Usage {
    held: isize,
    /// An allocation that would pass this fails, which aborts the process.
    limit: isize,
    heap: HeapUsage,
}

thread_local! {
    static USAGE: Cell<Option<Usage>> = const { Cell::new(None) };
}

/// What `work` allocates on this thread.
pub(super) fn usage_of(work: impl FnOnce()) -> HeapUsage {
    limit_to(isize::MAX as usize);
    work();
    USAGE.take().unwrap_or_default().heap
}

/// From now on, this thread may hold only so many more bytes.
pub(super) fn limit_to(bytes: usize) {
    USAGE.set(Some(Usage { limit: bytes as isize, ..Usage::default() }));
}

/// Counts an allocation that adds this many bytes, unless it must be refused.
fn record_if_allowed(growth: isize) -> bool {
    let Some(mut usage) = USAGE.get() else { return true };
    usage.held = usage.held.saturating_add(growth);
    usage.heap.peak_bytes = usage.heap.peak_bytes.max(usage.held.max(0) as u64);
    usage.heap.allocations += 1;
    if usage.held > usage.limit {
        return false;
    }
    USAGE.set(Some(usage));
    true
}

fn release(bytes: isize) {
    if let Some(usage) = USAGE.get() {
        USAGE.set(Some(Usage { held: usage.held - bytes, ..usage }));
    }
}

/// Makes a call to the allocator of this process.
macro_rules! underlying {
    ($($call:tt)+) => { if guards::are_on() { Guarded.$($call)+ } else { System.$($call)+ } };
}

// SAFETY: Each call is refused with null or is passed on unchanged, and counting neither
// allocates nor panics.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if !record_if_allowed(layout.size() as isize) {
            return ptr::null_mut();
        }
        // SAFETY: The contract is the same.
        unsafe { underlying!(alloc(layout)) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        if !record_if_allowed(layout.size() as isize) {
            return ptr::null_mut();
        }
        // SAFETY: The contract is the same.
        unsafe { underlying!(alloc_zeroed(layout)) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        if !record_if_allowed(new_size as isize - layout.size() as isize) {
            return ptr::null_mut();
        }
        // SAFETY: The contract is the same, and every block came from the same allocator.
        unsafe { underlying!(realloc(block, layout, new_size)) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        release(layout.size() as isize);
        // SAFETY: The contract is the same, and every block came from the same allocator.
        unsafe { underlying!(dealloc(block, layout)) }
    }
}

#[cfg(test)]
mod tests {
    use std::hint::black_box;

    #[test]
    fn the_peak_counts_what_is_held_at_once() {
        let usage = super::usage_of(|| {
            drop(black_box(vec![1_u8; 3000]));
            let zeroed = black_box(vec![0_u8; 1000]);
            let mut grown = black_box(Vec::<u8>::with_capacity(500));
            grown.reserve_exact(4000);
            black_box((zeroed, grown));
        });
        assert_eq!((usage.peak_bytes, usage.allocations), (5000, 4));
    }
}
