import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
	static final String[] MONTHS = "- January February March April May June July August September October November December".split(" ");
	static final String[] DAYS = "Saturday Sunday Monday Tuesday Wednesday Thursday Friday".split(" ");
	static final int[] START = { 0, 0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365 };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int total = Integer.parseInt(br.readLine().trim());
		int ok = 0;
		for (int line = 0; line < total; line++) {
			String[] p = br.readLine().trim().split(" ");
			if (handle(Integer.parseInt(p[0]), Integer.parseInt(p[1]), Integer.parseInt(p[2])))
				ok++;
			else
				System.out.println("Invalid date");
		}
		System.out.printf("Valid dates: %d of %d%n", ok, total);
	}

	static boolean handle(int d, int m, int y) {
		if (y < 1900 || m < 1 || m > 12)
			return false;
		int last = offset(m + 1, y) - offset(m, y);
		if (d < 1 || d > last)
			return false;
		System.out.printf("Date: %d %s %d%n", d, MONTHS[m], y);
		System.out.printf("Day of year: %d%n", offset(m, y) + d);
		System.out.printf("Weekday: %s%n", DAYS[zeller(d, m, y)]);
		int nd = d % last + 1;
		int nm = nd == 1 ? m % 12 + 1 : m;
		int ny = nd == 1 && nm == 1 ? y + 1 : y;
		System.out.printf("Next day: %d/%d/%d%n", nd, nm, ny);
		return true;
	}

	static int offset(int m, int y) {
		boolean leap = y % 100 == 0 ? y % 400 == 0 : y % 4 == 0;
		return START[m] + (leap && m > 2 ? 1 : 0);
	}

	// congruence formula, 0 means Saturday
	static int zeller(int q, int m, int y) {
		if (m < 3) {
			m += 12;
			y--;
		}
		int k = y % 100;
		int j = y / 100;
		return (q + 13 * (m + 1) / 5 + k + k / 4 + j / 4 + 5 * j) % 7;
	}
}
