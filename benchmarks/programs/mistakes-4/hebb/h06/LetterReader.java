import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

// Hebb letter reader. The files are handled as lists of lines.
public class LetterReader {
    private final List<int[]> shapes = new ArrayList<>();
    private final List<int[]> goals = new ArrayList<>();
    private int[][] weight; // weight[output][pixel]
    private int pixels;
    private int outputs;

    private static int[] numbers(String line) {
        String[] parts = line.trim().split("\\s+");
        int[] values = new int[parts.length];
        for (int a = 0; a < parts.length; a++) {
            values[a] = Integer.parseInt(parts[a]);
        }
        return values;
    }

    private void loadGrids(String file, List<int[]> into) throws IOException {
        List<String> lines = Files.readAllLines(Path.of(file));
        int howMany = numbers(lines.get(0))[0];
        int[] size = numbers(lines.get(1));
        pixels = size[0] * size[1];
        int at = 2;
        while (into.size() < howMany) {
            int[] grid = new int[pixels];
            int filled = 0;
            while (filled < pixels) {
                for (int bit : numbers(lines.get(at++))) {
                    grid[filled++] = bit + bit - 1;
                }
            }
            at++;
            into.add(grid);
        }
    }

    private void loadGoals() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("target_data.txt"));
        outputs = numbers(lines.get(0))[0];
        for (int row = 1; row <= shapes.size(); row++) {
            int[] goal = numbers(lines.get(row));
            for (int o = 0; o < outputs; o++) {
                if (goal[o] == 0) {
                    goal[o] = -1;
                }
            }
            goals.add(goal);
        }
    }

    private void learn(int[] shape, int[] goal) {
        for (int o = 0; o < outputs; o++) {
            for (int px = 0; px < pixels; px++) {
                weight[o][px] = weight[o][px] + goal[o] * shape[px];
            }
        }
    }

    private int activate(int o, int[] shape) {
        int total = 0;
        for (int px = 0; px < pixels; px++) {
            total += weight[o][px] * shape[px];
        }
        return total >= 0 ? 1 : -1;
    }

    private String nameOf(int[] answer) {
        String name = "*";
        for (int g = 0; g < goals.size(); g++) {
            int agree = 0;
            for (int o = 0; o < outputs; o++) {
                if (answer[o] == goals.get(g)[o]) {
                    agree++;
                }
            }
            if (agree == outputs) {
                name = "ABCD".substring(g, g + 1);
            }
        }
        return name;
    }

    private static void dump(String file, int[] values) throws IOException {
        List<String> text = new ArrayList<>();
        for (int v : values) {
            text.add(String.format("%3d %3d", text.size() + 1, v));
        }
        Files.write(Path.of(file), text);
    }

    private void go() throws IOException {
        loadGrids("training_data.txt", shapes);
        loadGoals();
        weight = new int[outputs][pixels];
        for (int g = 0; g < shapes.size(); g++) {
            dump("s" + (g + 1) + "i.txt", shapes.get(g));
            dump("t" + (g + 1) + "j.txt", shapes.get(g));
            learn(shapes.get(g), goals.get(g));
        }

        List<String> table = new ArrayList<>();
        for (int px = 0; px < pixels; px++) {
            for (int o = 0; o < outputs; o++) {
                table.add(String.format("%3d %3d %3d", px + 1, o + 1, weight[o][px]));
            }
        }
        Files.write(Path.of("w.txt"), table);

        List<int[]> unknown = new ArrayList<>();
        loadGrids("test_data.txt", unknown);
        List<String> report = new ArrayList<>();
        report.add("No.  Outputs  Name");
        int number = 1;
        for (int[] shape : unknown) {
            int[] answer = new int[outputs];
            StringBuilder line = new StringBuilder(String.format("%2d", number));
            for (int o = 0; o < outputs; o++) {
                answer[o] = activate(o, shape);
                line.append(String.format(" %3d", answer[o]));
            }
            report.add(line + "  " + nameOf(answer));
            number++;
        }
        Files.write(Path.of("y_out.txt"), report);
    }

    public static void main(String[] args) throws IOException {
        new LetterReader().go();
    }
}
