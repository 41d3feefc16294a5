//! Growing at the wrong time, or by the wrong amount. From size 7 on, the size no longer matters.

use std::sync::Arc;

use super::WrongLaws;

pub(super) fn laws(laws: &mut WrongLaws) {
    for first_size in [1, 3] {
        laws.add(format!("starts at size {first_size}")).first_size = first_size;
    }
    for k in 2..=6 {
        for more in [-1, 1] {
            laws.add(format!("needs {more:+} meals at size {k}")).grow =
                Arc::new(move |shark, _| {
                    shark.grow_after(shark.size + if shark.size == k { more } else { 0 });
                });
            laws.add(format!("needs {more:+} meals from size {k}")).grow =
                Arc::new(move |shark, _| {
                    shark.grow_after(shark.size + if shark.size >= k { more } else { 0 });
                });
        }
        laws.add(format!("always needs {k} meals")).grow =
            Arc::new(move |shark, _| shark.grow_after(k));
        laws.add(format!("never needs over {} meals", k - 1)).grow =
            Arc::new(move |shark, _| shark.grow_after(shark.size.min(k - 1)));
        laws.add(format!("stays at size {k}")).grow = Arc::new(move |shark, _| {
            shark.grow_after(shark.size);
            shark.size = shark.size.min(k);
        });
        laws.add(format!("skips size {}", k + 1)).grow = Arc::new(move |shark, _| {
            shark.grow_after(shark.size);
            shark.size += i32::from(shark.size == k + 1);
        });
    }
    for k in 1..=5 {
        for more in [-1, 1] {
            laws.add(format!("counts a fish of size {k} as {} meals", 1 + more)).grow =
                Arc::new(move |shark, fish| {
                    shark.count += if fish.size == k { more } else { 0 };
                    shark.grow_after(shark.size);
                });
        }
    }
    laws.add("grows when all its meals are a multiple of its size").grow =
        Arc::new(|shark, _| shark.size += i32::from(shark.meals % shark.size == 0));
    laws.add("needs as many meals as the fish's size, and one").grow =
        Arc::new(|shark, fish| shark.grow_after(fish.size + 1));
}
