// Letter recogniser using the Hebb rule
import java.io.*;
import java.util.*;

public class Letters {
  static ArrayList<Integer> take(Scanner file, int howMany) {
    ArrayList<Integer> list = new ArrayList<>();
    while (list.size() < howMany) {
      if (file.next().equals("1")) list.add(1);
      else list.add(-1);
    }
    return list;
  }

  static void dump(String name, ArrayList<Integer> list) throws Exception {
    PrintStream ps = new PrintStream(name);
    int line = 1;
    for (int value : list) {
      ps.println(line + "\t" + value);
      line++;
    }
    ps.close();
  }

  public static void main(String[] args) throws Exception {
    Scanner train = new Scanner(new File("training_data.txt"));
    Scanner goal = new Scanner(new File("target_data.txt"));
    Scanner test = new Scanner(new File("test_data.txt"));
    int p = train.nextInt();
    int pixels = train.nextInt() * train.nextInt();
    int outputs = goal.nextInt();
    int[][] w = new int[pixels][outputs];
    ArrayList<ArrayList<Integer>> targets = new ArrayList<>();
    for (int num = 1; num <= p; num++) {
      ArrayList<Integer> picture = take(train, pixels);
      train.next();
      ArrayList<Integer> target = take(goal, outputs);
      targets.add(target);
      dump("s" + num + "i.txt", picture);
      dump("t" + num + "j.txt", target);
      for (int a = 0; a < pixels; a++) {
        for (int b = 0; b < outputs; b++) {
          w[a][b] += picture.get(a) * target.get(b);
        }
      }
    }
    PrintStream weightFile = new PrintStream("w.txt");
    for (int a = 0; a < pixels; a++) {
      for (int b = 0; b < outputs; b++) {
        weightFile.println((a + 1) + "\t" + (b + 1) + "\t" + w[a][b]);
      }
    }
    weightFile.close();
    int tests = test.nextInt();
    test.next();
    test.next();
    PrintStream results = new PrintStream("y_out.txt");
    results.println("No.\tOutputs\tLetter");
    for (int num = 1; num <= tests; num++) {
      ArrayList<Integer> S_new = take(test, pixels);
      test.next();
      ArrayList<Integer> y = new ArrayList<>();
      String row = num + "\t";
      for (int b = 0; b < outputs; b++) {
        int sum = 0;
        for (int a = 0; a < pixels; a++) {
          sum += S_new.get(a) * w[a][b];
        }
        if (sum < 0) y.add(-1);
        else y.add(1);
        row += y.get(b) + "\t";
      }
      String y_out;
      switch (targets.indexOf(y)) {
        case 0: y_out = "A"; break;
        case 1: y_out = "B"; break;
        case 2: y_out = "C"; break;
        case 3: y_out = "D"; break;
        default: y_out = "*";
      }
      results.println(row + y_out);
    }
    results.close();
  }
}
