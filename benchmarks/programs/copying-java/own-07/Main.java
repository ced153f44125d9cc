import java.util.Scanner;
public class Main {
    static int dd, mm, yy;
    static int correct;
    static int tab[] = {31,28,31,30,31,30,31,31,30,31,30,31};
    static String mon[] = {"January","February","March","April","May","June","July","August","September","October","November","December"};
    static String wk[] = {"Monday","Tuesday","Wednesday","Thursday","Friday","Saturday","Sunday"};
    static Scanner s = new Scanner(System.in);

    static void setYear(int a){
        tab[1]=28;
        if(a%4==0){
            if(a%100!=0) tab[1]=29;
            else if(a%400==0) tab[1]=29;
        }
    }
    static void read(){
        dd=s.nextInt();
        mm=s.nextInt();
        yy=s.nextInt();
        setYear(yy);
    }
    static void show(){
        System.out.println("Date: "+dd+" "+mon[mm-1]+" "+yy);
        int x=0,all=0;
        for(int a=1900;a<=yy;a++){
            setYear(a);
            for(int b=0;b<12;b++){
                if(a==yy && b==mm-1) break;
                all+=tab[b];
                if(a==yy) x+=tab[b];
            }
        }
        System.out.println("Day of year: "+(x+dd));
        System.out.println("Weekday: "+wk[(all+dd-1)%7]);
    }
    static void tomorrow(){
        if(dd==tab[mm-1]){
            dd=0;
            if(mm==12){
                mm=0;
                yy++;
            }
            mm++;
        }
        dd++;
        System.out.println("Next day: "+dd+"/"+mm+"/"+yy);
    }
    public static void main(String args[]){
        int n=s.nextInt();
        for(int k=n;k>0;k--){
            read();
            if(yy>1899 && mm>0 && mm<13 && dd>0 && dd<=tab[mm-1]){
                correct++;
                show();
                tomorrow();
            }
            else System.out.println("Invalid date");
        }
        System.out.println("Valid dates: "+correct+" of "+n);
    }
}
