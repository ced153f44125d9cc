import java.util.Scanner;

public class Main {
    public static int countDays(int day, int month, int year) {
        int answer = day;
        int a = 1;
        while (a < month) {
            for (int b = 1; b <= 31; b += 1) {
                if (realDate(b, a, year)) {
                    answer += 1;
                }
            }
            a += 1;
        }
        return answer;
    }

    public static String nameOfDay(int day, int month, int year) {
        int all = countDays(day, month, year);
        for (int past = year - 1; past >= 1900; past--) {
            all = all + countDays(31, 12, past);
        }
        switch (all % 7) {
            case 1: return "Monday";
            case 2: return "Tuesday";
            case 3: return "Wednesday";
            case 4: return "Thursday";
            case 5: return "Friday";
            case 6: return "Saturday";
            default: return "Sunday";
        }
    }

    public static boolean realDate(int day, int month, int year) {
        if (day > 31 || day < 1) { return false; }
        if (month > 12 || month < 1) { return false; }
        if (1900 > year) { return false; }
        if (month == 2 && day > 29) { return false; }
        if (day == 31 && (month == 4 || month == 6 || month == 9 || month == 11)) { return false; }
        if (month == 2 && day == 29) {
            return year % 4 == 0 && year % 100 != 0 || year % 400 == 0;
        }
        return true;
    }

    public static void main(String[] args) {
        String[] months = {"January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"};
        Scanner reader = new Scanner(System.in);
        int lines = reader.nextInt();
        int fine = 0;
        for (int x = 0; x < lines; x += 1) {
            int day = reader.nextInt();
            int month = reader.nextInt();
            int year = reader.nextInt();
            if (!realDate(day, month, year)) {
                System.out.println("Invalid date");
            } else {
                fine += 1;
                System.out.println("Date: " + day + " " + months[month - 1] + " " + year);
                System.out.println("Day of year: " + countDays(day, month, year));
                System.out.println("Weekday: " + nameOfDay(day, month, year));
                String tomorrow;
                if (realDate(day + 1, month, year)) {
                    tomorrow = (day + 1) + "/" + month + "/" + year;
                } else if (realDate(1, month + 1, year)) {
                    tomorrow = "1/" + (month + 1) + "/" + year;
                } else {
                    tomorrow = "1/1/" + (year + 1);
                }
                System.out.println("Next day: " + tomorrow);
            }
        }
        System.out.println("Valid dates: " + fine + " of " + lines);
    }
}
