import java.util.Scanner;

public class Main {

    private static final int FIRST_YEAR = 1900;
    private static final String[] WEEKDAYS = {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};
    private static final String[] MONTHS = {"January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"};

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int numDates = scan.nextInt();
        int numValid = 0;

        for (int i = 0; i < numDates; i++) {
            int day = scan.nextInt();
            int month = scan.nextInt();
            int year = scan.nextInt();

            if (!isValid(day, month, year)) {
                System.out.println("Invalid date");
            } else {
                numValid++;
                int ordinal = daysBeforeMonth(month, year) + day;
                int weekday = (daysBeforeYear(year) + ordinal - 1) % WEEKDAYS.length;
                System.out.println("Date: " + day + " " + MONTHS[month - 1] + " " + year);
                System.out.println("Day of year: " + ordinal);
                System.out.println("Weekday: " + WEEKDAYS[weekday]);
                int[] next = nextDay(day, month, year);
                System.out.println("Next day: " + next[0] + "/" + next[1] + "/" + next[2]);
            }
        }
        System.out.println("Valid dates: " + numValid + " of " + numDates);
        scan.close();
    }

    static boolean isValid(int day, int month, int year) {
        boolean yearOk = year >= FIRST_YEAR;
        boolean monthOk = month >= 1 && month <= 12;
        boolean dayOk = day >= 1 && day <= lengthOf(month, year);
        return yearOk && monthOk && dayOk;
    }

    static boolean isLeap(int year) {
        if (year % 400 == 0) {
            return true;
        } else if (year % 100 == 0) {
            return false;
        }
        return year % 4 == 0;
    }

    static int lengthOf(int month, int year) {
        switch (month) {
            case 4:
            case 6:
            case 9:
            case 11:
                return 30;
            case 2:
                return isLeap(year) ? 29 : 28;
            default:
                return 31;
        }
    }

    static int daysBeforeMonth(int month, int year) {
        if (month == 1) {
            return 0;
        }
        return lengthOf(month - 1, year) + daysBeforeMonth(month - 1, year);
    }

    static int daysBeforeYear(int year) {
        int sum = 0;
        for (int y = FIRST_YEAR; y < year; y++) {
            sum += daysBeforeMonth(13, y);
        }
        return sum;
    }

    static int[] nextDay(int day, int month, int year) {
        if (day != lengthOf(month, year)) {
            return new int[] {day + 1, month, year};
        }
        if (month != 12) {
            return new int[] {1, month + 1, year};
        }
        return new int[] {1, 1, year + 1};
    }
}
