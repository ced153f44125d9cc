import java.util.Scanner;

public class Main {
    static boolean leapYear(int year) {
        boolean result = false;
        if (year % 4 == 0) {
            result = true;
            if (year % 100 == 0 && year % 400 != 0) {
                result = false;
            }
        }
        return result;
    }

    static int[] makeCalendar(int year) {
        int[] cal = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
        if (leapYear(year)) {
            cal[1]++;
        }
        return cal;
    }

    static void printDate(int day, int month, int year) {
        String[] text = {"January", "February", "March", "April", "May", "June", "July", "August",
            "September", "October", "November", "December"};
        System.out.println("Date: " + day + " " + text[month - 1] + " " + year);
    }

    static void printWeekday(int passed, int year) {
        String[] text = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
        int extra = 0;
        for (int i = 1904; i < year; i += 4) {
            if (leapYear(i)) {
                extra++;
            }
        }
        int totalDays = 365 * (year - 1900) + extra + passed;
        System.out.println("Weekday: " + text[totalDays % 7]);
    }

    public static void main(String[] args) {
        Scanner stdin = new Scanner(System.in);
        int tests = stdin.nextInt();
        int valid = 0, invalid = 0;
        while (valid + invalid < tests) {
            int day = stdin.nextInt();
            int month = stdin.nextInt();
            int year = stdin.nextInt();
            int[] cal = makeCalendar(year);
            if (year < 1900 || month < 1 || month > 12) {
                System.out.println("Invalid date");
                invalid++;
            } else if (day < 1 || day > cal[month - 1]) {
                System.out.println("Invalid date");
                invalid++;
            } else {
                printDate(day, month, year);
                int passed = 0;
                for (int i = 0; i < month - 1; i++) {
                    passed += cal[i];
                }
                passed += day;
                System.out.println("Day of year: " + passed);
                printWeekday(passed, year);
                System.out.print("Next day: ");
                if (day < cal[month - 1]) {
                    System.out.println((day + 1) + "/" + month + "/" + year);
                } else {
                    if (month == 12) {
                        System.out.println(1 + "/" + 1 + "/" + (year + 1));
                    } else {
                        System.out.println(1 + "/" + (month + 1) + "/" + year);
                    }
                }
                valid++;
            }
        }
        System.out.println("Valid dates: " + valid + " of " + tests);
    }
}
