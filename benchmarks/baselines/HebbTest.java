import static org.junit.Assert.assertEquals;

import java.io.File;
import java.nio.file.*;
import java.util.*;
import org.junit.Test;

public class HebbTest {
    @Test(timeout = 3000)
    public void everyDataSet() throws Exception {
        for (File set : new File(System.getenv("EXPECTED")).listFiles()) {
            for (String name : List.of("training_data.txt", "target_data.txt", "test_data.txt")) {
                Files.copy(set.toPath().resolve(name), Paths.get(name), StandardCopyOption.REPLACE_EXISTING);
            }
            Hebb.main(new String[0]);
            assertEquals(rows(set.toPath().resolve("y_out.txt")), rows(Paths.get("y_out.txt")));
        }
    }

    static List<String> rows(Path file) throws Exception {
        List<String> rows = new ArrayList<>();
        for (String line : Files.readAllLines(file)) {
            if (line.contains("-1")) {
                rows.add(line.replaceAll("[^-0-9A-D*]", ""));
            }
        }
        return rows;
    }
}
