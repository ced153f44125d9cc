import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int passed = 0;
        Day[] list = new Day[n];
        for (int k = 0; k < n; k++) {
            int a = sc.nextInt();
            int b = sc.nextInt();
            int c = sc.nextInt();
            list[k] = new Day(a, b, c);
        }
        sc.close();
        for (Day item : list) {
            if (!item.exists()) {
                System.out.println("Invalid date");
            } else {
                passed += 1;
                item.report();
            }
        }
        System.out.println("Valid dates: " + passed + " of " + n);
    }
}

class Day {
    private int d, m, y;

    public Day(int a, int b, int c) {
        y = c;
        m = b;
        d = a;
    }

    public String toString() {
        return d + "/" + m + "/" + y;
    }

    public void report() {
        String[] wNames = {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};
        String[] mNames = {"January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"};
        int number = distance(y) + 1;
        int w = distance(1900) % 7;
        System.out.println("Date: " + d + " " + mNames[m - 1] + " " + y);
        System.out.println("Day of year: " + number);
        System.out.println("Weekday: " + wNames[w]);
        System.out.println("Next day: " + following());
    }

    public int distance(int base) {
        int moves = 0;
        for (Day p = new Day(1, 1, base); p.y != y || p.m != m || p.d != d; p = p.following()) {
            moves += 1;
        }
        return moves;
    }

    public Day following() {
        if (lastDay() > d) {
            return new Day(d + 1, m, y);
        }
        if (m >= 12) {
            return new Day(1, 1, y + 1);
        }
        return new Day(1, m + 1, y);
    }

    public boolean exists() {
        return y >= 1900 && m >= 1 && m <= 12 && d >= 1 && d <= lastDay();
    }

    private int lastDay() {
        boolean leap = y % 4 == 0 && (y % 100 != 0 || y % 400 == 0);
        if (m == 2 && leap) {
            return 29;
        }
        int[] sizes = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
        return sizes[m - 1];
    }
}
