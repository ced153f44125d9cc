import java.util.Scanner;

public class Main {
  static final String[] M = {"January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December"};
  static final String[] W = {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};

  static int[] advance(int d, int m, int y) {
    if (d == size(m, y)) {
      if (m == 12) return new int[] {1, 1, y + 1};
      return new int[] {1, m + 1, y};
    }
    return new int[] {d + 1, m, y};
  }

  static int sumMonths(int m, int y) {
    if (m != 1) return sumMonths(m - 1, y) + size(m - 1, y);
    return 0;
  }

  static int size(int m, int y) {
    switch (m) {
      case 2:
        if (hasExtraDay(y)) return 29;
        else return 28;
      case 4: case 6: case 9: case 11:
        return 30;
      default:
        return 31;
    }
  }

  static boolean hasExtraDay(int y) {
    if (y % 400 == 0) return true;
    if (y % 100 == 0) return false;
    return y % 4 == 0;
  }

  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    int ok = 0;
    int q = s.nextInt();
    for (int z = 0; z < q; z++) {
      int d = s.nextInt();
      int m = s.nextInt();
      int y = s.nextInt();
      boolean c1 = d >= 1 && d <= size(m, y);
      boolean c2 = m >= 1 && m <= 12;
      boolean c3 = y >= 1900;
      if (c1 && c2 && c3) {
        int[] res = advance(d, m, y);
        int nth = d + sumMonths(m, y);
        int acc = 0;
        for (int k = 1900; k < y; k++) acc = acc + sumMonths(13, k);
        int idx = (acc + nth - 1) % W.length;
        System.out.println("Date: " + d + " " + M[m - 1] + " " + y);
        System.out.println("Day of year: " + nth);
        System.out.println("Weekday: " + W[idx]);
        System.out.println("Next day: " + res[0] + "/" + res[1] + "/" + res[2]);
        ok = ok + 1;
      } else {
        System.out.println("Invalid date");
      }
    }
    s.close();
    System.out.println("Valid dates: " + ok + " of " + q);
  }
}
