import java.util.*;

public class Main {
    static StringBuilder[] g = new StringBuilder[4];

    static void turn(int n, int d, int from) {
        if (n > 0 && from + 1 > n && g[n].charAt(6) != g[n - 1].charAt(2)) turn(n - 1, -d, n);
        if (n < 3 && from - 1 < n && g[n].charAt(2) != g[n + 1].charAt(6)) turn(n + 1, -d, n);
        if (d == 1) g[n].insert(0, g[n].charAt(7)).setLength(8);
        else g[n].append(g[n].charAt(0)).deleteCharAt(0);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        for (int i = 0; i < 4; i++) g[i] = new StringBuilder(sc.next());
        for (int k = sc.nextInt(); k > 0; k--) {
            int n = sc.nextInt() - 1;
            turn(n, sc.nextInt(), n);
        }
        int score = 0;
        for (int i = 0; i < 4; i++) score += (g[i].charAt(0) - '0') << i;
        System.out.println(score);
    }
}
