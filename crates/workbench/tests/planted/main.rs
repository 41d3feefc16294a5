//! The command, with variants that fail in each way. `findings.rs` runs it.

use std::process::{self, ExitCode};

use sharklab::variant;
use sharklab_core::{Grid, Hunt, Observer, Pos, Search, Shark, Target};
use sharklab_level_order::LevelOrder;

/// A right search, whose result goes through a bug.
struct Planted<S> {
    search: S,
    bug: fn(&Shark, Target) -> Option<Target>,
}

impl<S: Search> Search for Planted<S> {
    fn next_fish(&mut self, shark: &Shark, observer: &mut impl Observer) -> Option<Target> {
        (self.bug)(shark, self.search.next_fish(shark, observer)?)
    }

    fn remove_fish(&mut self, pos: Pos) {
        self.search.remove_fish(pos);
    }
}

macro_rules! planted {
    ($name:literal, $bug:expr) => {{
        fn search(grid: &Grid) -> impl Search {
            Planted { search: LevelOrder::new(grid), bug: $bug }
        }
        variant!($name, "Has a planted bug", search)
    }};
}

/// It never takes a fish away.
struct Forgetful<S>(S);

impl<S: Search> Search for Forgetful<S> {
    fn next_fish(&mut self, shark: &Shark, observer: &mut impl Observer) -> Option<Target> {
        self.0.next_fish(shark, observer)
    }

    fn remove_fish(&mut self, _: Pos) {}
}

fn forgetful(grid: &Grid) -> impl Search {
    Forgetful(LevelOrder::new(grid))
}

fn whole_hunt(grid: &Grid) -> u64 {
    Hunt::new(grid, LevelOrder::new(grid)).answer()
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
            while std::hint::black_box(fish.distance) >= 4 {}
            Some(fish)
        }),
        variant!("forgets", "Has a planted bug", forgetful),
        variant!("whole", "Is right", answer = whole_hunt).with_max_side(20),
        variant!("capped", "Has a planted bug", answer = |grid| whole_hunt(grid).min(3)),
    ];
    sharklab::run("planted", &variants)
}
