import java.util.Scanner;

class MyDate {
    private int day;
    private int month;
    private int year;

    public MyDate(int day, int month, int year) {
        this.day = day;
        this.month = month;
        this.year = year;
    }

    private int monthLength() {
        int[] lengths = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
        if (month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)) {
            return 29;
        }
        return lengths[month - 1];
    }

    public boolean isValid() {
        return year >= 1900 && month >= 1 && month <= 12 && day >= 1 && day <= monthLength();
    }

    public MyDate next() {
        if (day < monthLength()) {
            return new MyDate(day + 1, month, year);
        } else if (month < 12) {
            return new MyDate(1, month + 1, year);
        } else {
            return new MyDate(1, 1, year + 1);
        }
    }

    /** Counts the days from new year of the given year up to this date. */
    public int countFrom(int startYear) {
        MyDate current = new MyDate(1, 1, startYear);
        int steps = 0;
        while (current.day != day || current.month != month || current.year != year) {
            current = current.next();
            steps++;
        }
        return steps;
    }

    public void printInfo() {
        String[] months = {"January", "February", "March", "April", "May", "June", "July",
                "August", "September", "October", "November", "December"};
        String[] week = {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};
        System.out.println("Date: " + day + " " + months[month - 1] + " " + year);
        System.out.println("Day of year: " + (countFrom(year) + 1));
        System.out.println("Weekday: " + week[countFrom(1900) % 7]);
        System.out.println("Next day: " + next());
    }

    @Override
    public String toString() {
        return day + "/" + month + "/" + year;
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        MyDate[] dates = new MyDate[input.nextInt()];
        for (int i = 0; i < dates.length; i++) {
            dates[i] = new MyDate(input.nextInt(), input.nextInt(), input.nextInt());
        }
        int count = 0;
        for (MyDate date : dates) {
            if (date.isValid()) {
                date.printInfo();
                count++;
            } else {
                System.out.println("Invalid date");
            }
        }
        System.out.println("Valid dates: " + count + " of " + dates.length);
        input.close();
    }
}
