//! The published figures are those of the saved runs in `benches`.

use crate::docs::{assert_current, read};
use crate::sandbox::{Ran, Sandbox};

fn render(sandbox: &Sandbox, run: &str, flags: &str) -> Ran {
    sandbox.run(&format!("compare --from - {flags}"), &read(&format!("benches/{run}.json")))
}

/// `mixed 1 2` stands for the first two tables of that run, each with its title, and the origin.
fn tables(mark: &str) -> String {
    let (run, numbers) = mark.split_once(' ').unwrap();
    let markdown = render(&Sandbox::new(), run, "--markdown").stdout;
    let paragraphs: Vec<&str> = markdown.trim_end().split("\n\n").collect();
    let tables: Vec<_> = paragraphs.windows(2).filter(|pair| pair[1].starts_with('|')).collect();
    let picked = numbers.split(' ').flat_map(|it| tables[it.parse::<usize>().unwrap() - 1]);
    picked.chain(paragraphs.last()).map(|paragraph| format!("{paragraph}\n\n")).collect()
}

#[test]
fn the_tables_and_the_plots_are_current() {
    const START: &str = "<!-- generated: ";
    for page in ["README.md", "docs/benchmarks.md"] {
        let text = read(page);
        let mut sections = text.split(START);
        let mut current = sections.next().unwrap().to_owned();
        for section in sections {
            let (mark, rest) = section.split_once(" -->").unwrap();
            let after = &rest[rest.find("<!-- end -->").unwrap()..];
            current += &format!("{START}{mark} -->\n\n{}{after}", tables(mark));
        }
        assert_current(page, &current);
    }
    for run in ["default", "scaling", "growth"] {
        let sandbox = Sandbox::new();
        render(&sandbox, run, "-o plot.svg").says(0, "plot.svg");
        assert_current(&format!("docs/{run}.svg"), &sandbox.read("plot.svg"));
    }
}

/// If a new run fails this, rewrite "Which choices matter?".
#[test]
fn the_conclusions_agree_with_the_run() {
    let run = render(&Sandbox::new(), "mixed", "--json").json();
    let time = |name: &str| {
        let row = run["variants"].as_array().unwrap().iter().find(|row| row["name"] == name);
        row.unwrap()["relative_time"].as_f64().unwrap()
    };
    let rising = ["bitboard", "flat", "naive", "heap", "heap-frontier", "distance-map"].map(time);
    assert!(rising.is_sorted(), "{rising:?}");
}
