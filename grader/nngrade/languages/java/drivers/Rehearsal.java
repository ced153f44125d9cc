package nngrade;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/** Does once what a usual run does, so that the JVM can list the classes worth archiving. */
public final class Rehearsal {
    static final String PROGRAM = "import java.io.*; import java.util.*; class P { static final int N = 4;"
            + " int[] f(int[] a) throws IOException { List<Integer> l = new ArrayList<>(); l.forEach(x -> {});"
            + " try (Scanner s = new Scanner(new File(\"a\" + N))) { for (int i = 0; i < N; i++) a[i] += s.nextInt(); }"
            + " for (int x : a) switch (x) { case 1: break; } while (a[0] > 0.5) a[0]--; return a; } }";

    public static void main(String[] args) throws Exception {
        if (args[0].equals("Compiler")) {
            new Compiler().compile(List.of(Compiler.source("P", PROGRAM)), new File("."));
            new Compiler().compile(List.of(Compiler.source("P", PROGRAM.replace("N = 4", "N"))), new File("."));
            return;
        }
        Values.write(Values.convert(Json.parse("[[1,22],{\"set\":[0.5,\"a\"]},{\"map\":[]}]"), List.class), new StringBuilder(), 0);
        new BufferedOutputStream(new PrintStream(new ByteArrayOutputStream())).close();
        new TreeMap<>(new IdentityHashMap<>(new LinkedHashMap<>(Map.of("a", 1)))).values().iterator();
        try (PrintWriter out = new PrintWriter(new BufferedWriter(new FileWriter("rehearsal.txt")))) {
            out.printf("%2d %s %.2f%n", 1, "a", 0.5);
        }
        try (Scanner in = new Scanner(new File("rehearsal.txt"))) {
            System.out.println(in.nextInt() + in.next() + in.nextDouble() + in.nextLine());
        }
        new BufferedReader(new FileReader("rehearsal.txt")).readLine().trim().split("\\s+");
        Files.write(Paths.get("rehearsal.txt"), Files.readAllLines(Paths.get("rehearsal.txt")));
        Files.writeString(Paths.get("rehearsal.txt"), Files.readString(Paths.get("rehearsal.txt")));
        Arrays.stream(new int[] {1}).mapToObj(String::valueOf).map(s -> s).collect(Collectors.joining());
        IntStream.range(0, 2).allMatch(i -> i == 0);
        Method method = Object.class.getMethod("hashCode");
        method.getGenericParameterTypes();
        Constructor<?> maker = Driver.constructor(Rehearsal.class, method);
        for (int i = 0; i < 50; i++) {
            maker.newInstance();
            method.invoke(Events.line(new Error()));
        }
        new Snapshot(List.of(Events.class));
    }
}
