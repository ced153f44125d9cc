package nngrade;

import java.time.Duration;
import java.util.*;

/** Called from the repaired copy of a program: skips a pause, and ends a runaway or an exit but not the JVM. */
public final class Guard {
    private static final int MOST_WATCHED = 200_000, STEPS_PER_PAUSE = 200;
    /** A stack is a recursion if it is this deep, or grew by this much while it was watched. */
    private static final int DEEP = 200, GROWTH = 20;

    /** In the search for a fix: the edit that is being tried. */
    public static int edit = -1;
    static long stepsLeft;
    static boolean insideCall;
    /** Kept here as well as thrown, because the program may catch it. */
    static Stop stopped;

    private static long watched, leftAtStop;
    private static final List<Thread> exitHooks = new ArrayList<>();
    private static final BitSet turning = new BitSet();
    private static Stop outermost;

    static final class Stop extends Error {
        final int depth = getStackTrace().length;
        final String kind;
        /** Of its loop, if it has one. */
        final int line;

        Stop(String kind, int line) {
            this.kind = kind;
            this.line = line;
        }
    }

    static void start(long budget) {
        stepsLeft = budget;
        watched = Math.min(budget / 2, MOST_WATCHED);
        stopped = outermost = null;
        turning.clear();
    }

    public static void step(int line) {
        if (--stepsLeft < watched) {
            watch(line);
        }
    }

    /** The loops around an endless one no longer turn, so it is the outermost of those that do. */
    private static synchronized void watch(int line) {
        if (!turning.get(line)) {
            turning.set(line);
            Stop here = new Stop("endless", line);
            if (outermost == null || here.depth < outermost.depth
                    || (here.depth == outermost.depth && line < outermost.line)) {
                outermost = here;
            }
        }
        if (stepsLeft < 0) {
            Stop here = stopped == null ? new Stop("recursion", 0) : stopped;
            stop(here.depth > Math.min(DEEP, outermost.depth + GROWTH) ? here : outermost);
        }
    }

    public static void exit(int status) {
        stop(new Stop("exit", 0));
    }

    public static void addShutdownHook(Thread hook) {
        exitHooks.add(hook);
    }

    static void runExitHooks() {
        Stop reason = stopped;
        if (!exitHooks.isEmpty() && (reason == null || reason.kind.equals("exit"))) {
            start(leftAtStop = reason == null ? stepsLeft : leftAtStop);
            try {
                for (Thread hook : exitHooks) {
                    hook.run();
                }
            } catch (Throwable ignored) {
                // As the JVM does.
            }
            stopped = reason;
        }
        exitHooks.clear();
    }

    static long used(long budget) {
        return budget - (stopped == null ? stepsLeft : leftAtStop);
    }

    /** The length to sleep for: none, unless it may be waiting for another thread. */
    public static long pause(long length) {
        stepsLeft -= STEPS_PER_PAUSE;
        return Thread.activeCount() > 1 ? length : Math.min(length, 0);
    }

    public static Duration pause(Duration length) {
        return Duration.ofMillis(pause(length.toMillis()));
    }

    /** For a solution, to find the cases that rounding decides. Whole numbers stay as they are. */
    public static double nudged(double value, double trifle) {
        return value * (1 + trifle);
    }

    public static float nudged(float value, double trifle) {
        return (trifle > 0) == (value > 0) ? Math.nextUp(value) : Math.nextDown(value);
    }

    public static long nudged(long value, double trifle) {
        return value;
    }

    public static int nudged(int value, double trifle) {
        return value;
    }

    private static void stop(Stop reason) {
        if (stopped == null) {
            stopped = reason;
            leftAtStop = stepsLeft;
        }
        stepsLeft = -1;
        throw stopped;
    }
}
