//! Relies on `usize` wrapping, so it panics unless it is optimised. The tests edit bugs into it.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut sea: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let side = sea.remove(0);
    let mut shark = sea.iter().position(|&digit| digit == 9).unwrap();
    sea[shark] = 0;
    let (mut size, mut eaten, mut total) = (2, 0, 0);
    loop {
        let (mut found, mut seen, mut next) = (vec![(0, shark)], vec![false; sea.len()], 0);
        seen[shark] = true;
        while let Some(&(steps, at)) = found.get(next) {
            next += 1;
            let (row, col) = (at / side, at % side);
            for (row, col) in [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)] {
                let to = row * side + col;
                if row < side && col < side && sea[to] <= size && !seen[to] {
                    seen[to] = true;
                    found.push((steps + 1, to));
                }
            }
        }
        let food = found.into_iter().filter(|&(_, at)| (1..size).contains(&sea[at])).min();
        let Some((steps, at)) = food else { break };
        (shark, sea[at], total, eaten) = (at, 0, total + steps, eaten + 1);
        if eaten == size {
            (size, eaten) = (size + 1, 0);
        }
    }
    println!("{total}");
}
