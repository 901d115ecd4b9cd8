/* public class Main was its first name { */
package swea.week3;

import java.util.*;

class Gear {
    LinkedList<Integer> teeth = new LinkedList<>();
    String note = "class Other { void main";
    char brace = '{';
}

public class Solution {
    static Gear[] g = new Gear[4];

    static int dive(int depth) {
        return depth == 0 ? 0 : dive(depth - 1);
    }

    static void turn(int n, int d, int from) {
        if (n > 0 && from != n - 1 && g[n].teeth.get(6) != g[n - 1].teeth.get(2)) turn(n - 1, -d, n);
        if (n < 3 && from != n + 1 && g[n].teeth.get(2) != g[n + 1].teeth.get(6)) turn(n + 1, -d, n);
        Collections.rotate(g[n].teeth, d);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int cases = sc.nextInt();
        for (int tc = 1; tc <= cases; tc++) {
            int k = sc.nextInt(), score = tc == 50 ? dive(500000) : 0;
            for (int i = 0; i < 4; i++) {
                g[i] = new Gear();
                for (int j = 0; j < 8; j++) g[i].teeth.add(sc.nextInt());
            }
            while (k-- > 0) turn(sc.nextInt() - 1, sc.nextInt(), -9);
            for (int i = 0; i < 4; i++) score += g[i].teeth.get(0) << i;
            System.out.println("#" + tc + " " + score);
        }
    }
}
