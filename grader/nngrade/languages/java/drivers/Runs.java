package nngrade;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Runs a whole program on one input after another, each time freshly loaded. */
final class Runs extends Driver implements Thread.UncaughtExceptionHandler {
    private static final int MOST_FILES = 200;

    private Throwable failure;

    Runs(Job job) {
        super(job);
    }

    /** A file's bytes travel as text, one character to a byte. */
    @Override
    String answer(Object input) throws IOException {
        Map<Object, Object> given = new HashMap<>();
        for (Object file : (List<?>) ((Map<?, ?>) input).get("files")) {
            String name = (String) ((List<?>) file).get(0), text = (String) ((List<?>) file).get(1);
            given.put(name, text);
            try (OutputStream out = new FileOutputStream(name)) {
                out.write(text.getBytes(StandardCharsets.ISO_8859_1));
            }
        }
        Events.forget();
        failure = null;
        Console console = new Console((String) ((Map<?, ?>) input).get("input"), job);
        run();
        // The program may have caught what stopped it. After an exit, all that it throws is our doing.
        Throwable reason = Guard.stopped == null ? failure : Guard.stopped.kind.equals("exit") ? null : Guard.stopped;
        StringBuilder line = new StringBuilder("{\"failure\":").append(reason == null ? "null" : Events.line(reason));
        Json.quote(console.printed(), line.append(",\"printed\":"));
        Json.quote(console.since(0), line.append(",\"console\":"));
        return Values.write(take(given), line.append(",\"files\":"), 0).append('}').toString();
    }

    private void run() {
        Thread.setDefaultUncaughtExceptionHandler(this);
        try {
            runMain(Class.forName(job.owner, true, new Classes()));
        } catch (Throwable thrown) {
            uncaughtException(null, thrown);
        }
        for (Thread other; Guard.stopped == null && (other = otherThread()) != null; ) {
            try {
                other.join(20);
            } catch (InterruptedException woken) {
                // It is waited for again.
            }
        }
        Guard.runExitHooks();
    }

    @Override
    public synchronized void uncaughtException(Thread thread, Throwable thrown) {
        failure = failure == null ? thrown : failure;
    }

    /** One that would keep a JVM from ending. */
    private static Thread otherThread() {
        Thread[] threads = new Thread[Thread.activeCount() + 8];
        for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
            if (!threads[i].isDaemon() && threads[i] != Thread.currentThread()) {
                return threads[i];
            }
        }
        return null;
    }

    /** Any `main` that a recent JDK would start: static or not, with or without arguments. */
    private void runMain(Class<?> owner) throws ReflectiveOperationException {
        Method main;
        try {
            main = owner.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException none) {
            main = owner.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Constructor<?> maker = constructor(owner, main);
        Object[] given = main.getParameterCount() == 0 ? null : new Object[] {job.arguments.toArray(new String[0])};
        main.invoke(maker == null ? null : maker.newInstance(), given);
    }

    /** What the program wrote. The folder is left empty for the next case. */
    private List<Object> take(Map<Object, Object> given) throws IOException {
        List<Object> written = new ArrayList<>();
        int room = MOST_BYTES;
        String[] names = new File(".").list();
        Arrays.sort(names);
        for (String name : names) {
            if (!name.equals(ANSWERS) && !name.equals(".console") && new File(name).isFile()) {
                String before = (String) given.get(name), text;
                try (InputStream in = new FileInputStream(name)) {
                    int most = Math.max(job.mostBytes, before == null ? 0 : before.length() + 1);
                    text = new String(in.readNBytes(Math.min(room, most)), StandardCharsets.ISO_8859_1);
                }
                new File(name).delete();
                if (!text.equals(before) && written.size() < MOST_FILES) {
                    written.add(List.of(name, text));
                    room -= text.length();
                }
            }
        }
        return written;
    }
}
