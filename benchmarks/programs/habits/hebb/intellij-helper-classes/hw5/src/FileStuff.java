import java.io.*;
import java.util.*;

public class FileStuff {
    static List<int[]> read(String path, boolean pictures) throws IOException {
        Scanner sc = new Scanner(new File(path));
        int size = sc.nextInt();
        if (pictures) size = sc.nextInt() * sc.nextInt();
        List<int[]> all = new ArrayList<>();
        while (sc.hasNextInt()) {
            int[] v = new int[size];
            for (int i = 0; i < size; i++) v[i] = sc.nextInt() * 2 - 1;
            if (pictures) sc.nextInt();
            all.add(v);
        }
        return all;
    }

    static void vector(String name, String index, int[] v) throws IOException {
        String text = index + "   " + name + "\n--------\n";
        for (int i = 0; i < v.length; i++) text += (i + 1) + "   " + v[i] + "\n";
        write(name, text);
    }

    static void write(String name, String text) throws IOException {
        try (Writer out = new FileWriter("output\\" + name + ".txt")) { out.write(text); }
    }
}
