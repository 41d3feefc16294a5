//! Ending the hunt, or a search, too soon.

use std::sync::Arc;

use super::WrongLaws;

pub(super) fn laws(laws: &mut WrongLaws) {
    for k in [1, 2, 5, 10, 20, 50, 100, 255, 398] {
        laws.add(format!("stops after {k} meals")).stops =
            Arc::new(move |shark, _| shark.meals == k);
    }
    for k in [3, 4, 5, 6, 7, 8, 9, 10, 20, 28] {
        laws.add(format!("stops at size {k}")).stops = Arc::new(move |shark, _| shark.size == k);
    }
    for k in [100, 400, 500, 1000] {
        laws.add(format!("stops after {k} seconds")).stops =
            Arc::new(move |shark, _| shark.clock >= k);
    }
    for k in [1, 2, 10, 20, 38, 40, 100, 127, 200] {
        laws.add(format!("sees {k} steps far")).stops =
            Arc::new(move |_, fish| fish[0].distance > k);
    }
    for k in 1..=4 {
        laws.add(format!("sees {k} sides far")).stops =
            Arc::new(move |shark, fish| fish[0].distance > k * shark.side);
        laws.add(format!("takes no detour of over {} steps", 2 * (k - 1))).stops =
            Arc::new(move |_, fish| {
                fish.iter().all(|fish| fish.distance > fish.manhattan() + 2 * (k - 1))
            });
    }
    for k in [2, 3, 4, 5, 8, 16, 20, 32] {
        laws.add(format!("stops at a tie of {k} or more")).stops =
            Arc::new(move |_, fish| fish.len() >= k);
    }
    for most_cells in [20, 40, 100, 128, 200, 256, 399] {
        laws.add(format!("holds {most_cells} cells")).most_cells = most_cells;
    }
    laws.add("stops after as many seconds as there are cells").stops =
        Arc::new(|shark, _| shark.clock >= shark.side.pow(2));
    laws.add("takes the top left cell for no fish").stops =
        Arc::new(|_, fish| fish.iter().any(|fish| fish.place() == (0, 0)));
}
