// STATEMENT
import java.io.FileWriter;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Scanner;

public class Hebb {

	// Put the whole file in a list so I can index into it
	public static ArrayList<Integer> readAll(String name) throws IOException {
		ArrayList<Integer> list = new ArrayList<Integer>();
		Scanner scan = new Scanner(new File(name));
		while (scan.hasNextInt()) {
			list.add(scan.nextInt());
		}
		scan.close();
		return list;
	}

	public static void writeFile(String name, String text) throws IOException {
		FileWriter fw = new FileWriter(name);
		fw.write(text);
		fw.close();
	}

	public static int bipolar(int bit) {
		if (bit == 0) {
			return -1;
		}
		return 1;
	}

	public static void main(String[] args) throws IOException {
		ArrayList<Integer> train = readAll("training_data.txt");
		ArrayList<Integer> target = readAll("target_data.txt");
		ArrayList<Integer> test = readAll("test_data.txt");
		int p = train.get(0);
		int n = train.get(1) * train.get(2);
		int m = target.get(0);
		int p_test = test.get(0);
		int[][] w = new int[n + 1][m + 1];
		int[][] y = new int[p_test + 1][m + 1];
		int[][] S_new = new int[p_test + 1][n + 1];
		String[] y_out = new String[p_test + 1];
		ArrayList<String> codes = new ArrayList<String>();

		// Training
		for (int k = 0; k < p; k++) {
			String sText = "";
			String tText = "";
			String code = "";
			for (int j = 1; j <= m; j++) {
				int t = bipolar(target.get(k * m + j));
				tText += j + " " + t + "\n";
				code += t + " ";
				for (int i = 1; i <= n; i++) {
					int x = bipolar(train.get(2 + k * (n + 1) + i));
					w[i][j] += x * t;
					if (j == 1) {
						sText += i + " " + x + "\n";
					}
				}
			}
			codes.add(code);
			writeFile("s" + (k + 1) + "i.txt", sText);
			writeFile("t" + (k + 1) + "j.txt", tText);
		}
		String wText = "";
		for (int i = 1; i <= n; i++) {
			for (int j = 1; j <= m; j++) {
				wText += i + " " + j + " " + w[i][j] + "\n";
			}
			// pixel i of every test pattern
			for (int k = 1; k <= p_test; k++) {
				S_new[k][i] = bipolar(test.get(2 + (k - 1) * (n + 1) + i));
			}
		}
		writeFile("w.txt", wText);

		// Loop from the handout
		for (int k = 1; k <= p_test; k++) {
		    for (int j = 1; j <= m; j++) {
		        int net = 0;
		        for (int i = 1; i <= n; i++) {
		            net += S_new[k][i] * w[i][j];
		        }
		        y[k][j] = net >= 0 ? 1 : -1;
		    }
		}

		String yText = "Number, outputs and name\n";
		for (int k = 1; k <= p_test; k++) {
			String code = "";
			for (int j = 1; j <= m; j++) {
				code += y[k][j] + " ";
			}
			if (codes.contains(code)) {
				y_out[k] = String.valueOf((char) (codes.indexOf(code) + 65));
			} else {
				y_out[k] = "*";
			}
			yText += k + "   " + code + "  " + y_out[k] + "\n";
		}
		writeFile("y_out.txt", yText);
	}
}
