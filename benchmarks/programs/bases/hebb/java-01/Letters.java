// Homework: train a Hebb net and classify the test letters.
import java.io.*;
import java.nio.file.*;

public class Letters
{
    String[] tokens;
    int at;
    int samples, pixels, outputs, trials;
    int[][] input, target, weight, S_new, y;
    String[] y_out;

    void open(String file) throws IOException
    {
        tokens = Files.readString(Path.of(file)).trim().split("\\s+");
        at = 0;
    }

    int next()
    {
        return Integer.parseInt(tokens[at++]);
    }

    int[] row(int size)
    {
        int[] r = new int[size + 1];
        int q = 1;
        while (q <= size)
        {
            r[q] = next() == 0 ? -1 : 1;
            q++;
        }
        return r;
    }

    void read() throws IOException
    {
        open("training_data.txt");
        samples = next();
        pixels = next() * next();
        input = new int[samples + 1][];
        for (int a = 1; a <= samples; a++)
        {
            input[a] = row(pixels);
            at++;
        }

        open("target_data.txt");
        outputs = next();
        target = new int[samples + 1][];
        for (int a = 1; a <= samples; a++)
            target[a] = row(outputs);

        open("test_data.txt");
        trials = next();
        at += 2;
        S_new = new int[trials + 1][];
        for (int b = 1; b <= trials; b++)
        {
            S_new[b] = row(pixels);
            next();
        }
    }

    void learn()
    {
        weight = new int[pixels + 1][outputs + 1];
        for (int s = 1; s <= samples; s++)
            for (int u = 1; u <= pixels; u++)
                for (int v = 1; v <= outputs; v++)
                    weight[u][v] = weight[u][v] + input[s][u] * target[s][v];
    }

    void classify()
    {
        String[] names = {"*", "A", "B", "C", "D"};
        y = new int[trials + 1][outputs + 1];
        y_out = new String[trials + 1];
        for (int t = 1; t <= trials; t++)
        {
            for (int v = 1; v <= outputs; v++)
            {
                int total = 0;
                for (int u = 1; u <= pixels; u++)
                    total += S_new[t][u] * weight[u][v];
                if (total >= 0)
                    y[t][v] = 1;
                else
                    y[t][v] = -1;
            }
            int found = 0;
            for (int s = 1; s <= samples; s++)
            {
                int agree = 0;
                for (int v = 1; v <= outputs; v++)
                    if (y[t][v] == target[s][v])
                        agree++;
                if (agree == outputs)
                    found = s;
            }
            y_out[t] = names[found];
        }
    }

    void list(String file, int[] values) throws IOException
    {
        FileWriter f = new FileWriter(file);
        for (int q = 1; q < values.length; q++)
            f.write(q + " " + values[q] + "\n");
        f.close();
    }

    void write() throws IOException
    {
        for (int s = 1; s <= samples; s++)
        {
            list("s" + s + "i.txt", input[s]);
            list("t" + s + "j.txt", target[s]);
        }

        FileWriter wOut = new FileWriter("w.txt");
        for (int u = 1; u <= pixels; u++)
            for (int v = 1; v <= outputs; v++)
                wOut.write(u + " " + v + " " + weight[u][v] + "\n");
        wOut.close();

        FileWriter report = new FileWriter("y_out.txt");
        report.write("No.  Outputs  Name\n");
        for (int t = 1; t <= trials; t++)
        {
            String line = "" + t;
            for (int v = 1; v <= outputs; v++)
                line += "  " + y[t][v];
            report.write(line + "  " + y_out[t] + "\n");
        }
        report.close();
    }

    public static void main(String[] args) throws IOException
    {
        Letters net = new Letters();
        net.read();
        net.learn();
        net.classify();
        net.write();
    }
}
