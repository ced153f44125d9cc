import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int count = 0;
        for (int i = 0; i < n; i++) {
            int d = in.nextInt(), m = in.nextInt(), y = in.nextInt();
            if (check(d, m, y)) {
                System.out.println("Date: " + d + " " + getMonth(m) + " " + y);
                System.out.println("Day of year: " + getNumber(d, m, y));
                System.out.println("Weekday: " + getWeekday(d, m, y));
                System.out.println("Next day: " + getNext(d, m, y));
                count++;
            } else {
                System.out.println("Invalid date");
            }
        }
        System.out.println("Valid dates: " + count + " of " + n);
    }

    private static boolean check(int d, int m, int y) {
        if (y < 1900) return false;
        if (m < 1 || m > 12) return false;
        if (d < 1 || d > 31) return false;
        if (d == 31 && (m == 4 || m == 6 || m == 9 || m == 11)) return false;
        if (m == 2 && d > 29) return false;
        if (m == 2 && d == 29) return y % 4 == 0 && y % 100 != 0 || y % 400 == 0;
        return true;
    }

    private static String getMonth(int m) {
        String[] a = {"January", "February", "March", "April", "May", "June",
                      "July", "August", "September", "October", "November", "December"};
        return a[m - 1];
    }

    private static int getNumber(int d, int m, int y) {
        int res = d;
        for (int i = 1; i < m; i++)
            for (int j = 1; j <= 31; j++)
                if (check(j, i, y)) res++;
        return res;
    }

    private static String getWeekday(int d, int m, int y) {
        int sum = getNumber(d, m, y);
        while (y > 1900) {
            y--;
            sum += getNumber(31, 12, y);
        }
        switch (sum % 7) {
            case 1: return "Monday";
            case 2: return "Tuesday";
            case 3: return "Wednesday";
            case 4: return "Thursday";
            case 5: return "Friday";
            case 6: return "Saturday";
            default: return "Sunday";
        }
    }

    private static String getNext(int d, int m, int y) {
        if (check(d + 1, m, y)) return (d + 1) + "/" + m + "/" + y;
        if (check(1, m + 1, y)) return "1/" + (m + 1) + "/" + y;
        return "1/1/" + (y + 1);
    }
}
