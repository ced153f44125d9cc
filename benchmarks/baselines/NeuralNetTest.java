import static org.junit.Assert.assertArrayEquals;

import java.nio.file.*;
import java.util.*;
import org.junit.Test;

public class NeuralNetTest {
    @Test(timeout = 3000)
    public void everyCall() throws Exception {
        List<String> rows = Files.readAllLines(Paths.get(System.getenv("EXPECTED"), "answers.csv"));
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split(",");
            int[] answer = new NeuralNet().testTraining(bits(cells[0]), bits(cells[1]), bits(cells[2]));
            assertArrayEquals(row, bits(cells[3]), answer);
        }
    }

    static int[] bits(String text) {
        return new int[] {text.charAt(0) - '0', text.charAt(2) - '0', text.charAt(4) - '0', text.charAt(6) - '0'};
    }
}
