public class Test {
    public static void main(String[] args) {
        Scanner in = new Scanner(new File("test_data.txt"))
        System.out.println(in.nextInt());
