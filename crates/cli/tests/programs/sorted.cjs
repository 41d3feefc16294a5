// Sorts all the reachable fish for each meal. The tests edit bugs into it.
const [side, ...sea] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
let shark = sea.indexOf(9);
let [size, eaten, total] = [2, 0, 0];
sea[shark] = 0;
for (;;) {
  const steps = new Map([[shark, 0]]);
  for (const [at, distance] of steps) {
    const beside = [at - 1, at + 1].filter((to) => Math.floor(to / side) === Math.floor(at / side));
    for (const to of [at - side, at + side, ...beside]) {
      if (sea[to] <= size && !steps.has(to)) steps.set(to, distance + 1);
    }
  }
  const food = [...steps.keys()].filter((at) => sea[at] > 0 && sea[at] < size);
  if (food.length === 0) break;
  shark = food.sort((a, b) => steps.get(a) - steps.get(b) || a - b)[0];
  total += steps.get(shark);
  sea[shark] = 0;
  if (++eaten === size) [size, eaten] = [size + 1, 0];
}
console.log(total);
