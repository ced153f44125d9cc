package edu.intro.hw5;

import java.io.*;
import java.util.Scanner;

public class Loader {
	static int[][] pictures(String name) throws IOException {
		Scanner sc = new Scanner(new File(name));
		int[][] a = new int[sc.nextInt()][sc.nextInt() * sc.nextInt()];
		for (int[] row : a) {
			for (int i = 0; i < row.length; i++)
				row[i] = sc.nextInt() == 1 ? 1 : -1;
			sc.nextInt(); // label under the picture
		}
		return a;
	}

	static int[][] targets(String name, int p) throws IOException {
		Scanner sc = new Scanner(new File(name));
		int[][] a = new int[p][sc.nextInt()];
		for (int[] row : a)
			for (int j = 0; j < row.length; j++)
				row[j] = sc.nextInt() == 1 ? 1 : -1;
		return a;
	}

	// just to see if reading works
	public static void main(String[] args) throws IOException {
		System.out.println(pictures("src/training_data.txt").length + " letters");
	}
}
