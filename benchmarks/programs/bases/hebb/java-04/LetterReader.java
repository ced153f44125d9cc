import java.io.*;
import java.nio.file.*;
import java.util.*;

// Trains on four letters, then classifies the test file.
public class LetterReader
{
    private String[] tokens;
    private int at;
    private int pixels, outputs;
    private List<int[]> samples, goals = new ArrayList<>();
    private int[][] weight;

    private void open(String file) throws IOException
    {
        tokens = Files.readString(Path.of(file)).trim().split("\\s+");
        at = 0;
    }

    private int next()
    {
        return Integer.parseInt(tokens[at++]);
    }

    private int[] nextVector(int size)
    {
        int[] v = new int[size];
        int q = 0;
        while (q < size)
        {
            v[q] = next() * 2 - 1;
            q++;
        }
        return v;
    }

    private List<int[]> grids(String file) throws IOException
    {
        open(file);
        int total = next();
        pixels = next() * next();
        List<int[]> found = new ArrayList<>();
        while (found.size() < total)
        {
            found.add(nextVector(pixels));
            next();
        }
        return found;
    }

    private void store(String file, CharSequence text) throws IOException
    {
        FileWriter writer = new FileWriter(file);
        writer.write(text.toString());
        writer.close();
    }

    private String listing(int[] v)
    {
        String text = "";
        for (int q = 1; q <= v.length; q++)
            text += q + " " + v[q - 1] + "\n";
        return text;
    }

    private void learn() throws IOException
    {
        samples = grids("training_data.txt");
        open("target_data.txt");
        outputs = next();
        weight = new int[outputs][pixels];
        for (int[] sample : samples)
        {
            int[] goal = nextVector(outputs);
            goals.add(goal);
            store("s" + goals.size() + "i.txt", listing(sample));
            store("t" + goals.size() + "j.txt", listing(goal));
            for (int o = 0; o < outputs; o++)
                for (int q = 0; q < pixels; q++)
                    weight[o][q] += goal[o] * sample[q];
        }
        StringBuilder sb = new StringBuilder();
        for (int q = 0; q < pixels; q++)
            for (int o = 0; o < outputs; o++)
                sb.append((q + 1) + " " + (o + 1) + " " + weight[o][q] + "\n");
        store("w.txt", sb);
    }

    private void classify() throws IOException
    {
        int[][] S_new = grids("test_data.txt").toArray(new int[0][]);
        String[] y_out = new String[S_new.length];
        StringBuilder report = new StringBuilder("Results\n");
        for (int k = 0; k < S_new.length; k++)
        {
            report.append(k + 1);
            int[] y = new int[outputs];
            for (int o = 0; o < outputs; o++)
            {
                int net = 0;
                for (int q = 0; q < pixels; q++)
                    net += weight[o][q] * S_new[k][q];
                y[o] = (net >= 0) ? 1 : -1;
                report.append(" " + y[o]);
            }
            if (Arrays.equals(y, goals.get(0))) y_out[k] = "A";
            else if (Arrays.equals(y, goals.get(1))) y_out[k] = "B";
            else if (Arrays.equals(y, goals.get(2))) y_out[k] = "C";
            else if (Arrays.equals(y, goals.get(3))) y_out[k] = "D";
            else y_out[k] = "*";
            report.append(" " + y_out[k] + "\n");
        }
        store("y_out.txt", report);
    }

    public static void main(String[] args) throws IOException
    {
        LetterReader reader = new LetterReader();
        reader.learn();
        reader.classify();
    }
}
