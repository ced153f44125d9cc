import java.util.Scanner;

public class Main {
    static String[] weekdays = {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};
    static String[] months = {"January", "February", "March", "April", "May", "June",
        "July", "August", "September", "October", "November", "December"};
    static int[] lengths = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    static int day, month, year;
    static boolean debug = false;

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int accepted = 0;
        int rejected = 0;
        int amount = input.nextInt();
        for (int left = amount; left > 0; left -= 1) {
            day = input.nextInt();
            month = input.nextInt();
            year = input.nextInt();
            updateFebruary(year);
            if (debug) {
                System.out.println(day + " " + month + " " + year);
            }
            if (year > 1899 && month > 0 && month < 13 && day > 0 && day <= lengths[month - 1]) {
                accepted += 1;
                describe();
                // move forward one day
                if (day == lengths[month - 1]) {
                    day = 0;
                    if (month == 12) {
                        month = 0;
                        year += 1;
                    }
                    month += 1;
                }
                day += 1;
                System.out.println("Next day: " + day + "/" + month + "/" + year);
            } else {
                rejected += 1;
                System.out.println("Invalid date");
            }
        }
        System.out.println("Valid dates: " + accepted + " of " + amount);
    }

    static void describe() {
        int overall = 0;
        int thisYear = 0;
        int weeks = 0;
        for (int i = 1900; i <= year; i += 1) {
            updateFebruary(i);
            for (int j = 0; j < 12; j += 1) {
                if (i == year && j == month - 1) {
                    break;
                }
                overall = overall + lengths[j];
                if (i == year) {
                    thisYear = thisYear + lengths[j];
                }
            }
        }
        weeks = overall / 7;
        System.out.println("Date: " + day + " " + months[month - 1] + " " + year);
        System.out.println("Day of year: " + (thisYear + day));
        System.out.println("Weekday: " + weekdays[(overall + day - 1) % 7]);
    }

    static void updateFebruary(int which) {
        lengths[1] = 28;
        if (which % 4 == 0) {
            if (which % 100 != 0) {
                lengths[1] = 29;
            } else if (which % 400 == 0) {
                lengths[1] = 29;
            }
        }
    }

    static boolean isWeekend(int index) {
        return index == 5 || index == 6;
    }
}
