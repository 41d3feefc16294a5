//! Ending the hunt, or a search, too soon.

use super::Laws;

pub(super) fn laws() -> Vec<(String, Laws)> {
    let mut laws = Vec::new();
    let mut add = |name: String, law| laws.push((name, law));
    for k in [1, 2, 5, 10, 20, 50, 100, 255, 398] {
        add(format!("stops after {k} meals"), Laws::stopping(move |shark, _| shark.meals == k));
    }
    for k in [3, 4, 5, 6, 7, 8, 9, 10, 20, 28] {
        add(format!("stops at size {k}"), Laws::stopping(move |shark, _| shark.size == k));
    }
    for k in [100, 400, 500, 1000] {
        add(format!("stops after {k} seconds"), Laws::stopping(move |shark, _| shark.clock >= k));
    }
    for k in [1, 2, 10, 20, 38, 40, 100, 127, 200] {
        add(format!("sees {k} steps far"), Laws::stopping(move |_, fish| fish[0].distance > k));
    }
    for k in 1..=4 {
        add(
            format!("sees {k} sides far"),
            Laws::stopping(move |shark, fish| fish[0].distance > k * shark.side),
        );
        add(
            format!("takes no detour of over {} steps", 2 * (k - 1)),
            Laws::stopping(move |_, fish| {
                fish.iter().all(|fish| fish.distance > fish.manhattan() + 2 * (k - 1))
            }),
        );
    }
    for k in [2, 3, 4, 5, 8, 16, 20, 32] {
        add(
            format!("stops at a tie of {k} or more"),
            Laws::stopping(move |_, fish| fish.len() >= k),
        );
    }
    for most_cells in [20, 40, 100, 128, 200, 256, 399] {
        add(format!("holds {most_cells} cells"), Laws { most_cells, ..Laws::right() });
    }
    add(
        "stops after as many seconds as there are cells".into(),
        Laws::stopping(|shark, _| shark.clock >= shark.side.pow(2)),
    );
    add(
        "takes the top left cell for no fish".into(),
        Laws::stopping(|_, fish| fish.iter().any(|fish| fish.place() == (0, 0))),
    );
    laws
}
