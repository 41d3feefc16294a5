//! How long a check takes, on right programs and on each kind of wrong one.

use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use sharklab_judge::{Options, Program, Verdict, test_cases};

fn main() -> Result<()> {
    let programs = [
        ("right", "queue.py", ("", ""), Verdict::Accepted),
        ("right", "Main.java", ("", ""), Verdict::Accepted),
        ("wrong", "queue.py", ("min(food)", "food[0]"), Verdict::WrongAnswer),
        ("slow", "queue.py", ("seen.add(cell)", "seen.update(level)"), Verdict::TimeLimit),
        ("hanging", "queue.py", ("            break", "            continue"), Verdict::TimeLimit),
    ];
    let folder = tempfile::tempdir()?;
    for (kind, name, (old, new), verdict) in programs {
        let original = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name);
        let source = folder.path().join(name);
        std::fs::write(&source, std::fs::read_to_string(original)?.replace(old, new))?;

        let started = Instant::now();
        let program = Program::build(&source, &Options::default())?;
        let report = program.check(test_cases(Vec::new(), 100, 1), &())?;
        ensure!(report.verdict == verdict, "{report:?}");
        println!("a {kind} {name}: {:.1?}", started.elapsed());
    }
    Ok(())
}
