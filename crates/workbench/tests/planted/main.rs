//! The command, with variants that fail in each way. `findings.rs` runs it.

#[expect(unreachable_pub, reason = "it is written as a file of the workbench")]
mod contest;

use std::process::{self, ExitCode};

use sharklab::variant;
use sharklab_core::{Grid, Observer, Pos, Search, Shark, Target};
use sharklab_level_order::LevelOrder;

/// A cell outside any small grid.
const OUTSIDE: Pos = Pos::new(0, 30);

/// A right search, whose result goes through a bug.
struct Planted<S> {
    search: S,
    bug: fn(&Shark, Target) -> Option<Target>,
    removes_fish: bool,
}

impl<S: Search> Search for Planted<S> {
    fn next_fish(&mut self, shark: &Shark, observer: &mut impl Observer) -> Option<Target> {
        (self.bug)(shark, self.search.next_fish(shark, observer)?)
    }

    fn remove_fish(&mut self, pos: Pos) {
        if self.removes_fish {
            self.search.remove_fish(pos);
        }
    }
}

macro_rules! planted {
    ($name:literal, $bug:expr) => {
        planted!($name, $bug, removes_fish = true)
    };
    ($name:literal, $bug:expr, removes_fish = $removes_fish:literal) => {{
        fn search(grid: &Grid) -> impl Search {
            Planted { search: LevelOrder::new(grid), bug: $bug, removes_fish: $removes_fish }
        }
        variant!($name, "Has a planted bug", search)
    }};
}

fn main() -> ExitCode {
    let variants = [
        planted!("stops", |_, fish| (fish.distance < 4).then_some(fish)),
        planted!("narrow", |shark, fish| (shark.size < 256).then_some(fish)),
        planted!("panics", |_, fish| {
            assert!(fish.distance < 4, "too far");
            Some(fish)
        }),
        planted!("aborts", |_, fish| {
            if fish.distance >= 4 {
                print!("last words");
                eprintln!("giving up");
                process::abort();
            }
            Some(fish)
        }),
        planted!("hangs", |_, fish| {
            if fish.distance >= 4 {
                std::thread::sleep(std::time::Duration::MAX);
            }
            Some(fish)
        }),
        planted!("strays", |_, fish| Some(Target { pos: OUTSIDE, ..fish }), removes_fish = false),
        planted!("overruns", |_, fish| {
            let mut queue = std::hint::black_box(vec![0_u8; 4]);
            // SAFETY: It is not safe. `verify` runs it only where guard bytes take the write.
            #[expect(unsafe_code, reason = "this is the planted bug")]
            unsafe {
                queue.as_mut_ptr().add(fish.distance.min(4)).write_volatile(0)
            };
            Some(fish)
        }),
        planted!("forgets", |_, fish| Some(fish), removes_fish = false),
        variant!("whole", "Is right", answer = contest::answer).with_max_side(contest::MAX_SIDE),
        variant!("capped", "Has a planted bug", answer = |grid| contest::answer(grid).min(3)),
    ];
    sharklab::run("planted", &variants)
}
