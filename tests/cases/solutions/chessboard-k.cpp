#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, k, best = 1e9;
    cin >> n >> m >> k;
    vector<vector<int>> s(n + 1, vector<int>(m + 1));
    for (int i = 1; i <= n; i++) {
        string row;
        cin >> row;
        for (int j = 1; j <= m; j++) {
            s[i][j] = s[i-1][j] + s[i][j-1] - s[i-1][j-1] + ((row[j-1] == 'B') == (i + j) % 2);
            if (i < k || j < k) continue;
            int wrong = s[i][j] - s[i-k][j] - s[i][j-k] + s[i-k][j-k];
            best = min({best, wrong, k * k - wrong});
        }
    }
    cout << best << endl;
}
