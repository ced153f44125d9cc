import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		String[] days = { "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday" };
		String[] months = { "January", "February", "March", "April", "May", "June", "July", "August", "September",
				"October", "November", "December" };
		int n = sc.nextInt();
		int validCount = 0;
		for (int i = 1; i <= n; i++) {
			int day = sc.nextInt();
			int month = sc.nextInt();
			int year = sc.nextInt();
			// go through the calendar until we find it
			int d = 1;
			int m = 1;
			int y = 1900;
			int w = 0;
			int nr = 1;
			boolean found = false;
			while (!found && y <= year) {
				if (d == day && m == month && y == year) {
					found = true;
					System.out.println("Date: " + d + " " + months[m - 1] + " " + y);
					System.out.println("Day of year: " + nr);
					System.out.println("Weekday: " + days[w]);
				}
				d++;
				nr++;
				w++;
				if (w == 7)
					w = 0;
				if (d > maxDay(m, y)) {
					d = 1;
					m++;
				}
				if (m > 12) {
					m = 1;
					nr = 1;
					y++;
				}
			}
			if (found) {
				System.out.println("Next day: " + d + "/" + m + "/" + y);
				validCount++;
			} else {
				System.out.println("Invalid date");
			}
		}
		System.out.println("Valid dates: " + validCount + " of " + n);
	}

	public static int maxDay(int m, int y) {
		int max;
		if (m == 1 || m == 3 || m == 5 || m == 7 || m == 8 || m == 10 || m == 12)
			max = 31;
		else if (m != 2)
			max = 30;
		else if (y % 4 == 0 && y % 100 != 0 || y % 400 == 0)
			max = 29;
		else
			max = 28;
		return max;
	}

}
