// Homework 4 - dates
import java.util.Scanner;

public class Main {

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int[] monthDays = {0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
        String[] monthWords = {"", "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"};
        String[] weekWords = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};

        int howMany = keyboard.nextInt();
        int goodDates = 0;
        int counter = 0;

        while (counter < howMany) {
            int day = keyboard.nextInt();
            int month = keyboard.nextInt();
            int year = keyboard.nextInt();

            // fix february
            if (year % 400 == 0 || (year % 4 == 0 && year % 100 != 0)) {
                monthDays[2] = 29;
            } else {
                monthDays[2] = 28;
            }

            // check the date
            boolean isGood = true;
            if (year < 1900) {
                isGood = false;
            }
            if (month < 1 || month > 12) {
                isGood = false;
            } else if (day < 1 || day > monthDays[month]) {
                isGood = false;
            }

            if (isGood == true) {
                goodDates = goodDates + 1;
                int dayNumber = 0;
                for (int i = 1; i < month; i++) {
                    dayNumber = dayNumber + monthDays[i];
                }
                dayNumber = dayNumber + day;

                // every year moves the weekday by one, leap years by two
                int shift = 0;
                for (int i = 1900; i < year; i++) {
                    shift = shift + 1;
                    if (i % 400 == 0 || (i % 4 == 0 && i % 100 != 0)) {
                        shift = shift + 1;
                    }
                }
                int weekIndex = (shift + dayNumber) % 7;

                int nextDay = day + 1;
                int nextMonth = month;
                int nextYear = year;
                if (nextDay > monthDays[month]) {
                    nextDay = 1;
                    nextMonth = month + 1;
                }
                if (nextMonth == 13) {
                    nextMonth = 1;
                    nextYear = year + 1;
                }

                System.out.println("Date: " + day + " " + monthWords[month] + " " + year);
                System.out.println("Day of year: " + dayNumber);
                System.out.println("Weekday: " + weekWords[weekIndex]);
                System.out.println("Next day: " + nextDay + "/" + nextMonth + "/" + nextYear);
            } else {
                System.out.println("Invalid date");
            }
            counter = counter + 1;
        }
        System.out.println("Valid dates: " + goodDates + " of " + howMany);
    }
}
