//! Bugs edited into a real C program. None of them goes through the catalogue's code.

use serde_json::{Value, json};

use crate::sandbox::{Edits, Sandbox, check, program};

const CUT_OFF: &str = "{ cut_off++; continue; }";
const NO_FISH: &str = "if (br < 0) break;";
const NEARER: &str = "if (dist[r][c] < best)";
const CLEAR_START: &str = "sea[row][col] = 0;";
const TOO_LARGE: &str = "sea[nr][nc] > size";
const GROW: &str = "if (++eaten == size) size++, eaten = 0;";
const SCAN: &str = "int i = 0; i < n * n; i++) {\n            int r = i / n, c = i % n;";
const IN_QUEUE_ORDER: &str =
    "int i = 0; i < tail; i++) { int r = queue[i] / 20, c = queue[i] % 20;";
const LET_NINE_THROUGH: (&str, &str) = (TOO_LARGE, "(sea[nr][nc] > size && sea[nr][nc] != 9)");
const MANHATTAN: &str = "abs(br - row) + abs(bc - col)";

fn judge(edits: Edits) -> Value {
    check("main.c", program("flood.c", edits), &["--time-limit=1"])
}

#[test]
#[ignore = "needs a C compiler"]
fn every_listed_mistake_is_named() {
    let cases: &[(&str, Edits)] = &[
        ("stops-if-any-cut-off", &[(NO_FISH, "if (br < 0 || cut_off) break;")]),
        (
            "forgets-cut-off",
            &[("int n,", "int gone[400], n,"), (CUT_OFF, "gone[i] = 1; if (gone[i]) continue;")],
        ),
        ("hangs-if-any-cut-off", &[(CUT_OFF, "for (;;) flood(row, col, size);")]),
        (
            "hangs-if-all-cut-off",
            &[(NO_FISH, "if (br < 0 && !cut_off) break; if (br < 0) continue;")],
        ),
        ("minus-one-wins", &[(CUT_OFF, ";")]),
        ("zero-if-cut-off", &[(NO_FISH, "if (br < 0) { if (cut_off) total = 0; break; }")]),
        ("first-found", &[(SCAN, IN_QUEUE_ORDER)]),
        ("column-first", &[("r = i / n, c = i % n", "c = i / n, r = i % n")]),
        (
            "smaller-fish-first",
            &[(
                NEARER,
                "if (dist[r][c] < best || (dist[r][c] == best && sea[r][c] < sea[br][bc]))",
            )],
        ),
        ("start-blocks", &[(CLEAR_START, "")]),
        ("start-edible", &[(CLEAR_START, ""), LET_NINE_THROUGH]),
        (
            "eats-itself",
            &[
                (CLEAR_START, ""),
                ("sea[br][bc] = 0;", "sea[row][col] = 0; sea[br][bc] = 9;"),
                ("size++, eaten", "size += size < 99, eaten"),
            ],
        ),
        ("ignores-walls", &[(TOO_LARGE, "0")]),
        ("charges-manhattan", &[("total += best", &format!("total += {MANHATTAN}"))]),
        ("distance-cap", &[("best = 1000", "best = 99")]),
        ("equal-blocks", &[(TOO_LARGE, "sea[nr][nc] >= size")]),
        ("counter-not-reset", &[("size++, eaten = 0", "size++")]),
        ("starts-at-one", &[("size = 2", "size = 1")]),
        ("zero-wins", &[(CUT_OFF, "dist[r][c] = 0;")]),
        ("grows-late", &[("++eaten == size", "++eaten > size")]),
        (
            "counts-fish-size",
            &[
                ("total += best;", "total += best, eaten += sea[br][bc];"),
                ("++eaten == size", "eaten >= size"),
            ],
        ),
        ("eats-own-size", &[("sea[r][c] >= size", "sea[r][c] > size")]),
        (
            "row-and-column",
            &[
                (SCAN, IN_QUEUE_ORDER),
                (NEARER, "if (dist[r][c] < best || (dist[r][c] == best && r <= br && c <= bc))"),
            ],
        ),
        (
            "manhattan-breaks-ties",
            &[(
                NEARER,
                &format!(
                    "if (dist[r][c] < best || (dist[r][c] == best && abs(r - row) + abs(c - col) < {MANHATTAN}))"
                ),
            )],
        ),
        (
            "manhattan-limit",
            &[
                ("cut_off = 0;", "cut_off = 0, limit = 1000;"),
                (
                    "if (dist[r][c] < 0) {",
                    "if (abs(r - row) + abs(c - col) < limit) limit = abs(r - row) + abs(c - col); if (dist[r][c] < 0) {",
                ),
                (NO_FISH, "if (br < 0 || best > limit) break;"),
            ],
        ),
        (
            "ignores-column",
            &[
                (SCAN, IN_QUEUE_ORDER),
                (NEARER, "if (dist[r][c] < best || (dist[r][c] == best && r < br))"),
            ],
        ),
    ];
    assert_eq!(cases.len(), sharklab_mistakes::Mistake::ALL.len());
    for (name, edits) in cases {
        let report = judge(edits);
        assert_eq!(report["mistakes"], json!([name]), "{report}");
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn a_pair_of_mistakes_gets_its_order() {
    let pair = judge(&[(SCAN, IN_QUEUE_ORDER), (CLEAR_START, "")]);
    assert_eq!(
        (&pair["mistakes"], &pair["orders"]),
        (&json!(["first-found", "start-blocks"]), &json!(["ULRD"]))
    );
}

#[test]
#[ignore = "needs a C compiler"]
fn the_suite_catches_unlisted_mistakes_and_none_is_misnamed() {
    let tie = |condition: &str| {
        format!("if (dist[r][c] < best || (dist[r][c] == best && ({condition})))")
    };
    let key = |distance: u32, row: u32| {
        format!(
            "if (br < 0 || {distance} * dist[r][c] + {row} * r + c < {distance} * best + {row} * br + bc)"
        )
    };
    let picks = [
        tie("1"),
        tie("r == br"),
        tie("c > bc"),
        tie("sea[r][c] > sea[br][bc]"),
        tie("best > 10"),
        tie("size > 20"),
        tie("r == 19"),
        key(100, 20),
        key(1000, 10),
        "if (br < 0 || abs(r - row) + abs(c - col) < abs(br - row) + abs(bc - col))".into(),
    ];
    let others = [
        ("sea[r][c] >= size", "sea[r][c] >= size || sea[r][c] == 6"),
        (TOO_LARGE, "sea[nr][nc] > size + 1"),
        (TOO_LARGE, "sea[nr][nc] > 2"),
        (GROW, "if (++eaten == size) size++, eaten = 1;"),
        (GROW, "if (++eaten == 2) size++, eaten = 0;"),
        (GROW, "if (++eaten == size && size < 6) size++, eaten = 0;"),
        ("nr >= n", "nr >= n || nr >= 19"),
        ("nc >= n", "nc >= n || nc >= 19"),
        ("head < tail", "head < tail && head < 300"),
        ("total += best", "total += (signed char) best"),
        ("total += best", "total = (total + best) % 1024"),
        ("total += best", "total += best > 2 * n ? 2 * n : best"),
        ("best = 1000", "best = n * n / 2"),
        ("best = 1000", "best = 2 * n"),
        ("for (;;)", "for (int meals = 0; meals < 398; meals++)"),
        ("row = br, col = bc;", "row = br;"),
    ];
    for edit in picks.iter().map(|pick| (NEARER, pick.as_str())).chain(others) {
        let report = judge(&[edit]);
        assert!(
            report["verdict"] == "WA"
                && !report["failed_case"].as_str().unwrap().starts_with("random"),
            "{edit:?}: {report}"
        );
        assert_eq!(report["mistakes"], json!([]), "{edit:?}: {report}");
        assert!(report["rule"].is_string(), "{edit:?}: {report}");
    }
}

#[test]
#[ignore = "needs Python and a C compiler"]
fn too_slow_is_told_from_never_ending() {
    let marks_late = [
        ("                    seen.add(cell)\n", ""),
        ("        following = []", "        seen.update(level)\n        following = []"),
    ];
    let sandbox = Sandbox::with("main.py", program("queue.py", &marks_late));
    let slow = sandbox.run("check main.py --time-limit=1", "");
    slow.says(1, "TLE on").says(1, "right but too slow").says(1, "check -- pypy3 main.py");
    let stuck = judge(&[("sea[br][bc] = 0;", "")]);
    assert_eq!(
        (&stuck["verdict"], &stuck["finding"]),
        (&json!("TLE"), &json!("never-ends")),
        "{stuck}"
    );
}
