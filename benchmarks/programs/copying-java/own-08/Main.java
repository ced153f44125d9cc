import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Scanner;

/*
 * Date assignment.
 * Uses LocalDate from the library.
 */
public class Main {

    // turns MARCH into March
    public static String pretty(String word) {
        String first = word.substring(0, 1);
        String rest = word.substring(1).toLowerCase();
        return first + rest;
    }

    public static LocalDate parse(String text) {
        String[] pieces = text.trim().split("\\s+");
        int day = Integer.parseInt(pieces[0]);
        int month = Integer.parseInt(pieces[1]);
        int year = Integer.parseInt(pieces[2]);
        if (year < 1900) {
            return null;
        }
        try {
            return LocalDate.of(year, month, day);
        } catch (DateTimeException e) {
            return null;
        }
    }

    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        int amount = Integer.valueOf(reader.nextLine().trim());
        ArrayList<String> lines = new ArrayList<>();
        while (lines.size() < amount) {
            lines.add(reader.nextLine());
        }

        ArrayList<LocalDate> accepted = new ArrayList<>();
        for (String line : lines) {
            LocalDate date = parse(line);
            if (date == null) {
                System.out.println("Invalid date");
            } else {
                accepted.add(date);
                String monthName = pretty(date.getMonth().toString());
                String weekday = pretty(date.getDayOfWeek().toString());
                System.out.println("Date: " + date.getDayOfMonth() + " " + monthName + " " + date.getYear());
                System.out.println("Day of year: " + date.getDayOfYear());
                System.out.println("Weekday: " + weekday);
                LocalDate after = date.plusDays(1);
                System.out.println("Next day: " + after.getDayOfMonth() + "/" + after.getMonthValue() + "/" + after.getYear());
            }
        }
        System.out.println("Valid dates: " + accepted.size() + " of " + amount);
    }
}
