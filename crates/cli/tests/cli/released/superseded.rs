//! `cargo semver-checks` sees that the superseded items exist. This is what they did.

#![expect(deprecated)]

use std::sync::Mutex;

use sharklab_core::{Grid, Pos};
use sharklab_judge::{Options, Program, Progress, test_cases};
use sharklab_mistakes::{Mistake, Outcome, Parting, Recording, Rules};
use sharklab_render::{Format, Show};
use sharklab_variants::Variant;

use crate::sandbox::Sandbox;

#[test]
fn errors_and_descriptions_keep_their_english() {
    assert_eq!(Mistake::named("starts-at-one").unwrap().fix, "Start at size 2.");
    assert_eq!(
        Variant::named("heap-frontier").unwrap().summary(),
        "Uses that heap as the frontier itself"
    );
    assert_eq!(sharklab_generator::Preset::Sparse.summary(), "About 10% full");
    assert_eq!(sharklab_render::MAX_SIDE, 40);
}

#[test]
fn recordings_are_explained_and_drawn() {
    let grid: Grid = "902/300/101".parse().unwrap();
    let right = Recording::new(&grid, Rules::RIGHT);
    let naive = Recording::following(&grid, Rules::RIGHT, Variant::NAIVE.meals(&grid));
    assert_eq!((right.outcome, naive.outcome), (Outcome::Answer(8), Outcome::Answer(10)));
    assert_eq!((naive.swims().count(), naive.steps[0].path().len()), (3, 5));
    assert_eq!(right.steps[0].distance_to(Pos::new(2, 0)), Some(4));

    let parting = Parting::between(("the rule", &right), ("naive", &naive)).unwrap();
    assert_eq!((parting.step, &*parting.sentences[2]), (0, "The queue meets (2, 2), then (2, 0)."));
    let show = Show::versus("test", ("the rule", &right), ("naive", &naive)).unwrap();
    assert!(show.terminal().contains("Where the rule and naive part"));
    assert!(Show::hunt("test", ("the rule", &right)).unwrap().render(Format::Svg).is_ok());
}

struct Stages(Mutex<Vec<&'static str>>);

impl Progress for Stages {
    fn stage(&self, name: &'static str) {
        self.0.lock().unwrap().push(name);
    }
}

#[test]
#[ignore = "slow: builds and checks several programs"]
fn a_check_reports_its_stages_and_notes() {
    let sandbox = Sandbox::new();
    let source = crate::docs::read("docs/examples/first_found.rs");
    sandbox.write("main.rs", source.replace("fn main", "fn\u{a0}main"));
    let program = Program::build(&sandbox.path("main.rs"), &Options::default()).unwrap();
    assert!(program.notes()[0].starts_with("the source has non-breaking"));
    let stages = Stages(Mutex::default());
    let report = program.check(test_cases(Vec::new(), 0, 0), &stages).unwrap();
    assert_eq!(report.failure.unwrap().run.behaviour(), "got 10");
    assert_eq!(*stages.0.lock().unwrap(), ["shrinking", "diagnosing"]);
}
