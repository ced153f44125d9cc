// Problem statement: a Hebb network learns a few letters and then
// recognises test patterns that it has not seen before.

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.util.Arrays;

public class LetterNet
{
    static final String NAMES = "ABCD";

    // turns one line of 0s and 1s into bipolar numbers
    static int[] bipolar(String line)
    {
        String[] parts = line.trim().split("\\s+");
        int[] values = new int[parts.length];
        for (int a = 0; a < parts.length; a++)
            values[a] = parts[a].equals("1") ? 1 : -1;
        return values;
    }

    // reads a training or test file
    static int[][] readPatterns(String name) throws IOException
    {
        BufferedReader br = new BufferedReader(new FileReader(name));
        int count = Integer.parseInt(br.readLine().trim());
        String[] size = br.readLine().trim().split("\\s+");
        int rows = Integer.parseInt(size[0]);
        int cols = Integer.parseInt(size[1]);
        int[][] data = new int[count][rows * cols];
        for (int k = 0; k < count; k++)
        {
            for (int r = 0; r < rows; r++)
            {
                int[] row = bipolar(br.readLine());
                for (int c = 0; c < cols; c++)
                    data[k][r * cols + c] = row[c];
            }
            br.readLine();
        }
        br.close();
        return data;
    }

    static int[][] readTargets(int count) throws IOException
    {
        BufferedReader br = new BufferedReader(new FileReader("target_data.txt"));
        br.readLine();
        int[][] data = new int[count][];
        for (int k = 0; k < count; k++)
            data[k] = bipolar(br.readLine());
        br.close();
        return data;
    }

    static void saveVector(String name, int[] v) throws IOException
    {
        FileWriter fw = new FileWriter(name);
        for (int a = 0; a < v.length; a++)
            fw.write((a + 1) + " " + v[a] + "\n");
        fw.close();
    }

    // Hebb rule
    static int[][] train(int[][] s, int[][] t) throws IOException
    {
        int[][] w = new int[s[0].length][t[0].length];
        FileWriter fw = new FileWriter("w.txt");
        for (int i = 0; i < w.length; i++)
            for (int j = 0; j < w[i].length; j++)
            {
                for (int k = 0; k < s.length; k++)
                    w[i][j] = w[i][j] + s[k][i] * t[k][j];
                fw.write((i + 1) + " " + (j + 1) + " " + w[i][j] + "\n");
            }
        fw.close();
        return w;
    }

    static int[] recall(int[] x, int[][] w)
    {
        int[] y = new int[w[0].length];
        for (int j = 0; j < y.length; j++)
        {
            int net = 0;
            for (int i = 0; i < x.length; i++)
                net += x[i] * w[i][j];
            if (net >= 0)
                y[j] = 1;
            else
                y[j] = -1;
        }
        return y;
    }

    static String nameOf(int[] y, int[][] t)
    {
        for (int k = 0; k < t.length; k++)
        {
            if (Arrays.equals(y, t[k]))
                return NAMES.substring(k, k + 1);
        }
        return "*";
    }

    public static void main(String[] args) throws IOException
    {
        int[][] s = readPatterns("training_data.txt");
        int[][] t = readTargets(s.length);
        int[][] S_new = readPatterns("test_data.txt");
        for (int k = 0; k < s.length; k++)
        {
            saveVector("s" + (k + 1) + "i.txt", s[k]);
            saveVector("t" + (k + 1) + "j.txt", t[k]);
        }
        int[][] w = train(s, t);

        String[] y_out = new String[S_new.length];
        FileWriter report = new FileWriter("y_out.txt");
        report.write("No.\tOutputs\tName\n");
        for (int k = 0; k < S_new.length; k++)
        {
            int[] y = recall(S_new[k], w);
            y_out[k] = nameOf(y, t);
            report.write((k + 1) + "\t");
            for (int value : y)
                report.write(value + " ");
            report.write("\t" + y_out[k] + "\n");
        }
        report.close();
    }
}
