import java.util.Scanner;

public class Main {
    static int[] len = {0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    static String[] wName = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
    static String[] mName = {"", "January", "February", "March", "April", "May", "June",
            "July", "August", "September", "October", "November", "December"};

    static boolean leap(int y) {
        return y % 400 == 0 || (y % 4 == 0 && y % 100 != 0);
    }

    static boolean verify(int d, int m, int y) {
        boolean ok = true;
        if (y < 1900)
            ok = false;
        if (m < 1 || m > 12)
            ok = false;
        else if (d < 1 || d > len[m])
            ok = false;
        return ok;
    }

    static int yearOffset(int y) {
        int off = 0;
        for (int j = 1900; j < y; j++) {
            off++;
            if (leap(j))
                off++;
        }
        return off;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int hits = 0;
        for (int t = 0; t < n; t++) {
            int d = in.nextInt();
            int m = in.nextInt();
            int y = in.nextInt();
            if (leap(y))
                len[2] = 29;
            else
                len[2] = 28;
            if (verify(d, m, y)) {
                hits++;
                int num = 0;
                for (int j = 1; j < m; j++)
                    num += len[j];
                num += d;
                int w = (yearOffset(y) + num) % 7;
                int d2 = d + 1;
                int m2 = m;
                int y2 = y;
                if (d2 > len[m]) {
                    d2 = 1;
                    m2 = m + 1;
                }
                if (m2 == 13) {
                    m2 = 1;
                    y2 = y + 1;
                }
                System.out.println("Date: " + d + " " + mName[m] + " " + y);
                System.out.println("Day of year: " + num);
                System.out.println("Weekday: " + wName[w]);
                System.out.println("Next day: " + d2 + "/" + m2 + "/" + y2);
            } else
                System.out.println("Invalid date");
        }
        System.out.println("Valid dates: " + hits + " of " + n);
    }
}
