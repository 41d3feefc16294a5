/* Floods the grid for each meal, then scans it in reading order. The tests edit bugs into it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, sea[20][20], dist[20][20], queue[400], tail;
int dr[4] = {-1, 0, 0, 1}, dc[4] = {0, -1, 1, 0};

void flood(int row, int col, int size) {
    memset(dist, -1, sizeof dist);
    dist[row][col] = 0;
    queue[0] = row * 20 + col;
    tail = 1;
    for (int head = 0; head < tail; head++) {
        int r = queue[head] / 20, c = queue[head] % 20;
        for (int way = 0; way < 4; way++) {
            int nr = r + dr[way], nc = c + dc[way];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
            if (dist[nr][nc] >= 0 || sea[nr][nc] > size) continue;
            dist[nr][nc] = dist[r][c] + 1;
            queue[tail++] = nr * 20 + nc;
        }
    }
}

int main(void) {
    int row = 0, col = 0, size = 2, eaten = 0, total = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n * n; i++) {
        if (scanf("%d", &sea[i / n][i % n]) != 1) return 1;
        if (sea[i / n][i % n] == 9) row = i / n, col = i % n;
    }
    sea[row][col] = 0;
    for (;;) {
        flood(row, col, size);
        int best = 1000, br = -1, bc = -1, cut_off = 0;
        for (int i = 0; i < n * n; i++) {
            int r = i / n, c = i % n;
            if (sea[r][c] == 0 || sea[r][c] >= size) continue;
            if (dist[r][c] < 0) { cut_off++; continue; }
            if (dist[r][c] < best) best = dist[r][c], br = r, bc = c;
        }
        if (br < 0) break;
        total += best;
        sea[br][bc] = 0;
        row = br, col = bc;
        if (++eaten == size) size++, eaten = 0;
    }
    printf("%d\n", total);
    return 0;
}
