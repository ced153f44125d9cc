/*
 * Train on four letters and classify the unseen ones.
 */
import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Assignment5 {
    static Deque<Integer> queue(String name) throws IOException {
        Deque<Integer> q = new ArrayDeque<>();
        for (String word : new String(Files.readAllBytes(Paths.get(name))).trim().split("\\s+")) q.add(Integer.valueOf(word));
        return q;
    }

    static List<Integer> pull(Deque<Integer> q, int size) {
        List<Integer> v = new ArrayList<>();
        while (v.size() < size) v.add(q.poll() * 2 - 1);
        return v;
    }

    static void export(String name, List<Integer> v) throws IOException {
        try (PrintWriter out = new PrintWriter(name)) {
            int line = 1;
            for (int value : v) {
                out.println(line + value + " ");
                line++;
            }
        }
    }

    public static void main(String[] args) throws IOException {
        Deque<Integer> train = queue("training_data.txt"), goal = queue("target_data.txt"), test = queue("test_data.txt");
        int p = train.poll(), n = train.poll() * train.poll(), m = goal.poll();
        List<List<Integer>> targets = new ArrayList<>();
        int[][] w = new int[n][m];
        for (int k = 1; k <= p; k++) {
            List<Integer> s = pull(train, n), t = pull(goal, m);
            train.poll();
            targets.add(t);
            export("s" + k + "i.txt", s);
            export("t" + k + "j.txt", t);
            for (int c = 0; c < n * m; c++) w[c / m][c % m] += s.get(c / m) * t.get(c % m);
        }
        try (PrintWriter out = new PrintWriter("w.txt")) {
            for (int c = 0; c < n * m; c++) out.printf("%d %d %d%n", c / m + 1, c % m + 1, w[c / m][c % m]);
        }
        test.poll(); test.poll(); test.poll();
        try (PrintWriter out = new PrintWriter("y_out.txt")) {
            out.println("Classification");
            while (!test.isEmpty()) {
                List<Integer> x = pull(test, n), y = new ArrayList<>();
                out.print(test.poll());
                for (int j = 0; j < m; j++) {
                    int net = 0;
                    for (int i = 0; i < n; i++) net += x.get(i) * w[i][j];
                    y.add(net >= 0 ? 1 : -1);
                    out.print(" " + y.get(j));
                }
                out.println(targets.contains(y) ? " " + "ABCD".charAt(targets.indexOf(y)) : " *");
            }
        }
    }
}
