//! The rule, the twin, and drafts.

use sharklab_suite::ladder::Rule;

use super::*;

fn rule(failure: &FailingCase) -> Option<Rule> {
    failure.breach.map(|breach| breach.rule)
}

fn crashes() -> Exit {
    Exit { ending: Ending::Crashed(Crash::Code(1)), ..prints("") }
}

#[test]
#[ignore = "slow: simulates thousands of mistakes"]
fn every_listed_mistake_gets_its_name_its_rule_and_a_twin() {
    for mistake in Mistake::ALL {
        let shows = |grid: &Grid| mistake.rules().is_wrong_on(grid);
        let failure = failure(|grid| by_rules(mistake.rules(), grid));
        assert_eq!(names(&failure), [mistake.name]);
        assert!(shows(&failure.grid));

        let own = Rule::ALL.iter().copied().find(|rule| rule.grids().iter().any(shows));
        let told = if mistake.name.contains("cut-off") { Some(Rule::CutOff) } else { own };
        assert_eq!(rule(&failure), told, "{}", mistake.name);
        assert_eq!(Some(Rule::last_needed_on(&failure.grid)), own, "{}", mistake.name);
        assert!(failure.breach.unwrap().is_clear, "{}", mistake.name);

        let twin = failure.twin.unwrap_or_else(|| panic!("{} has no twin", mistake.name));
        assert!(!shows(&twin.grid) && twin.expected == right(&twin.grid));
        let [before, after] = [&failure.grid, &twin.grid].map(Grid::compact);
        let differences = before.chars().zip(after.chars()).filter(|(old, new)| old != new);
        assert!(differences.count() == twin.changed.len() && matches!(twin.changed.len(), 1 | 2));
    }
}

#[test]
fn of_two_bugs_the_earlier_rule_is_told_and_the_verdict_stays() {
    // The suite meets the crash first, on a 2×2 grid with a tie. The far fish needs a large grid.
    let respond = |grid: &Grid| match grid {
        grid if Rule::last_needed_on(grid) == Rule::Ties => crashes(),
        grid => prints(right(grid) + u64::from(grid.side() > 11 && grid[Pos::new(11, 10)] == 1)),
    };
    let report = Fake::new(&respond).check(&cases(None));
    assert_eq!(report.verdict, Verdict::RuntimeError);
    let failure = report.failure.unwrap();
    assert_eq!(
        (rule(&failure), failure.run.verdict()),
        (Some(Rule::OneSwim), Verdict::WrongAnswer)
    );
    assert_eq!((failure.grid.side(), failure.grid.fish_count()), (12, 1));
    assert!(failure.breach.unwrap().grids_passed >= Rule::NoFood.grids().len());
}

#[test]
fn a_failure_that_the_ladder_misses_is_placed_with_less_certainty() {
    let rare: Grid = "900/300/101".parse().unwrap();
    let respond = |grid: &Grid| prints(right(grid) + u64::from(*grid == rare));
    let breach = failure_on(&cases(Some(&rare)), respond).breach.unwrap();
    assert_eq!((breach.rule, breach.is_clear), (Rule::Ties, false));
}

#[test]
fn a_draft_is_told_from_a_program_that_fails_only_without_food() {
    let endings: [fn() -> Exit; 3] = [|| prints(""), crashes, hangs];
    for ending in endings {
        let draft = failure(|_| ending());
        assert!(draft.is_a_draft && draft.twin.is_none() && draft.grid.fish_count() == 0);
        assert_eq!(rule(&draft), Some(Rule::NoFood));

        let finished =
            failure(|grid| if right(grid) == 0 { ending() } else { prints(right(grid)) });
        assert!(!finished.is_a_draft && finished.twin.is_some());
        assert_eq!(rule(&finished), Some(Rule::NoFood));
    }
    let answers_some =
        failure(|grid| if grid.side() == 20 { prints(right(grid)) } else { crashes() });
    assert!(!answers_some.is_a_draft);
}

#[test]
fn slowness_breaks_no_rule() {
    let slow = failure(|grid| if grid.side() == 20 { hangs() } else { prints(right(grid)) });
    assert_eq!(rule(&slow), None);
}

#[test]
fn a_tie_bug_that_is_met_on_a_large_grid_ends_at_side_four() {
    let recipe = Recipe::new(Preset::Uniform, 9).unwrap();
    for name in ["row-and-column", "manhattan-breaks-ties", "smaller-fish-first", "ignores-column"]
    {
        let rules = Mistake::named(name).unwrap().rules();
        let mut grids = (0..).map(|index| recipe.grid(1, index));
        let large = grids.find(|grid| rules.is_wrong_on(grid)).unwrap();
        let failure = failure_on(&[TestCase { name: "large".into(), grid: large }], |grid| {
            by_rules(rules, grid)
        });
        assert!(failure.grid.side() <= 4, "{name}: {}", failure.grid.compact());
    }
}
