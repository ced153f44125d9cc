import java.util.Scanner;

public class Main {
   public static void main(String[] args) {
      Scanner console = new Scanner(System.in);
      int size = console.nextInt();
      int[][] data = new int[size][3];
      for (int r = 0; r < size; r++) {
         for (int c = 0; c < 3; c++) {
            data[r][c] = console.nextInt();
         }
      }
      int[][] table = {{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31},
                       {31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}};
      String[] names1 = {"January", "February", "March", "April", "May", "June", "July",
                         "August", "September", "October", "November", "December"};
      String[] names2 = {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday",
                         "Saturday", "Sunday"};
      int right = size;
      String out = "";
      for (int r = 0; r < size; r++) {
         int[] x = data[r];
         int type = leap(x[2]);
         if (x[1] > 12 || x[1] <= 0 || x[0] <= 0 || x[0] > table[type][x[1] - 1] || x[2] < 1900) {
            out += "Invalid date\n";
            right--;
         } else {
            out += "Date: " + x[0] + " " + names1[x[1] - 1] + " " + x[2] + "\n";
            int pos = x[0];
            for (int k = x[1] - 2; k >= 0; k--) {
               pos += table[type][k];
            }
            out += "Day of year: " + pos + "\n";
            long big = pos - 1;
            for (int k = 1900; k < x[2]; k++) {
               big += 365 + leap(k);
            }
            out += "Weekday: " + names2[(int) (big % 7)] + "\n";
            if (pos == 365 + type) {
               x[0] = 1;
               x[1] = 1;
               x[2]++;
            } else if (x[0] == table[type][x[1] - 1]) {
               x[0] = 1;
               x[1]++;
            } else {
               x[0]++;
            }
            out += "Next day: " + x[0] + "/" + x[1] + "/" + x[2] + "\n";
         }
      }
      System.out.print(out);
      System.out.println("Valid dates: " + right + " of " + size);
   }

   //1 for leap year and 0 if not
   public static int leap(int y) {
      if (y % 4 != 0 || (y % 100 == 0 && y % 400 != 0)) {
         return 0;
      }
      return 1;
   }
}
