// Relaxes a table of distances until it is stable. The tests edit bugs into it.
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Scanner input = new Scanner(System.in);
        int n = input.nextInt(), shark = 0, size = 2, eaten = 0, total = 0;
        int[] sea = new int[n * n];
        for (int i = 0; i < sea.length; i++) {
            sea[i] = input.nextInt();
            if (sea[i] == 9) shark = i;
        }
        sea[shark] = 0;
        while (true) {
            int[] dist = new int[n * n];
            Arrays.fill(dist, 999);
            dist[shark] = 0;
            ArrayDeque<Integer> changed = new ArrayDeque<>(List.of(shark));
            while (!changed.isEmpty()) {
                int at = changed.poll();
                for (int to : new int[] {at - n, at + n, at % n > 0 ? at - 1 : -1, at % n < n - 1 ? at + 1 : -1}) {
                    if (to < 0 || to >= sea.length || sea[to] > size || dist[to] <= dist[at] + 1) continue;
                    dist[to] = dist[at] + 1;
                    changed.add(to);
                }
            }
            int fish = -1, best = 999;
            for (int i = 0; i < sea.length; i++) {
                if (sea[i] > 0 && sea[i] < size && dist[i] < best) best = dist[fish = i];
            }
            if (fish < 0) break;
            total += best;
            sea[shark = fish] = 0;
            if (++eaten == size) { size++; eaten = 0; }
        }
        System.out.println(total);
    }
}
