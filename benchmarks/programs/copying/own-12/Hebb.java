// STATEMENT
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Scanner;

public class Hebb
{
    static PrintWriter create(String name) throws IOException
    {
        System.out.println("Writing " + name);
        return new PrintWriter(new FileOutputStream(name + ".txt"));
    }

    public static void main(String[] args) throws IOException
    {
        Scanner data = new Scanner(new FileReader("training_data.txt"));
        Scanner goals = new Scanner(new FileReader("target_data.txt"));
        final int letters = data.nextInt();
        final int height = data.nextInt();
        final int width = data.nextInt();
        final int m = goals.nextInt();
        final int n = height * width;
        int[][] w = new int[n + 1][m + 1];
        int[][] target = new int[letters + 1][m + 1];

        // The weights can be updated while reading, so pixels are not stored
        for (int letter = 1; letter <= letters; ++letter)
        {
            PrintWriter tj = create("t" + letter + "j");
            for (int out = 1; out <= m; ++out)
            {
                target[letter][out] = -1 + 2 * goals.nextInt();
                tj.printf("%d\t%d%n", out, target[letter][out]);
            }
            tj.close();
            PrintWriter si = create("s" + letter + "i");
            for (int pix = 1; pix <= n; ++pix)
            {
                int x = -1 + 2 * data.nextInt();
                si.printf("%d\t%d%n", pix, x);
                for (int out = 1; out <= m; ++out)
                    w[pix][out] += x * target[letter][out];
            }
            si.close();
            data.next();
        }

        PrintWriter wij = create("w");
        for (int pix = 1; pix <= n; ++pix)
            for (int out = 1; out <= m; ++out)
                wij.printf("%d\t%d\t%d%n", pix, out, w[pix][out]);
        wij.close();

        // Now the unknown letters
        data = new Scanner(new FileReader("test_data.txt"));
        final int tests = data.nextInt();
        int[][] S_new = new int[tests + 1][data.nextInt() * data.nextInt() + 1];
        for (int pat = 1; pat <= tests; ++pat, data.next())
            for (int pix = 1; pix <= n; ++pix)
                S_new[pat][pix] = -1 + 2 * data.nextInt();

        int[][] y = new int[tests + 1][m + 1];
        for (int pat = 1; pat <= tests; pat++)
        {
            for (int out = 1; out <= m; out++)
            {
                int sum = 0;
                for (int pix = 1; pix <= n; pix++)
                {
                    sum += S_new[pat][pix] * w[pix][out];
                }
                y[pat][out] = sum >= 0 ? 1 : -1;
            }
        }

        // Cross off each letter that disagrees with an output
        String[] y_out = new String[tests + 1];
        PrintWriter answers = create("y_out");
        answers.printf("Pattern\tOutputs\tName%n");
        for (int pat = 1; pat <= tests; ++pat)
        {
            boolean[] ruledOut = new boolean[letters + 1];
            answers.print(pat);
            for (int out = 1; out <= m; ++out)
            {
                answers.printf("\t%d", y[pat][out]);
                for (int letter = 1; letter <= letters; ++letter)
                    ruledOut[letter] |= target[letter][out] != y[pat][out];
            }
            y_out[pat] = "*";
            for (int letter = letters; letter >= 1; --letter)
                if (!ruledOut[letter])
                    y_out[pat] = String.format("%c", 64 + letter);
            answers.printf("\t%s%n", y_out[pat]);
        }
        answers.close();
    }
}
