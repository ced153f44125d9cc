//hebb network hw, learns letters then checks the test ones
//NOTE delete the old txt files before running again or they get doubled
import java.io.*;
import java.util.*;
public class hebb {
static int p,n,m;
static int[][] s=new int[20][100],t=new int[20][20],w=new int[100][20],S_new=new int[50][100];
static String[] y_out=new String[50];
static void add(String file,String text){
    try{
        BufferedWriter bw=new BufferedWriter(new FileWriter("/Users/student/Documents/hw5/"+file,true));
        bw.write(text);
        bw.newLine();
        bw.close();
    }catch(IOException e){System.out.println("error writing");}
}
static int load(String path,int[][] into){
    int count=0;
    try{
        Scanner x=new Scanner(new File(path));
        count=x.nextInt();
        n=x.nextInt()*x.nextInt();
        for(int k=1;k<=count;k++){
            for(int i=1;i<=n;i++)into[k][i]=x.nextInt()*2-1;
            x.nextInt();
        }
    }catch(Exception e){System.out.println("error reading");}
    return count;
}
public static void main(String[] args){
    p=load("/Users/student/Downloads/training_data.txt",s);
    int q=load("/Users/student/Downloads/test_data.txt",S_new);
    try{
        Scanner x=new Scanner(new File("/Users/student/Downloads/target_data.txt"));
        m=x.nextInt();
        for(int k=1;k<=p;k++)for(int j=1;j<=m;j++)t[k][j]=x.nextInt()*2-1;
    }catch(Exception e){System.out.println("error reading");}
    //hw3
    for(int k=1;k<=p;k++){
        for(int i=1;i<=n;i++)add("s"+k+"i.txt",i+"  "+s[k][i]);
        for(int j=1;j<=m;j++)add("t"+k+"j.txt",j+"  "+t[k][j]);
    }
    //hw4
    for(int i=1;i<=n;i++)for(int j=1;j<=m;j++){
        for(int k=1;k<=p;k++)w[i][j]+=s[k][i]*t[k][j];
        add("w.txt",i+"  "+j+"  "+w[i][j]);
    }
    //hw5
    add("y_out.txt","my answers");
    for(int k=1;k<=q;k++){
        int[] y=new int[20];
        String line=k+":";
        for(int j=1;j<=m;j++){
            int a=0;
            for(int i=1;i<=n;i++)a+=S_new[k][i]*w[i][j];
            if(a<0){y[j]=-1;line+=" -1";}else{y[j]=1;line+=" +1";}
        }
        y_out[k]="*";
        for(int r=1;r<=p;r++)if(Arrays.equals(y,t[r]))y_out[k]=""+(char)(64+r);
        add("y_out.txt",line+"  "+y_out[k]);
    }
    System.out.println("done");
}
}
