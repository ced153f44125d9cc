import java.util.*;

public class Main
{
  public static void main(String[] args)
  {
    Scanner sc = new Scanner(System.in);
    int num = sc.nextInt();
    int bad = 0;
    for (int t = 1; t <= num; t++)
    {
      int d = sc.nextInt();
      int m = sc.nextInt();
      int y = sc.nextInt();
      int feb = 28;
      if (y % 4 == 0) feb = 29;
      if (y % 100 == 0) feb = 28;
      if (y % 400 == 0) feb = 29;
      String name = "";
      int len = 0;
      int before = 0;
      switch (m)
      {
        case 1: name = "January"; len = 31; before = 0; break;
        case 2: name = "February"; len = feb; before = 31; break;
        case 3: name = "March"; len = 31; before = 31 + feb; break;
        case 4: name = "April"; len = 30; before = 62 + feb; break;
        case 5: name = "May"; len = 31; before = 92 + feb; break;
        case 6: name = "June"; len = 30; before = 123 + feb; break;
        case 7: name = "July"; len = 31; before = 153 + feb; break;
        case 8: name = "August"; len = 31; before = 184 + feb; break;
        case 9: name = "September"; len = 30; before = 215 + feb; break;
        case 10: name = "October"; len = 31; before = 245 + feb; break;
        case 11: name = "November"; len = 30; before = 276 + feb; break;
        case 12: name = "December"; len = 31; before = 306 + feb; break;
      }
      if (d <= 0 || d > len || y < 1900)
      {
        System.out.println("Invalid date");
        bad = bad + 1;
      }
      else
      {
        System.out.println("Date: " + d + " " + name + " " + y);
        System.out.println("Day of year: " + (before + d));
        int leaps = (y - 1) / 4 - (y - 1) / 100 + (y - 1) / 400 - 460;
        int w = ((y - 1900) * 365 + leaps + before + d) % 7;
        System.out.print("Weekday: ");
        if (w == 1) System.out.println("Monday");
        else if (w == 2) System.out.println("Tuesday");
        else if (w == 3) System.out.println("Wednesday");
        else if (w == 4) System.out.println("Thursday");
        else if (w == 5) System.out.println("Friday");
        else if (w == 6) System.out.println("Saturday");
        else System.out.println("Sunday");
        if (d == 31 && m == 12)
          System.out.println("Next day: 1/1/" + (y + 1));
        else if (d == len)
          System.out.println("Next day: 1/" + (m + 1) + "/" + y);
        else
          System.out.println("Next day: " + (d + 1) + "/" + m + "/" + y);
      }
    }
    System.out.println("Valid dates: " + (num - bad) + " of " + num);
  }
}
