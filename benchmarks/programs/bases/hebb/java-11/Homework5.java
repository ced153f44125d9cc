/* Recognise letters with a Hebb network. */
import java.io.*;
import java.util.*;

public class Homework5
{
    static int[][] readRows(Scanner in, int count, int size, boolean numbered)
    {
        int[][] rows = new int[count][size];
        for (int[] row : rows)
        {
            for (int i = 0; i < size; i++) row[i] = in.nextInt() == 1 ? 1 : -1;
            if (numbered) in.next();
        }
        return rows;
    }

    static int[][] readPatterns(String file) throws IOException
    {
        Scanner in = new Scanner(new File(file));
        return readRows(in, in.nextInt(), in.nextInt() * in.nextInt(), true);
    }

    static void writeVector(String file, int[] v) throws IOException
    {
        BufferedWriter bw = new BufferedWriter(new FileWriter(file));
        for (int i = 0; i < v.length; i++) bw.write((i + 1) + "\t" + v[i] + "\n");
        bw.close();
    }

    public static void main(String[] args) throws IOException
    {
        int[][] s = readPatterns("training_data.txt"), S_new = readPatterns("test_data.txt");
        Scanner in = new Scanner(new File("target_data.txt"));
        int m = in.nextInt(), n = s[0].length;
        int[][] t = readRows(in, s.length, m, false), w = new int[n][m];
        for (int k = 0; k < s.length; k++)
        {
            writeVector("s" + (k + 1) + "i.txt", s[k]);
            writeVector("t" + (k + 1) + "j.txt", t[k]);
            for (int i = 0; i < n; i++)
                for (int j = 0; j < m; j++) w[i][j] += s[k][i] * t[k][j];
        }
        BufferedWriter weightFile = new BufferedWriter(new FileWriter("w.txt"));
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) weightFile.write((i + 1) + "\t" + (j + 1) + "\t" + w[i][j] + "\n");
        weightFile.close();

        BufferedWriter report = new BufferedWriter(new FileWriter("y_out.txt"));
        report.write("Pattern\tOutputs\tLetter\n");
        for (int k = 0; k < S_new.length; k++)
        {
            int[] y = new int[m];
            report.write("" + (k + 1));
            for (int j = 0; j < m; j++)
            {
                int sum = 0;
                for (int i = 0; i < n; i++) sum += S_new[k][i] * w[i][j];
                y[j] = sum < 0 ? -1 : 1;
                report.write("\t" + y[j]);
            }
            char letter = '*';
            for (int c = 0; c < t.length; c++) if (Arrays.equals(y, t[c])) letter = (char) ('A' + c);
            report.write("\t" + letter + "\n");
        }
    }
}
