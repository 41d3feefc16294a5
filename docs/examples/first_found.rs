//! A wrong solution to try `sharklab check` on. It passes five of the six samples.

use std::collections::VecDeque;

fn nearest(sea: &[usize], side: usize, shark: usize, size: usize) -> Option<(usize, usize)> {
    let mut seen = vec![false; sea.len()];
    let mut queue = VecDeque::from([(shark, 0)]);
    while let Some((at, steps)) = queue.pop_front() {
        if sea[at] > size || std::mem::replace(&mut seen[at], true) {
            continue;
        }
        if (1..size).contains(&sea[at]) {
            return Some((at, steps));
        }
        let up = (at >= side).then(|| at - side);
        let left = (at % side > 0).then(|| at - 1);
        let right = (at % side < side - 1).then_some(at + 1);
        let down = (at + side < sea.len()).then_some(at + side);
        queue.extend([up, left, right, down].into_iter().flatten().map(|to| (to, steps + 1)));
    }
    None
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut sea: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let side = sea.remove(0);
    let mut shark = sea.iter().position(|&digit| digit == 9).unwrap();
    sea[shark] = 0;
    let (mut size, mut eaten, mut total) = (2, 0, 0);
    while let Some((fish, steps)) = nearest(&sea, side, shark, size) {
        (shark, sea[fish], total, eaten) = (fish, 0, total + steps, eaten + 1);
        if eaten == size {
            (size, eaten) = (size + 1, 0);
        }
    }
    println!("{total}");
}
