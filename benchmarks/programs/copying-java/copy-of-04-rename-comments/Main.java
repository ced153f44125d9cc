import java.io.*;

/**
 * Calendar homework
 */
public class Main
{
    static final String[] monthList = "- January February March April May June July August September October November December".split(" ");
    static final String[] dayList = "Saturday Sunday Monday Tuesday Wednesday Thursday Friday".split(" ");
    static final int[] sums = {0, 0, 31, 59, 90, 120, 151,
                               181, 212, 243, 273, 304, 334, 365};

    public static void main(String[] args) throws IOException
    {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        int howMany = Integer.parseInt(input.readLine().trim());
        int correct = 0;

        // one date on each row
        for (int row = 0; row < howMany; row++)
        {
            String[] words = input.readLine().trim().split(" ");
            if (processDate(Integer.parseInt(words[0]),
                            Integer.parseInt(words[1]),
                            Integer.parseInt(words[2]))) correct++;
            else System.out.println("Invalid date");
        }
        System.out.printf("Valid dates: %d of %d%n", correct, howMany);
    }

    // gives false when the date is wrong
    static boolean processDate(int day, int month, int year)
    {
        if (year < 1900 || month < 1 || month > 12) return false;
        int length = daysBefore(month + 1, year) - daysBefore(month, year);
        if (day < 1 || day > length) return false;

        System.out.printf("Date: %d %s %d%n", day, monthList[month], year);
        System.out.printf("Day of year: %d%n", daysBefore(month, year) + day);
        System.out.printf("Weekday: %s%n", dayList[findWeekday(day, month, year)]);

        // tomorrow
        int day2 = day % length + 1;
        int month2 = day2 == 1 ? month % 12 + 1 : month;
        int year2 = day2 == 1 && month2 == 1 ? year + 1 : year;
        System.out.printf("Next day: %d/%d/%d%n", day2, month2, year2);
        return true;
    }

    static int daysBefore(int month, int year)
    {
        boolean longYear = year % 100 == 0 ? year % 400 == 0 : year % 4 == 0;
        return sums[month] + (longYear && month > 2 ? 1 : 0);
    }

    static int findWeekday(int day, int month, int year)
    {
        if (month < 3) { month += 12; year--; }
        int rest = year % 100;
        int century = year / 100;
        return (day + 13 * (month + 1) / 5 + rest + rest / 4 + century / 4 + 5 * century) % 7;
    }
}
