//! Programs written against a release. `cargo semver-checks` sees neither the types in a signature
//! nor an item that one crate re-exports from another, so these spell them out.

use std::time::Duration;

use sharklab_core::{Frontier, Grid, Pos};
use sharklab_timer::{Contestant, Doubt, Duel, FLOOR, Lap, Ratio, Speed, Timing, race};
use sharklab_trace::{Conclusion, Deed, Difference, Parting, Pick, Swim, Trace, Turn};
use sharklab_variants::{Order, Variant};
use sharklab_words::Lang;

#[test]
fn a_language_is_found_by_its_locale() {
    let korean: Option<sharklab_words::Lang> = Lang::from_locale("ko_KR.UTF-8");
    assert_eq!((korean, Lang::default()), (Some(Lang::Korean), Lang::English));
    let codes: Vec<&'static str> = Lang::ALL.iter().map(|lang| lang.code()).collect();
    assert!(codes.starts_with(&["en", "ko"]));
}

/// Takes this many microseconds for each task.
struct Steady(u64);

impl Contestant<u8> for Steady {
    fn lap(&self, tasks: &[&u8]) -> Option<Lap> {
        let time = Duration::from_micros(self.0 * tasks.len() as u64);
        Some(Lap::new(time).with_start_up(Duration::ZERO))
    }
}

#[test]
fn the_timer_races_a_contestant_from_outside() {
    let mut duels: [Duel<u8>; 2] =
        [&Steady(10), &Steady(20)].map(|challenger| Duel::new(&Steady(20), challenger, &[1, 2]));
    race(&mut duels, Duration::from_secs(1), |_share: f64| true);
    let [quick, copy]: [Timing; 2] = duels.map(|duel| duel.timing().unwrap());
    let Ratio { value, low, high, .. } = quick.ratio.unwrap();
    assert!([value, low, high].iter().all(|ratio: &f64| (ratio - 0.5).abs() < FLOOR));
    assert_eq!((quick.speed, copy.speed), (Speed::Faster, Speed::CannotTell(Doubt::TooClose)));

    let seconds: [Option<f64>; 2] = [quick.baseline_seconds, quick.challenger_seconds];
    assert_eq!(seconds.map(|seconds| (seconds.unwrap() * 1e6).round()), [20.0, 10.0]);
    assert!(quick.heats >= 4_usize && quick.spent > Lap::new(Duration::ZERO).time());
}

#[test]
fn traces_say_where_two_hunts_part() {
    let grid: Grid = "2901/1000/0000/0000".parse().unwrap();
    let [right, naive]: [Trace; 2] =
        [Variant::REFERENCE, Variant::NAIVE.with_order(Order::ULRD)].map(|it| it.trace(&grid));
    let (higher, lower) = (Pos::new(0, 3), Pos::new(1, 0));
    assert_eq!((right.side, right.answer, naive.answer), (4_usize, Some(7_i64), Some(9)));
    assert_eq!(right.swims().next(), Some(Swim::new(higher, 2_i64)));
    assert_eq!(right.conclusion(0), Conclusion::LevelFinished(higher));

    let turn: &Turn = &naive.turns[0];
    assert_eq!((turn.size, turn.clock, turn.frontier), (2_u32, 0_i64, Some(Frontier::Queue)));
    assert_eq!(turn.path(), [Pos::new(0, 1), Pos::new(0, 0), lower]);
    assert_eq!(turn.distance_to(lower), Some(2_usize));

    let parting: Parting = Parting::between(&right, &naive).unwrap();
    let Difference::Tie { distance, queue, picks, .. } = &parting.difference else { panic!() };
    assert_eq!((parting.turn, *distance, &queue[..]), (0, 2, &[lower, higher][..]));
    assert_eq!(*picks, [(higher, Pick::TopLeft), (lower, Pick::FirstMet)]);
    let sentences: Vec<String> = parting.describe(Lang::English, ["the rule", "naive"]);
    assert!(sentences[0].contains("(0, 1)"));

    let idle = Trace::new(4, vec![Turn::new(grid.cells().to_vec(), grid.shark(), 2, 0)], Some(0));
    let Difference::Deeds { deeds, .. } = Parting::between(&right, &idle).unwrap().difference
    else {
        panic!()
    };
    assert_eq!(deeds, [Deed::Eats(1, Swim::new(higher, 2)), Deed::Stops(0)]);
}
