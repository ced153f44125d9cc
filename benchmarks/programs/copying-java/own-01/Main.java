import java.util.Scanner;

public class Main {
    static String[] monthNames = {"January", "February", "March", "April", "May", "June",
        "July", "August", "September", "October", "November", "December"};
    static String[] dayNames = {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};

    public static boolean isLeapYear(int year) {
        return (year % 4 == 0 && year % 100 != 0) || year % 400 == 0;
    }

    public static int daysInMonth(int month, int year) {
        if (month == 2) {
            if (isLeapYear(year)) {
                return 29;
            }
            return 28;
        }
        if (month == 4 || month == 6 || month == 9 || month == 11) {
            return 30;
        }
        return 31;
    }

    public static int dayOfYear(int day, int month, int year) {
        int total = day;
        for (int i = 1; i < month; i++) {
            total += daysInMonth(i, year);
        }
        return total;
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int n = scanner.nextInt();
        int valid = 0;
        for (int i = 0; i < n; i++) {
            int day = scanner.nextInt();
            int month = scanner.nextInt();
            int year = scanner.nextInt();
            if (year < 1900 || month < 1 || month > 12 || day < 1 || day > daysInMonth(month, year)) {
                System.out.println("Invalid date");
                continue;
            }
            valid++;
            System.out.println("Date: " + day + " " + monthNames[month - 1] + " " + year);
            int doy = dayOfYear(day, month, year);
            System.out.println("Day of year: " + doy);

            // days since 1 January 1900
            int days = doy - 1;
            for (int y = 1900; y < year; y++) {
                days += isLeapYear(y) ? 366 : 365;
            }
            System.out.println("Weekday: " + dayNames[days % 7]);

            day++;
            if (day > daysInMonth(month, year)) {
                day = 1;
                month++;
                if (month > 12) {
                    month = 1;
                    year++;
                }
            }
            System.out.println("Next day: " + day + "/" + month + "/" + year);
        }
        System.out.println("Valid dates: " + valid + " of " + n);
    }
}
