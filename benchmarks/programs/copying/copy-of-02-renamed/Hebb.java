// STATEMENT
import java.io.File;
import java.io.FileNotFoundException;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Scanner;

public class Hebb
{
	static int numPixels;
	static int numOutputs;

	// Gets a set of pictures from disk
	static int[][] getPictures(String path) throws FileNotFoundException
	{
		Scanner sc = new Scanner(new File(path));
		int howMany = sc.nextInt();
		numPixels = sc.nextInt() * sc.nextInt();
		int[][] pics = new int[howMany + 1][numPixels + 1];
		for(int a = 1; a <= howMany; a++)
		{
			scanLine(sc, pics[a]);
			sc.next(); // not needed
		}
		sc.close();
		return pics;
	}

	// Zeros are stored as minus one
	static void scanLine(Scanner sc, int[] vec)
	{
		for(int b = 1; b < vec.length; b++)
		{
			if(sc.nextInt() == 1)
			{
				vec[b] = 1;
			}
			else
			{
				vec[b] = -1;
			}
		}
	}

	static void dumpVector(int[] vec, String path) throws FileNotFoundException
	{
		PrintWriter pw = new PrintWriter(path);
		for(int b = 1; b < vec.length; b++)
		{
			pw.println(b + "\t" + vec[b]);
		}
		pw.close();
	}

	public static void main(String[] args) throws FileNotFoundException
	{
		int[][] examples = getPictures("training_data.txt");
		int[][] S_new = getPictures("test_data.txt");
		int numTests = S_new.length - 1;
		Scanner goalScanner = new Scanner(new File("target_data.txt"));
		numOutputs = goalScanner.nextInt();
		int[][] goals = new int[examples.length][numOutputs + 1];
		int[][] wt = new int[numPixels + 1][numOutputs + 1];

		// Hebbian learning
		for(int a = 1; a < examples.length; a++)
		{
			scanLine(goalScanner, goals[a]);
			dumpVector(examples[a], "s" + a + "i.txt");
			dumpVector(goals[a], "t" + a + "j.txt");
			for(int b = 1; b <= numPixels; b++)
			{
				for(int c = 1; c <= numOutputs; c++)
				{
					wt[b][c] += examples[a][b] * goals[a][c];
				}
			}
		}
		goalScanner.close();

		int[][] response = new int[numTests + 1][numOutputs + 1];
		for(int a = 1; a <= numTests; a++)
		{
			for(int c = 1; c <= numOutputs; c++)
			{
				int total = 0;
				for(int b = 1; b <= numPixels; b++)
				{
					total += S_new[a][b] * wt[b][c];
				}
				response[a][c] = total >= 0 ? 1 : -1;
			}
		}

		// Work out the names
		String[] y_out = new String[numTests + 1];
		Arrays.fill(y_out, "*");
		for(int g = goals.length - 1; g >= 1; g--)
		{
			for(int a = 1; a <= numTests; a++)
			{
				if(Arrays.equals(response[a], goals[g]))
				{
					y_out[a] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ".substring(g - 1, g);
				}
			}
		}

		PrintWriter wtFile = new PrintWriter("w.txt");
		for(int b = 1; b <= numPixels; b++)
		{
			for(int c = 1; c <= numOutputs; c++)
			{
				wtFile.println(b + "\t" + c + "\t" + wt[b][c]);
			}
		}
		wtFile.close();

		PrintWriter ansFile = new PrintWriter("y_out.txt");
		ansFile.println("Final answers");
		for(int a = 1; a <= numTests; a++)
		{
			String str = a + "\t";
			for(int c = 1; c <= numOutputs; c++)
			{
				str += response[a][c] + "\t";
			}
			ansFile.println(str + y_out[a]);
		}
		ansFile.close();
	}
}
