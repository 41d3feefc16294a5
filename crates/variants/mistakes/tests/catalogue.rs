//! The catalogue against examples that were worked out apart from it.

use std::collections::HashSet;

use sharklab_core::{Grid, Pos};
use sharklab_generator::{Preset, Recipe};
use sharklab_mistakes::Outcome::{Answer, Hang};
use sharklab_mistakes::{LONGEST_PLAIN_SWIM, Mistake, Order, Parameter, Rules, one_swim};
use sharklab_trace::Turn;
use sharklab_variants::Variant;
use sharklab_words::Lang;

fn rules(name: &str) -> Rules {
    Mistake::named(name).unwrap().rules()
}

#[test]
fn each_mistake_gives_the_known_wrong_outcome() {
    let ones = "1111111/".repeat(6) + "1111119";
    let cases = [
        ("stops-if-any-cut-off", "091/003/041", 1, Answer(0)),
        ("forgets-cut-off", "031/013/091", 5, Answer(3)),
        ("hangs-if-any-cut-off", "93/31", 0, Hang),
        ("hangs-if-any-cut-off", "031/013/091", 5, Hang),
        ("hangs-if-all-cut-off", "93/31", 0, Hang),
        ("hangs-if-all-cut-off", "031/013/091", 5, Answer(5)),
        ("minus-one-wins", "49/14", 0, Answer(-1)),
        ("zero-if-cut-off", "091/003/041", 1, Answer(0)),
        ("zero-if-cut-off", "031/013/091", 5, Answer(5)),
        ("first-found", "902/300/101", 8, Answer(10)),
        ("column-first", "543234/432345/329566/212345/321654/666666", 60, Answer(56)),
        ("smaller-fish-first", "029/111/100", 6, Answer(7)),
        ("start-blocks", "14/91", 3, Answer(1)),
        ("start-edible", &ones, 48, Answer(54)),
        ("start-edible", "14/91", 3, Answer(3)),
        ("eats-itself", &ones, 48, Hang),
        ("ignores-walls", "49/14", 0, Answer(2)),
        ("charges-manhattan", "010/040/090", 4, Answer(2)),
        ("equal-blocks", "92/21", 2, Answer(0)),
        ("counter-not-reset", "113/100/009", 5, Answer(8)),
        ("starts-at-one", "10/09", 2, Answer(0)),
        ("ignores-column", "902/300/101", 8, Answer(10)),
    ];
    for (name, text, right, wrong) in cases {
        let grid: Grid = text.parse().unwrap();
        let outcomes = (Rules::RIGHT.outcome(&grid), rules(name).outcome(&grid));
        assert_eq!(outcomes, (Answer(right), wrong), "{name} on {text}");
    }
}

#[test]
fn a_cap_allows_a_swim_of_its_own_length() {
    for length in 1..=LONGEST_PLAIN_SWIM {
        let grid = one_swim(length).unwrap();
        assert_eq!(Rules::RIGHT.with_cap(length).outcome(&grid), Answer(length as i64));
        assert_eq!(Rules::RIGHT.with_cap(length - 1).outcome(&grid), Answer(0));
    }
    assert_eq!((one_swim(0), one_swim(LONGEST_PLAIN_SWIM + 1)), (None, None));
}

#[test]
fn the_simulator_agrees_with_the_real_variants() {
    let recipe = Recipe::with_sides(Preset::Mixed, 2..=12).unwrap();
    for (index, order) in (0..720).zip(Order::all().collect::<Vec<_>>().into_iter().cycle()) {
        let grid = recipe.grid(8, index);
        let naive = (rules("first-found").with_order(order), Variant::NAIVE.with_order(order));
        for (rules, variant) in [(Rules::RIGHT, Variant::REFERENCE), naive] {
            let (simulated, real) = (rules.trace(&grid), variant.trace(&grid));
            assert_eq!((simulated.turns.len(), simulated.answer), (real.turns.len(), real.answer));
            assert_eq!(real.order, simulated.order);
            assert_eq!(real.answer, Some(variant.answer(&grid) as i64));
            for (simulated, real) in simulated.turns.iter().zip(&real.turns) {
                let [simulated, real] = [simulated, real].map(|turn| {
                    (turn.swim, turn.size, &turn.cells, &turn.tied, &turn.cut_off, turn.path())
                });
                assert_eq!(simulated, real, "{grid:?}");
            }
        }
    }
}

