// STATEMENT
import java.util.HashMap;
import java.util.Scanner;
import java.io.*;

public class Hebb
{
    static int calls = 0;

    // Print helper
    static void printColumn(PrintStream stream, String prefix, int[] column)
    {
        for (int g = 1; g < column.length; g++)
        {
            stream.println(prefix + g + " " + column[g]);
        }
    }

    static int[][] computeHebb(int[][] trainSet, int[][] targetSet) throws IOException
    {
        int[][] weightTable = new int[trainSet[1].length][targetSet[1].length];
        PrintStream stream = new PrintStream("w.txt");
        int e1 = 1;
        while (e1 < weightTable.length)
        {
            int q1 = 1;
            while (q1 < trainSet.length)
            {
                for (int f = 1; f < weightTable[e1].length; f++)
                {
                    weightTable[e1][f] = weightTable[e1][f] + targetSet[q1][f] * trainSet[q1][e1];
                }
                q1 += 1;
            }
            printColumn(stream, e1 + " ", weightTable[e1]);
            e1 += 1;
        }
        stream.close();
        int unused = weightTable.length * 2;
        return weightTable;
    }

    public static void main(String[] args) throws IOException
    {
        int[][] trainSet = parseFile("training_data.txt", -1);
        int[][] S_new = parseFile("test_data.txt", -1);
        int[][] targetSet = parseFile("target_data.txt", trainSet.length - 1);
        int q1 = 1;
        while (q1 < trainSet.length)
        {
            PrintStream streamS = new PrintStream("s" + q1 + "i.txt");
            PrintStream streamT = new PrintStream("t" + q1 + "j.txt");
            printColumn(streamS, "", trainSet[q1]);
            printColumn(streamT, "", targetSet[q1]);
            streamS.close();
            streamT.close();
            q1 += 1;
        }
        int[][] weightTable = computeHebb(trainSet, targetSet);
        int[][] netOut = forwardPass(S_new, weightTable, S_new.length - 1, weightTable.length - 1, weightTable[0].length - 1);
        writeSummary(netOut, targetSet);
    }

    // Name the patterns and store them
    static void writeSummary(int[][] netOut, int[][] targetSet) throws IOException
    {
        HashMap<String, String> alphabet = new HashMap<>();
        int q1 = targetSet.length - 1;
        while (q1 > 0)
        {
            alphabet.put(encode(targetSet[q1]), "" + (char) (q1 + 64));
            q1--;
        }
        PrintStream stream = new PrintStream("y_out.txt");
        String[] y_out = new String[netOut.length];
        stream.println("What each pattern looks like");
        for (int q = 1; q < netOut.length; q++)
        {
            String encoded = encode(netOut[q]);
            if (alphabet.containsKey(encoded))
            {
                y_out[q] = alphabet.get(encoded);
            }
            else
            {
                y_out[q] = "*";
            }
            stream.println(q + encoded + "   " + y_out[q]);
        }
        stream.close();
    }

    static int[][] parseFile(String location, int rowHint) throws IOException
    {
        Scanner parser = new Scanner(new FileInputStream(location));
        int rowCount = rowHint;
        int colCount = parser.nextInt();
        if (rowHint < 0)
        {
            rowCount = colCount;
            colCount = parser.nextInt() * parser.nextInt();
        }
        int[][] matrix = new int[rowCount + 1][colCount + 1];
        int g1 = 1;
        while (g1 <= rowCount)
        {
            int h1 = 1;
            while (h1 <= colCount)
            {
                int digit = parser.nextInt();
                matrix[g1][h1] = 2 * digit - 1;
                h1 += 1;
            }
            if (rowHint < 0)
            {
                parser.nextInt();
            }
            g1 += 1;
        }
        parser.close();
        return matrix;
    }

    static String encode(int[] entries)
    {
        calls += 1;
        String joined = "";
        for (int f = 1; f < entries.length; f++)
        {
            joined += String.format("%4d", entries[f]);
        }
        return joined;
    }

    static int[][] forwardPass(int[][] S_new, int[][] weightTable, int testCount, int inCount, int outCount)
    {
        int[][] netOut = new int[testCount + 1][outCount + 1];
        int q1 = 1;
        while (q1 <= testCount)
        {
            int f1 = 1;
            while (f1 <= outCount)
            {
                int y_in = 0;
                for (int e = 1; e <= inCount; e++)
                {
                    y_in += S_new[q1][e] * weightTable[e][f1];
                }
                netOut[q1][f1] = y_in >= 0 ? 1 : -1;
                f1 += 1;
            }
            q1 += 1;
        }
        return netOut;
    }
}
