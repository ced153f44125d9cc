// STATEMENT
import java.io.*;
import java.util.*;

public class Hebb {
  static final String FILE_A = "training_data.txt";
  static final String FILE_B = "target_data.txt";
  static final String FILE_C = "test_data.txt";

  static String asString(int[] vec) {
    String acc = "";
    int dst1 = 1;
    while (dst1 < vec.length) {
      acc = acc + String.format("%4d", vec[dst1]);
      dst1++;
    }
    return acc;
  }

  static void wrapUp(int[][] guess, int[][] outs) throws IOException {
    HashMap<String, String> dict = new HashMap<>();
    for (int pat = outs.length - 1; pat > 0; pat--) {
      dict.put(asString(outs[pat]), "" + (char) (pat + 64));
    }
    String[] y_out = new String[guess.length];
    PrintStream ps = new PrintStream("y_out.txt");
    ps.println("Classification");
    int pat1 = 1;
    while (pat1 < guess.length) {
      String code = asString(guess[pat1]);
      y_out[pat1] = dict.containsKey(code) ? dict.get(code) : "*";
      ps.println(pat1 + code + "   " + y_out[pat1]);
      pat1++;
    }
    ps.close();
  }

  static int[][] think(int[][] S_new, int[][] mem, int cases, int dim, int wide) {
    int[][] guess = new int[cases + 1][wide + 1];
    for (int pat = 1; pat <= cases; pat++) {
      int dst1 = 1;
      while (dst1 <= wide) {
        int act = 0;
        for (int src = 1; src <= dim; src++) {
          act += S_new[pat][src] * mem[src][dst1];
        }
        guess[pat][dst1] = act >= 0 ? 1 : -1;
        dst1++;
      }
    }
    return guess;
  }

  static void listOut(PrintStream ps, String lead, int[] nums) {
    int rr1 = 1;
    while (rr1 < nums.length) {
      ps.println(lead + rr1 + " " + nums[rr1]);
      rr1++;
    }
  }

  // learning happens here
  static int[][] study(int[][] ins, int[][] outs) throws IOException {
    int[][] mem = new int[ins[1].length][outs[1].length];
    PrintStream ps = new PrintStream("w.txt");
    for (int src = 1; src < mem.length; src++) {
      int pat1 = 1;
      while (pat1 < ins.length) {
        for (int dst = 1; dst < mem[src].length; dst++) {
          mem[src][dst] += ins[pat1][src] * outs[pat1][dst];
        }
        pat1++;
      }
      listOut(ps, src + " ", mem[src]);
    }
    ps.close();
    return mem;
  }

  // file input
  static int[][] importData(String fn, int given) throws IOException {
    Scanner scn = new Scanner(new FileInputStream(fn));
    int nc = scn.nextInt();
    int checks = 0;
    int nr = given;
    if (given < 0) {
      nr = nc;
      nc = scn.nextInt() * scn.nextInt();
    }
    int[][] tbl = new int[nr + 1][nc + 1];
    int rr1 = 1;
    while (rr1 <= nr) {
      for (int cc = 1; cc <= nc; cc++) {
        int val = scn.nextInt();
        checks++;
        tbl[rr1][cc] = val + val - 1;
      }
      if (given < 0) {
        scn.nextInt();
      }
      rr1++;
    }
    scn.close();
    return tbl;
  }

  public static void main(String[] args) throws IOException {
    int[][] ins = importData(FILE_A, -1);
    int[][] outs = importData(FILE_B, ins.length - 1);
    int[][] S_new = importData(FILE_C, -1);
    int pat1 = 1;
    while (pat1 < ins.length) {
      PrintStream o1 = new PrintStream("s" + pat1 + "i.txt");
      PrintStream o2 = new PrintStream("t" + pat1 + "j.txt");
      listOut(o1, "", ins[pat1]);
      listOut(o2, "", outs[pat1]);
      o1.close();
      o2.close();
      pat1++;
    }
    int[][] mem = study(ins, outs);
    int[][] guess = think(S_new, mem, S_new.length - 1, mem.length - 1, mem[0].length - 1);
    boolean ok = true;
    wrapUp(guess, outs);
    System.out.println("Done");
  }
}
