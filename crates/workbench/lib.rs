//! Each file in `variants/` is a variant. `build.rs` lists them here.

include!(concat!(env!("OUT_DIR"), "/variants.rs"));

// A macro's paths start from the file that calls it, so they hold wherever the checkout is moved.
declare_modules!();
