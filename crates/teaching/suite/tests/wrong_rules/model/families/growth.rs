//! Growing at the wrong time, or by the wrong amount. From size 7 on, the size no longer matters.

use super::Laws;

pub(super) fn laws() -> Vec<(String, Laws)> {
    let mut laws = Vec::new();
    let mut add = |name: String, law| laws.push((name, law));
    for first_size in [1, 3] {
        add(format!("starts at size {first_size}"), Laws { first_size, ..Laws::right() });
    }
    for k in 2..=6 {
        for more in [-1, 1] {
            add(
                format!("needs {more:+} meals at size {k}"),
                Laws::growing(move |shark, _| {
                    shark.grow_after(shark.size + if shark.size == k { more } else { 0 });
                }),
            );
            add(
                format!("needs {more:+} meals from size {k}"),
                Laws::growing(move |shark, _| {
                    shark.grow_after(shark.size + if shark.size >= k { more } else { 0 });
                }),
            );
        }
        add(format!("always needs {k} meals"), Laws::growing(move |shark, _| shark.grow_after(k)));
        add(
            format!("never needs over {} meals", k - 1),
            Laws::growing(move |shark, _| shark.grow_after(shark.size.min(k - 1))),
        );
        add(
            format!("stays at size {k}"),
            Laws::growing(move |shark, _| {
                shark.grow_after(shark.size);
                shark.size = shark.size.min(k);
            }),
        );
        add(
            format!("skips size {}", k + 1),
            Laws::growing(move |shark, _| {
                shark.grow_after(shark.size);
                shark.size += i32::from(shark.size == k + 1);
            }),
        );
    }
    for k in 1..=5 {
        for more in [-1, 1] {
            add(
                format!("counts a fish of size {k} as {} meals", 1 + more),
                Laws::growing(move |shark, fish| {
                    shark.count += if fish.size == k { more } else { 0 };
                    shark.grow_after(shark.size);
                }),
            );
        }
    }
    add(
        "grows when all its meals are a multiple of its size".into(),
        Laws::growing(|shark, _| shark.size += i32::from(shark.meals % shark.size == 0)),
    );
    add(
        "needs as many meals as the fish's size, and one".into(),
        Laws::growing(|shark, fish| shark.grow_after(fish.size + 1)),
    );
    laws
}
