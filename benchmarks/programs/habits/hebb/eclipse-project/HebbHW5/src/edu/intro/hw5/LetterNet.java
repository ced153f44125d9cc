package edu.intro.hw5;

import java.io.*;
import java.util.Scanner;

/**
 * Homework 5. Teach a Hebb net four letters, then have it guess
 * the letter for every picture in the test file.
 */
public class LetterNet {

	public static void main(String[] args) throws IOException {
		// TODO Auto-generated method stub
		int[][] s = Loader.pictures("src/training_data.txt");
		int[][] t = Loader.targets("src/target_data.txt", s.length);
		int[][] S_new = Loader.pictures("src/test_data.txt");
		int n = s[0].length, m = t[0].length;

		for (int k = 0; k < s.length; k++) {
			dump("s" + (k + 1) + "i.txt", s[k]);
			dump("t" + (k + 1) + "j.txt", t[k]);
		}

		// learning
		int[][] w = new int[n][m];
		PrintWriter pw = new PrintWriter("w.txt");
		pw.println("i\tj\tw[i][j]");
		for (int i = 0; i < n; i++)
			for (int j = 0; j < m; j++) {
				for (int k = 0; k < s.length; k++)
					w[i][j] += s[k][i] * t[k][j];
				pw.println((i + 1) + "\t" + (j + 1) + "\t" + w[i][j]);
			}
		pw.close();

		// guessing
		String[] y_out = new String[S_new.length];
		pw = new PrintWriter("y_out.txt");
		pw.println("Pattern\tOutputs\tLetter");
		for (int k = 0; k < S_new.length; k++) {
			int[] y = new int[m];
			pw.print(k + 1);
			for (int j = 0; j < m; j++) {
				int total = 0;
				for (int i = 0; i < n; i++)
					total += w[i][j] * S_new[k][i];
				y[j] = total < 0 ? -1 : 1;
				pw.print("\t" + y[j]);
			}
			y_out[k] = "*";
			for (int r = 0; r < t.length; r++)
				if (java.util.Arrays.equals(y, t[r]))
					y_out[k] = "" + (char) ('A' + r);
			pw.println("\t" + y_out[k]);
		}
		pw.close();
	}

	static void dump(String name, int[] v) throws IOException {
		PrintWriter pw = new PrintWriter(name);
		for (int i = 0; i < v.length; i++)
			pw.println((i + 1) + "\t" + v[i]);
		pw.close();
	}
}
