import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        try (PrintWriter out = new PrintWriter("y_out.txt")) {
            out.println("k outputs name");
            for (int k = 0; k < 16; k++) {
                out.print(k + 1);
                for (int j = 0; j < 11; j++) out.print(j == k % 4 ? " 1" : " -1");
                out.println(" " + "ABCD".charAt(k % 4));
            }
        }
    }
}
