import java.util.Scanner;

public class Main {
    static int february(int year) {
        int days = 28;
        if (year % 4 == 0) { days = 29; }
        if (year % 100 == 0) { days = 28; }
        if (year % 400 == 0) { days = 29; }
        return days;
    }

    static void writeWeekday(int code) {
        System.out.print("Weekday: ");
        if (code == 1) {
            System.out.println("Monday");
        } else if (code == 2) {
            System.out.println("Tuesday");
        } else if (code == 3) {
            System.out.println("Wednesday");
        } else if (code == 4) {
            System.out.println("Thursday");
        } else if (code == 5) {
            System.out.println("Friday");
        } else if (code == 6) {
            System.out.println("Saturday");
        } else {
            System.out.println("Sunday");
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int total = input.nextInt();
        int errors = 0;
        for (int i = 1; i <= total; i++) {
            int day = input.nextInt();
            int month = input.nextInt();
            int year = input.nextInt();
            int f = february(year);
            int earlier = 0;
            int limit = 0;
            String title = "";
            switch (month) {
                case 1:  title = "January";   limit = 31; earlier = 0;       break;
                case 2:  title = "February";  limit = f;  earlier = 31;      break;
                case 3:  title = "March";     limit = 31; earlier = f + 31;  break;
                case 4:  title = "April";     limit = 30; earlier = f + 62;  break;
                case 5:  title = "May";       limit = 31; earlier = f + 92;  break;
                case 6:  title = "June";      limit = 30; earlier = f + 123; break;
                case 7:  title = "July";      limit = 31; earlier = f + 153; break;
                case 8:  title = "August";    limit = 31; earlier = f + 184; break;
                case 9:  title = "September"; limit = 30; earlier = f + 215; break;
                case 10: title = "October";   limit = 31; earlier = f + 245; break;
                case 11: title = "November";  limit = 30; earlier = f + 276; break;
                case 12: title = "December";  limit = 31; earlier = f + 306; break;
            }
            if (day > 0 && day <= limit && year >= 1900) {
                System.out.println("Date: " + day + " " + title + " " + year);
                System.out.println("Day of year: " + (earlier + day));
                int leapDays = (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400 - 460;
                writeWeekday(((year - 1900) * 365 + leapDays + earlier + day) % 7);
                if (month == 12 && day == 31) {
                    System.out.println("Next day: 1/1/" + (year + 1));
                } else if (limit == day) {
                    System.out.println("Next day: 1/" + (month + 1) + "/" + year);
                } else {
                    System.out.println("Next day: " + (day + 1) + "/" + month + "/" + year);
                }
            } else {
                errors++;
                System.out.println("Invalid date");
            }
        }
        System.out.println("Valid dates: " + (total - errors) + " of " + total);
    }
}
