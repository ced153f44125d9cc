import java.util.Scanner;

public class Main {
    public static int extraDay(int year) {
        if (year % 4 != 0 || (year % 100 == 0 && year % 400 != 0))
            return 0;
        else
            return 1;
    }

    public static int[][] load(Scanner sc, int n) {
        int[][] all = new int[n][3];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < 3; j++)
                all[i][j] = sc.nextInt();
        return all;
    }

    public static void main(String[] args) {
        String[] dayText = {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};
        String[] monthText = {"January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"};
        int[][] limits = {
            {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31},
            {31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}
        };
        String result = "";
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int[][] dates = load(sc, n);
        int remaining = n;

        int i = 0;
        while (i < n) {
            int day = dates[i][0];
            int month = dates[i][1];
            int year = dates[i][2];
            int e = extraDay(year);
            boolean wrong = month > 12 || month <= 0 || day <= 0 || day > limits[e][month - 1] || year < 1900;
            if (wrong) {
                remaining -= 1;
                result = result + "Invalid date\n";
            } else {
                result = result + "Date: " + day + " " + monthText[month - 1] + " " + year + "\n";
                int number = day;
                int j = month - 2;
                while (j >= 0) {
                    number += limits[e][j];
                    j--;
                }
                result = result + "Day of year: " + number + "\n";
                long since = number - 1;
                for (int y = 1900; y < year; y++)
                    since += extraDay(y) + 365;
                int index = (int) (since % 7);
                result = result + "Weekday: " + dayText[index] + "\n";
                if (number == e + 365) {
                    year++;
                    month = 1;
                    day = 1;
                } else if (day == limits[e][month - 1]) {
                    month++;
                    day = 1;
                } else {
                    day++;
                }
                result = result + "Next day: " + day + "/" + month + "/" + year + "\n";
            }
            i++;
        }
        System.out.print(result);
        System.out.println("Valid dates: " + remaining + " of " + n);
    }
}
