// Searches with a priority queue. The tests edit bugs into it.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, row = 0, col = 0, shark = 2, eaten = 0, total = 0;
    cin >> n;
    vector<vector<int>> sea(n, vector<int>(n));
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            cin >> sea[r][c];
            if (sea[r][c] == 9) row = r, col = c, sea[r][c] = 0;
        }
    for (bool fed = true; fed;) {
        fed = false;
        vector<vector<bool>> seen(n, vector<bool>(n));
        priority_queue<array<int, 3>, vector<array<int, 3>>, greater<array<int, 3>>> open;
        open.push({0, row, col});
        while (!open.empty() && !fed) {
            int d = open.top()[0], r = open.top()[1], c = open.top()[2];
            open.pop();
            if (r < 0 || r >= n || c < 0 || c >= n || sea[r][c] > shark) continue;
            if (seen[r][c]) continue;
            seen[r][c] = true;
            if (sea[r][c] && sea[r][c] < shark) {
                sea[r][c] = 0, row = r, col = c, total += d, fed = true;
                if (++eaten == shark) shark++, eaten = 0;
            }
            for (int step : {-1, 1}) open.push({d + 1, r + step, c}), open.push({d + 1, r, c + step});
        }
    }
    cout << total;
}
