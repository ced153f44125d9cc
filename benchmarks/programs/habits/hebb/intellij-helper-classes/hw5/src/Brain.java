import java.util.*;

public class Brain {
    private final int[][] w;
    private final List<int[]> t;

    // training happens in the constructor
    Brain(List<int[]> s, List<int[]> t) {
        this.t = t;
        w = new int[s.get(0).length][t.get(0).length];
        for (int k = 0; k < s.size(); k++)
            for (int i = 0; i < w.length; i++)
                for (int j = 0; j < w[0].length; j++) w[i][j] += s.get(k)[i] * t.get(k)[j];
    }

    String think(int[] x) {
        int[] y = new int[w[0].length];
        String text = "", name = "*";
        for (int j = 0; j < y.length; j++) {
            for (int i = 0; i < x.length; i++) y[j] += x[i] * w[i][j];
            y[j] = y[j] < 0 ? -1 : 1;
            text += y[j] + " ";
        }
        for (int k = 0; k < t.size(); k++)
            if (Arrays.equals(y, t.get(k))) name = String.valueOf((char) ('A' + k));
        return text + "-> " + name;
    }

    public String toString() {
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < w.length; i++)
            for (int j = 0; j < w[0].length; j++) sb.append("w[" + (i + 1) + "][" + (j + 1) + "] = " + w[i][j] + "\n");
        return sb.toString();
    }
}
