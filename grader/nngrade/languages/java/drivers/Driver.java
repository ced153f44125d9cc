package nngrade;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;

/** Starts a run: reads the orders that runner.py wrote, then runs the program or calls its method. */
public final class Driver {
    public static void main(String[] args) throws IOException {
        String[] orders = new String(take(".job"), StandardCharsets.UTF_8).split("\n", -1);
        String owner = orders[1].isEmpty() ? orders[0] : orders[1];
        long steps = Long.parseLong(orders[3]);
        Local.names = list(orders[5]);
        Console.install(list(orders[6]));
        if (!orders[2].isEmpty()) {
            new Calls(owner, orders[2], steps, list(orders[4])).answer(take(".calls"));
            Runtime.getRuntime().halt(0);
        }
        Guard.start(steps);
        try {
            runMain(Class.forName(owner, true, new Classes()), list(orders[7]));
        } catch (Throwable thrown) {
            Events.report(Events.line(thrown));
        }
        if (Guard.stopped != null) {
            Events.report(Events.line(Guard.stopped));
        }
    }

    /** Any `main` that a recent JDK would start: static or not, with or without arguments. */
    private static void runMain(Class<?> owner, String[] arguments) throws ReflectiveOperationException {
        Method main;
        try {
            main = owner.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException none) {
            main = owner.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Constructor<?> maker = constructor(owner, main);
        Object[] given = main.getParameterCount() == 0 ? null : new Object[] {arguments};
        main.invoke(maker == null ? null : maker.newInstance(), given);
    }

    /** Null for a static method, which needs no instance. */
    static Constructor<?> constructor(Class<?> owner, Method method) throws NoSuchMethodException {
        if (Modifier.isStatic(method.getModifiers())) {
            return null;
        }
        Constructor<?> constructor = owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor;
    }

    private static byte[] take(String name) throws IOException {
        try (InputStream in = new FileInputStream(name)) {
            return in.readAllBytes();
        } finally {
            new File(name).delete();
        }
    }

    private static String[] list(String line) {
        return line.isEmpty() ? new String[0] : line.split("\t", -1);
    }
}
