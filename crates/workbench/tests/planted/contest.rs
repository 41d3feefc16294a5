//! A contest solution with fixed arrays, as one function.

pub const MAX_SIDE: usize = 20;

pub fn answer(grid: &sharklab_core::Grid) -> u64 {
    let n = grid.side();
    let mut a = [[0; 20]; 20];
    for (r, row) in grid.rows().enumerate() {
        a[r][..n].copy_from_slice(&row);
    }
    let (mut y, mut x) = (grid.shark().row, grid.shark().col);
    let (mut size, mut eaten, mut total) = (2, 0, 0);
    loop {
        a[y][x] = 0;
        let (mut dist, mut queue) = ([[u64::MAX; 20]; 20], [(y, x); 400]);
        let (mut head, mut tail, mut best) = (0, 1, (u64::MAX, 0, 0));
        dist[y][x] = 0;
        while head < tail {
            let (r, c) = queue[head];
            head += 1;
            if a[r][c] != 0 && a[r][c] < size {
                best = best.min((dist[r][c], r, c));
            }
            for (nr, nc) in [(r.wrapping_sub(1), c), (r, c.wrapping_sub(1)), (r, c + 1), (r + 1, c)]
            {
                if nr < n && nc < n && a[nr][nc] <= size && dist[nr][nc] == u64::MAX {
                    dist[nr][nc] = dist[r][c] + 1;
                    queue[tail] = (nr, nc);
                    tail += 1;
                }
            }
        }
        if best.0 == u64::MAX {
            return total;
        }
        (total, y, x, eaten) = (total + best.0, best.1, best.2, eaten + 1);
        if eaten == size {
            (size, eaten) = (size + 1, 0);
        }
    }
}
