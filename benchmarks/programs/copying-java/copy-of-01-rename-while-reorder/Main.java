import java.util.Scanner;

public class Main {
    static String[] WEEK = {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};
    static String[] YEAR = {"January", "February", "March", "April",
                            "May", "June", "July", "August",
                            "September", "October", "November", "December"};

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int good = 0;
        int cases = kb.nextInt();
        int c = 0;
        while (c < cases) {
            c += 1;
            int d = kb.nextInt();
            int m = kb.nextInt();
            int yr = kb.nextInt();
            if (yr < 1900 || m < 1 || m > 12 || d < 1 || d > monthSize(m, yr)) {
                System.out.println("Invalid date");
                continue;
            }
            int place = position(d, m, yr);
            System.out.println("Date: " + d + " " + YEAR[m - 1] + " " + yr);
            System.out.println("Day of year: " + place);
            int elapsed = place - 1;
            int k = 1900;
            while (k < yr) {
                elapsed += leap(k) ? 366 : 365;
                k += 1;
            }
            System.out.println("Weekday: " + WEEK[elapsed % 7]);
            d += 1;
            if (d > monthSize(m, yr)) {
                m += 1;
                d = 1;
                if (m > 12) {
                    yr += 1;
                    m = 1;
                }
            }
            System.out.println("Next day: " + d + "/" + m + "/" + yr);
            good += 1;
        }
        System.out.println("Valid dates: " + good + " of " + cases);
    }

    // which day of the year it is
    public static int position(int d, int m, int yr) {
        int p = d;
        int k = 1;
        while (k < m) {
            p += monthSize(k, yr);
            k += 1;
        }
        return p;
    }

    // how long a month is
    public static int monthSize(int m, int yr) {
        if (m == 4 || m == 6 || m == 9 || m == 11) return 30;
        if (m == 2) {
            if (leap(yr)) return 29;
            return 28;
        }
        return 31;
    }

    public static boolean leap(int yr) {
        return (yr % 4 == 0 && yr % 100 != 0) || yr % 400 == 0;
    }
}
