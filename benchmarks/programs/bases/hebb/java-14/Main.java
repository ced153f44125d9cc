// HW5 - Hebb
import java.io.*;
import java.util.*;

public class Main {
	static void save(String name, String text) {
		FileWriter fw = new FileWriter(name);
		fw.write(text);
		fw.close();
	}

	static int[] take(Scanner in, int howMany) {
		int[] v = new int[howMany];
		for (int a = 0; a < howMany; a++) v[a] = in.nextInt() > 0 ? 1 : -1;
		return v;
	}

	static String list(int[] v) {
		String str = "";
		for (int a = 1; a <= v.length; a++) str += a + " " + v[a - 1] + "\n";
		return str;
	}

	public static void main(String[] args) throws IOException {
		Scanner tr = new Scanner(new File("training_data.txt"));
		Scanner tg = new Scanner(new File("target_data.txt"));
		Scanner te = new Scanner(new File("test_data.txt"));
		int p = tr.nextInt(), n = tr.nextInt() * tr.nextInt(), m = tg.nextInt();
		int[][] w = new int[n][m];
		Map<String, String> known = new HashMap<>();
		for (int k = 1; k <= p; k++) {
			int[] x = take(tr, n), t = take(tg, m);
			tr.next();
			save("s" + k + "i.txt", list(x));
			save("t" + k + "j.txt", list(t));
			known.put(Arrays.toString(t), "" + (char) (64 + k));
			for (int a = 0; a < n; a++) for (int b = 0; b < m; b++) w[a][b] += x[a] * t[b];
		}
		String str = "";
		for (int a = 0; a < n; a++) for (int b = 0; b < m; b++) str += (a + 1) + " " + (b + 1) + " " + w[a][b] + "\n";
		save("w.txt", str);
		int tests = te.nextInt();
		te.next(); te.next();
		str = "Output table\n";
		for (int k = 1; k <= tests; k++) {
			int[] x = take(te, n), y = new int[m];
			str += te.next();
			for (int b = 0; b < m; b++) {
				int net = 0;
				for (int a = 0; a < n; a++) net += x[a] * w[a][b];
				y[b] = net >= 0 ? 1 : -1;
				str += " " + y[b];
			}
			str += " " + known.getOrDefault(Arrays.toString(y), "*") + "\n";
		}
		save("y_out.txt", str);
	}
}
