#include <stdio.h>

char g[4][9];

void turn(int n, int d, int from)
{
    int left = n > 0 && from != n - 1 && g[n][6] != g[n - 1][2];
    int right = n < 3 && from != n + 1 && g[n][2] != g[n + 1][6];
    char old[8];
    if (left) turn(n - 1, -d, n);
    if (right) turn(n + 1, -d, n);
    for (int i = 0; i < 8; i++) old[i] = g[n][i];
    for (int i = 0; i < 8; i++) g[n][(i + d + 8) % 8] = old[i];
}

/* Uses 100 MB of stack. */
int dive(int depth)
{
    volatile char room[1000];
    room[0] = 0;
    return depth == 0 ? 0 : dive(depth - 1) + room[0];
}

int main()
{
    int k, n, d, score = 0;
    for (int i = 0; i < 4; i++) scanf("%s", g[i]);
    scanf("%d", &k);
    if (k == 100) score = dive(100000);
    while (k--) {
        scanf("%d %d", &n, &d);
        turn(n - 1, d, -9);
    }
    for (int i = 0; i < 4; i++) score += (g[i][0] - '0') << i;
    printf("%d\n", score);
}
