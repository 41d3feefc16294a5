"""A queue that is drained one level at a time. The tests edit bugs into it."""
import sys


def nearest(sea, start, size):
    level, seen, steps = [start], {start}, 0
    while level:
        food = [cell for cell in level if 0 < sea[cell] < size]
        if food:
            return min(food), steps
        following = []
        for row, col in level:
            for cell in (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col):
                if cell in sea and cell not in seen and sea[cell] <= size:
                    seen.add(cell)
                    following.append(cell)
        level, steps = following, steps + 1
    return None, 0


def main():
    side, *digits = map(int, sys.stdin.read().split())
    sea = {divmod(index, side): digit for index, digit in enumerate(digits)}
    shark = divmod(digits.index(9), side)
    sea[shark] = 0
    size, eaten, total = 2, 0, 0
    while True:
        fish, steps = nearest(sea, shark, size)
        if fish is None:
            break
        shark, sea[fish], total, eaten = fish, 0, total + steps, eaten + 1
        if eaten == size:
            size, eaten = size + 1, 0
    print(total)


main()
