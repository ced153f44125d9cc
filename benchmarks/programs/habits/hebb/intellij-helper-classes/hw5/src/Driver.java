// Assignment: build a Hebb network for letters and report what it sees in the tests.
import java.io.IOException;
import java.util.List;

public class Driver {
    public static void main(String[] args) {
        try {
            List<int[]> s = FileStuff.read("input\\training_data.txt", true);
            List<int[]> t = FileStuff.read("input\\target_data.txt", false);
            Brain brain = new Brain(s, t);
            for (int k = 1; k <= s.size(); k++) {
                FileStuff.vector("s" + k + "i", "i", s.get(k - 1));
                FileStuff.vector("t" + k + "j", "j", t.get(k - 1));
            }
            FileStuff.write("w", brain.toString());
            String report = "Test patterns\n";
            int k = 0;
            for (int[] x : FileStuff.read("input\\test_data.txt", true))
                report += "Pattern " + ++k + ": " + brain.think(x) + "\n";
            FileStuff.write("y_out", report);
        } catch (IOException e) {
            e.printStackTrace();
        }
    }
}
