// Letter recognizer (Hebb rule). The user types which files to learn from and to test.
import java.io.*;
import java.util.*;

public class Recognizer {
  static Scanner keyboard = new Scanner(System.in);

  static Scanner ask(String what) {
    while (true) {
      System.out.print("Enter the name of the " + what + " file: ");
      try {
        return new Scanner(new File(keyboard.nextLine().trim()));
      } catch (FileNotFoundException e) {
        System.out.println("Can't find that, try again.");
      }
    }
  }

  static ArrayList<Integer> take(Scanner in, int howMany) {
    ArrayList<Integer> list = new ArrayList<>();
    while (list.size() < howMany) list.add(in.nextInt() == 0 ? -1 : 1);
    return list;
  }

  static void save(String name, ArrayList<Integer> list) throws IOException {
    try (FileWriter fw = new FileWriter(name)) {
      int line = 1;
      for (int v : list) fw.write(line++ + ", " + v + "\n");
    }
  }

  public static void main(String[] args) throws IOException {
    Scanner train = ask("training"), target = ask("target"), test = ask("test");
    int p = train.nextInt(), n = train.nextInt() * train.nextInt(), m = target.nextInt();
    int[][] w = new int[n][m];
    ArrayList<ArrayList<Integer>> known = new ArrayList<>();
    // learn one letter at a time
    for (int k = 1; k <= p; k++) {
      ArrayList<Integer> s = take(train, n), t = take(target, m);
      train.next();
      known.add(t);
      save("s" + k + "i.txt", s);
      save("t" + k + "j.txt", t);
      for (int c = 0; c < n * m; c++) w[c / m][c % m] += s.get(c / m) * t.get(c % m);
    }
    try (FileWriter fw = new FileWriter("w.txt")) {
      for (int c = 0; c < n * m; c++) fw.write((c / m + 1) + ", " + (c % m + 1) + ", " + w[c / m][c % m] + "\n");
    }
    // now the tests
    int count = test.nextInt();
    take(test, 2);
    try (FileWriter fw = new FileWriter("y_out.txt")) {
      fw.write("k, outputs, name\n");
      for (int k = 1; k <= count; k++) {
        ArrayList<Integer> x = take(test, n), y = new ArrayList<>();
        test.next();
        for (int j = 0; j < m; j++) {
          int dot = 0;
          for (int i = 0; i < n; i++) dot += x.get(i) * w[i][j];
          y.add(dot < 0 ? -1 : 1);
        }
        fw.write(k + ", " + y + ", " + (known.contains(y) ? (char) (65 + known.indexOf(y)) : '*') + "\n");
      }
    }
    System.out.println("Press Enter to quit");
    keyboard.nextLine();
  }
}
