from collections import deque

gears = [deque(input()) for _ in range(4)]
for _ in range(int(input())):
    n, d = map(int, input().split())
    ways = [0] * 4
    ways[n - 1] = d
    for i in range(n, 4):
        ways[i] = -ways[i - 1] if gears[i - 1][2] != gears[i][6] else 0
    for i in range(n - 2, -1, -1):
        ways[i] = -ways[i + 1] if gears[i][2] != gears[i + 1][6] else 0
    for gear, way in zip(gears, ways):
        gear.rotate(way)
print(sum(2**i for i in range(4) if gears[i][0] == "1"))
