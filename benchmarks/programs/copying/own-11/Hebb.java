// STATEMENT
import java.util.Scanner;
import java.io.*;

public class Hebb {

    static int n, m, p;

    public static void main(String[] args) throws FileNotFoundException {
        int[][] s = getInputs(new File("training_data.txt"));
        p = s.length - 1;
        int[][] t = getTargets(new File("target_data.txt"));
        int[][] w = new int[n+1][m+1];

        PrintWriter file = new PrintWriter("w.txt");
        for(int i = 1; i <= n; i++){
            for(int j = 1; j <= m; j++){
                w[i][j] = weight(s, t, i, j);
                file.println(i + "   " + j + "   " + w[i][j]);
            }
        }
        file.close();

        //two files for every training letter
        for(int k = 1; k <= p; k++){
            file = new PrintWriter("s" + k + "i.txt");
            for(int i = 1; i <= n; i++) file.println(i + "   " + s[k][i]);
            file.close();
            file = new PrintWriter("t" + k + "j.txt");
            for(int j = 1; j <= m; j++) file.println(j + "   " + t[k][j]);
            file.close();
        }

        int[][] S_new = getInputs(new File("test_data.txt"));
        int p_test = S_new.length - 1;
        int[][] y = new int[p_test+1][m+1];
        String[] y_out = new String[p_test+1];
        for (int k = 1; k <= p_test; k++) {
            for (int j = 1; j <= m; j++) {
                int net = 0;
                for (int i = 1; i <= n; i++) {
                    net += S_new[k][i] * w[i][j];
                }
                y[k][j] = net >= 0 ? 1 : -1;
            }
        }

        file = new PrintWriter("y_out.txt");
        file.println("#    bipolar    string");
        for(int k = 1; k <= p_test; k++){
            int which = 1;
            while(which <= p && different(y[k], t[which])) which++;
            if(which > p) y_out[k] = "*";
            else y_out[k] = "" + (char)(which - 1 + 'A');
            file.print(k + "   ");
            for(int j = 1; j <= m; j++) file.print(y[k][j] + " ");
            file.println("  " + y_out[k]);
        }
        file.close();
    }

    //goes row by row through each grid
    public static int[][] getInputs(File f) throws FileNotFoundException {
        Scanner kb = new Scanner(f);
        int amount = kb.nextInt(), r = kb.nextInt(), c = kb.nextInt();
        n = r * c;
        int[][] arr = new int[amount+1][n+1];
        for(int k = 1; k <= amount; k++){
            int index = 0;
            for(int a = 0; a < r; a++){
                for(int b = 0; b < c; b++){
                    index++;
                    arr[k][index] = toBipolar(kb.nextInt());
                }
            }
            int label = kb.nextInt(); //dont need this
        }
        return arr;
    }

    public static int[][] getTargets(File f) throws FileNotFoundException {
        Scanner kb = new Scanner(f);
        m = kb.nextInt();
        int[][] arr = new int[p+1][m+1];
        for(int k = 1; k <= p; k++){
            for(int j = 1; j <= m; j++) arr[k][j] = toBipolar(kb.nextInt());
        }
        return arr;
    }

    public static int toBipolar(int x){
        return 2*x - 1;
    }

    public static int weight(int[][] s, int[][] t, int i, int j){
        int total = 0;
        for(int k = 1; k <= p; k++) total += s[k][i] * t[k][j];
        return total;
    }

    public static boolean different(int[] a, int[] b){
        for(int j = 1; j <= m; j++){
            if(a[j] != b[j]) return true;
        }
        return false;
    }
}