/// What each reason of a story picks among the tied fish, worked out from its words alone.
fn picks_by_reason(turn: &Turn, side: usize) -> [(&'static str, Option<Pos>); 6] {
    let least =
        |key: &dyn Fn(Pos) -> usize| turn.tied.iter().copied().min_by_key(|&it| (key(it), it));
    let later_if_no_worse =
        |best: Pos, it: Pos| if it.row <= best.row && it.col <= best.col { it } else { best };
    [
        (", the first that the queue met", turn.tied.first().copied()),
        (": the top row, then the first", turn.tied.iter().copied().min_by_key(|it| it.row)),
        (": a fish that it meets later", turn.tied.iter().copied().reduce(later_if_no_worse)),
        (": the left column, then", least(&|it| it.col)),
        (": the smallest fish", least(&|it| turn.cells[it.index(side)].into())),
        (": the least Manhattan", least(&|it| it.manhattan(turn.shark))),
    ]
}

#[test]
fn every_mistakes_story_is_true_of_what_it_does() {
    let recipe = Recipe::with_sides(Preset::Mixed, 3..=6).unwrap();
    for mistake in Mistake::ALL {
        assert!(mistake.rules().is_wrong_on(&mistake.witness()), "{}", mistake.name);
        let grids = [mistake.witness()].into_iter().chain((0..120).map(|it| recipe.grid(8, it)));
        let mut reasons = HashSet::new();
        for (grid, order) in grids.zip(Order::all().collect::<Vec<_>>().into_iter().cycle()) {
            let (right, wrong) =
                (Rules::RIGHT.trace(&grid), mistake.rules().with_order(order).trace(&grid));
            let Some(index) = right.first_difference(&wrong) else {
                assert_eq!(right.answer, wrong.answer);
                continue;
            };
            let story =
                right.describe_difference(&wrong, Lang::English, ["the rule", "x"]).join(" ");
            let turn = &wrong.turns[index];
            let deed = match (turn.swim, wrong.answer) {
                (Some(swim), _) if story.contains("a tie") => {
                    let told =
                        |(reason, _): &_| story.contains(&format!("x picks {}{reason}", swim.to));
                    let (reason, pick) =
                        picks_by_reason(turn, grid.side()).into_iter().find(told).expect(&story);
                    assert_eq!(pick, Some(swim.to), "{story}");
                    reasons.insert(reason);
                    reason.to_owned()
                }
                (Some(swim), _) => format!("at {}, in {} s.", swim.to, swim.seconds),
                (None, Some(answer)) => format!("x stops and answers {answer}."),
                (None, None) => "x never ends.".into(),
            };
            assert!(story.rsplit_once("The rule").unwrap().1.contains(&deed), "{story}");
            let has_order = mistake.parameter() == Some(Parameter::Order);
            assert_eq!(
                [story.contains("queue"), story.contains(&order.to_string())],
                [has_order; 2],
                "{story}"
            );
        }
        assert!(reasons.len() <= 1, "{}: {reasons:?}", mistake.name);
    }
}

#[test]
fn a_difference_at_the_end_says_what_happened() {
    let grid = "091/003/041".parse().unwrap();
    let (right, wrong) = (Rules::RIGHT.trace(&grid), rules("zero-if-cut-off").trace(&grid));
    assert_eq!(
        right.describe_difference(&wrong, Lang::English, ["the rule", "x"]).join(" "),
        "At the end the shark is at (0, 2), with size 2. The edible fish at (2, 2) is cut off. \
         The rule stops and answers 1. x stops and answers 0."
    );
}

#[test]
fn a_path_goes_round_the_wall() {
    let hunt = Rules::RIGHT.trace(&"010/040/090".parse().unwrap());
    let expected = [(2, 1), (2, 0), (1, 0), (0, 0), (0, 1)].map(|(row, col)| Pos::new(row, col));
    assert_eq!(hunt.turns[0].path(), expected);
}
