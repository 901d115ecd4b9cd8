import sys

sys.setrecursionlimit(10**6)
t = int(input())
gears = [[int(tooth) for tooth in input()] for _ in range(t)]


def turn(n, d, step):
    if 0 <= n + step < t and gears[n][4 - 2 * step] != gears[n + step][4 + 2 * step]:
        turn(n + step, -d, step)
        gears[n + step] = gears[n + step][d:] + gears[n + step][:d]


for _ in range(int(input())):
    n, d = map(int, input().split())
    turn(n - 1, d, 1)
    turn(n - 1, d, -1)
    gears[n - 1] = gears[n - 1][-d:] + gears[n - 1][:-d]
print(sum(gear[0] for gear in gears))
