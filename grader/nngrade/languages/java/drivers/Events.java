package nngrade;

import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Reports to the grader through a file, which nothing that the program prints can disturb. */
final class Events {
    private static final int MOST = 100;
    private static final Set<String> reported = new HashSet<>();

    static synchronized void report(String line) {
        if (reported.size() < MOST && reported.add(line)) {
            try (OutputStream out = new FileOutputStream(".events", true)) {
                out.write((line + "\n").getBytes(StandardCharsets.UTF_8));
            } catch (IOException full) {
                // The program has used up its disk, and the grader sees that for itself.
            }
        }
    }

    /** A new case reports its own. */
    static synchronized void forget() {
        reported.clear();
    }

    static String line(String kind, String text, String file, long line) {
        String brief = text.substring(0, Math.min(text.length(), 300));
        return Values.write(new Object[] {kind, brief, file.replace(".java", ""), line}, new StringBuilder(), 0).toString();
    }

    /** What was thrown, at the innermost line of the student's own code. */
    static String line(Throwable thrown) {
        while (thrown.getCause() != null
                && (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)) {
            thrown = thrown.getCause();
        }
        Guard.Stop stop = thrown instanceof Guard.Stop ? (Guard.Stop) thrown : null;
        String kind = stop != null ? stop.kind : thrown instanceof OutOfMemoryError ? "memory"
                : thrown instanceof StackOverflowError ? "recursion" : "crash";
        String text = stop != null ? "" : nameOf(thrown.getClass())
                + (thrown.getMessage() == null ? "" : ": " + thrown.getMessage());
        StackTraceElement frame = blamed(thrown.getStackTrace(), kind.equals("recursion"));
        if (frame == null) {
            return line(kind, text, "", 0);
        }
        int number = kind.equals("endless") ? stop.line : frame.getLineNumber();
        return line(kind, text, String.valueOf(frame.getFileName()), number);
    }

    private static String nameOf(Class<?> own) {
        Class<?> standard = own;
        while (standard.getClassLoader() instanceof Classes) {
            standard = standard.getSuperclass();
        }
        return own.getSimpleName() + (standard == own ? "" : " extends " + standard.getSimpleName());
    }

    /** In a recursion, the innermost line that is on the stack twice. */
    private static StackTraceElement blamed(StackTraceElement[] stack, boolean recursion) {
        Set<StackTraceElement> seen = new HashSet<>();
        for (StackTraceElement frame : stack) {
            if (Classes.NAME.equals(frame.getClassLoaderName()) && !(recursion && seen.add(frame))) {
                return frame;
            }
        }
        return null;
    }
}
