//! The suite against wide families of wrong programs.

mod model;

use sharklab_core::Grid;
use sharklab_mistakes::{Mistake, Order};
use sharklab_suite::cases;
use sharklab_variants::Variant;

use model::families;
use model::grids::probes;
use model::hunt::{play, right_choice};
use model::laws::Laws;
use model::rule::Member;
use model::traversal::Traversal;
use model::verdict::{Verdict, catches, verdicts};

/// The suite's grids, the latest first, because those catch the most.
fn suite() -> Vec<Grid> {
    let mut cases = cases();
    cases.sort_by_key(|case| (case.grid.side() > 8, std::cmp::Reverse(case.name.clone())));
    cases.into_iter().map(|case| case.grid).collect()
}

fn with_count<'a>(members: &[Member<'a>], counts: &[usize], wanted: usize) -> Vec<Member<'a>> {
    let counted = members.iter().zip(counts);
    counted.filter(|&(_, &count)| count == wanted).map(|(member, _)| *member).collect()
}

fn assert_right_at_every_tie(members: &[Member], grids: impl Iterator<Item = Grid>) {
    for grid in grids {
        for (member, verdict) in members.iter().zip(verdicts(&grid, members)) {
            assert!(
                verdict == Verdict::Right,
                "{member} passes, but is wrong on {}",
                grid.compact()
            );
        }
    }
}

#[test]
fn the_suite_catches_every_wrong_member_as_the_docs_say() {
    let (families, suite) = (families::all(), suite());
    let members = families::members(&families);
    let counts = catches(&suite, &members, 2);
    let [passing, caught_once] = [0, 1].map(|count| with_count(&members, &counts, count));
    assert_right_at_every_tie(&passing, probes().take(100));

    let docs = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../docs/suite.md");
    let docs = std::fs::read_to_string(docs).unwrap().replace(',', "");
    let mut stale = Vec::new();
    for family in &families {
        let [all, right, once] = [&members, &passing, &caught_once]
            .map(|members| members.iter().filter(|member| member.family == family.name).count());
        let figures = format!("| {} | {all} | {right} | {once} |", family.rules.len());
        let start = format!("| `{}` |", family.name);
        if !docs.lines().any(|line| line.starts_with(&start) && line.ends_with(&figures)) {
            stale.push(format!("{start} … {figures}"));
        }
    }
    assert!(stale.is_empty(), "docs/suite.md should have these rows:\n{}", stale.join("\n"));
}

#[test]
#[ignore = "tries thousands of grids"]
fn the_members_that_pass_are_right_on_many_more_grids() {
    let families = families::all();
    let members = families::members(&families);
    let passing = with_count(&members, &catches(&suite(), &members, 1), 0);
    assert_right_at_every_tie(&passing, suite().into_iter().chain(probes().take(3000)));
}

#[test]
fn the_simulator_agrees_with_the_variants_and_the_catalogue() {
    let (laws, ignores_column) = (Laws::right(), Mistake::named("ignores-column").unwrap().rules());
    let orders: Vec<Order> = Order::all().collect();
    let traversals = Traversal::all();
    for (index, grid) in probes().take(2 * traversals.len()).enumerate() {
        let grid = &grid;
        let right =
            play(grid, &laws, traversals[index % traversals.len()], |_, fish| right_choice(fish));
        assert_eq!(right, Some(Variant::REFERENCE.answer(grid) as i32), "{grid:?}");

        let order = orders[index % orders.len()];
        let queue = Traversal::Queue(order);
        let naive = Variant::NAIVE.with_order(order).answer(grid);
        assert_eq!(play(grid, &laws, queue, |_, fish| fish[0]), Some(naive as i32), "{grid:?}");

        let by_row = play(grid, &laws, queue, |_, fish| model::hunt::least(fish, |fish| fish.row));
        let listed = ignores_column.with_order(order).outcome(grid).answer();
        assert_eq!(by_row.map(i64::from), listed, "{grid:?}");
    }
}

/// The answers are those of two Python programs.
#[test]
fn programs_that_are_right_on_the_row_and_wrong_on_the_column_are_caught() {
    let families = families::all();
    let members = families::members(&families);
    let programs = [
        ("[up-left up up-right]", "ULDR", "60001/16001/00903/00600/00060", 10, 11),
        ("[up-left up up-right left right]", "URDL", "10061/00000/00003/00060/20900", 20, 16),
    ];
    for (name, order, text, right, wrong) in programs {
        let mut in_order =
            members.iter().filter(|it| it.traversal == Traversal::Queue(order.parse().unwrap()));
        let member = in_order.find(|member| member.rule.name.ends_with(name)).unwrap();
        let grid: Grid = text.parse().unwrap();
        assert_eq!(Variant::REFERENCE.answer(&grid), right);
        assert_eq!(member.answer(&grid, &Laws::right()), Some(wrong));
        assert_eq!(catches(&suite(), &[*member], 3), [3], "{member}");
    }
}
