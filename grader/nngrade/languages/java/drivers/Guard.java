package nngrade;

/** Called from the repaired copy of a program: ends a runaway loop, or an exit, without ending the JVM. */
public final class Guard {
    static long stepsLeft;
    static boolean insideCall;
    /** Kept here as well as thrown, because the program may catch it. */
    static Stop stopped;

    static final class Stop extends Error {
        final String kind;

        Stop(String kind) {
            this.kind = kind;
        }
    }

    public static void step() {
        if (--stepsLeft < 0) {
            stop("endless");
        }
    }

    public static void exit(int status) {
        if (insideCall) {
            stop("exit");
        }
        System.exit(status);
    }

    private static void stop(String kind) {
        if (stopped == null) {
            stopped = new Stop(kind);
        }
        stepsLeft = -1;
        throw stopped;
    }
}
