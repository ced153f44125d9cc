import java.util.Scanner;

// Program that prints facts about dates
public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int no = 0;
        int yes = 0;
        int latest = 0;
        int n = scan.nextInt();
        while (n > yes + no) {
            int d = scan.nextInt();
            int m = scan.nextInt();
            int y = scan.nextInt();
            if (y > latest) latest = y;
            int[] months = monthTable(y);
            if (1 > m || 12 < m || 1900 > y) {
                no += 1;
                System.out.println("Invalid date");
            } else if (1 > d || months[m - 1] < d) {
                no += 1;
                System.out.println("Invalid date");
            } else {
                yes += 1;
                int sum = 0;
                for (int k = 0; k < m - 1; k += 1) {
                    sum = sum + months[k];
                }
                sum = sum + d;
                showDate(y, m, d);
                System.out.println("Day of year: " + sum);
                showDay(y, sum);
                System.out.print("Next day: ");
                if (d >= months[m - 1]) {
                    if (m != 12) {
                        System.out.println(1 + "/" + (m + 1) + "/" + y);
                    } else {
                        System.out.println(1 + "/" + 1 + "/" + (y + 1));
                    }
                } else {
                    System.out.println((d + 1) + "/" + m + "/" + y);
                }
            }
        }
        System.out.println("Valid dates: " + yes + " of " + n);
    }

    static void showDay(int y, int sum) {
        int bonus = 0;
        int k = 1904;
        while (k < y) {
            if (isLeap(k)) bonus += 1;
            k = k + 4;
        }
        String[] labels = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
        System.out.println("Weekday: " + labels[(sum + bonus + (y - 1900) * 365) % 7]);
    }

    static void showDate(int y, int m, int d) {
        String[] labels = {"January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"};
        System.out.println("Date: " + d + " " + labels[m - 1] + " " + y);
    }

    static int[] monthTable(int y) {
        int[] t = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
        if (isLeap(y)) t[1] += 1;
        return t;
    }

    static boolean isLeap(int y) {
        boolean flag = false;
        if (0 == y % 4) {
            flag = true;
            if (y % 400 != 0 && y % 100 == 0) flag = false;
        }
        return flag;
    }
}
