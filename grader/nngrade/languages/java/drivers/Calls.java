package nngrade;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Calls one method on many inputs, each time as if freshly loaded, and writes a line for each answer. */
final class Calls {
    private static final long FEWEST_STEPS = 20_000, SAMPLE_EVERY = 97;

    private final String owner, name;
    private final int arity, width, batch;
    private long budget, mostSteps;
    private Classes classes;
    private Constructor<?> maker;
    private Method method;
    private Snapshot fresh;
    private int classesInSnapshot;

    Calls(String owner, String name, long budget, String[] shape) {
        this.owner = owner;
        this.name = name;
        this.budget = budget;
        arity = Integer.parseInt(shape[0]);
        width = Integer.parseInt(shape[1]);
        batch = Integer.parseInt(shape[2]);
    }

    void answer(byte[] inputs) throws IOException {
        Guard.insideCall = true;
        Map<Integer, String> sample = new TreeMap<>();
        try (OutputStream out = new FileOutputStream(".answers")) {
            for (int at = 0, calls = 0; at < inputs.length; ) {
                StringBuilder lines = new StringBuilder();
                String line = "";
                for (int call = 0, runaways = 0; call < batch; call++, at += arity * width) {
                    // The calls of a batch train alike, so if its first two run away, they speak for the rest.
                    if (call < 2 || runaways < 2) {
                        line = call(inputs, at, true);
                        runaways += call < 2 && isRunaway(line) ? 1 : 0;
                    }
                    lines.append(line);
                    if (calls++ % SAMPLE_EVERY == 0 && line.indexOf('\t') < 0) {
                        sample.put(at, line);
                    }
                }
                out.write(lines.toString().getBytes(StandardCharsets.UTF_8));
            }
        }
        if (fresh != null && fresh.holdsState()) {
            lookForKeptState(inputs, sample);
        }
    }

    /** Makes some of the calls again, one after another, as a caller would who loads the program once. */
    private void lookForKeptState(byte[] inputs, Map<Integer, String> sample) {
        try {
            reset();
            Map<String, String> before = Snapshot.describe(classes.loaded);
            for (Map.Entry<Integer, String> earlier : sample.entrySet()) {
                if (!call(inputs, earlier.getKey(), false).equals(earlier.getValue())) {
                    Map<String, String> changed = Snapshot.describe(classes.loaded);
                    changed.entrySet().removeAll(before.entrySet());
                    Events.report(Events.line("state", changed.isEmpty() ? "" : changed.keySet().iterator().next(), "", 0));
                    return;
                }
            }
        } catch (ReflectiveOperationException unreadable) {
            // The answers are in, and this would only have been a note.
        }
    }

    private String call(byte[] inputs, int at, boolean afresh) {
        int[][] arguments = new int[arity][width];
        for (int i = 0; i < arity * width; i++) {
            arguments[i / width][i % width] = inputs[at + i];
        }
        Guard.start(budget);
        String line;
        try {
            if (afresh) {
                reset();
            }
            line = method == null ? Events.line("signature", "", "", 0)
                    : describe(method.invoke(maker == null ? null : maker.newInstance(), (Object[]) arguments));
        } catch (NoSuchMethodException | InstantiationException none) {
            line = Events.line("constructor", "", "", 0);
        } catch (Throwable thrown) {
            line = Events.line(thrown);
        }
        line = Guard.stopped == null ? line : Events.line(Guard.stopped);
        if (isRunaway(line)) {
            budget = Math.min(budget, Math.max(FEWEST_STEPS, 4 * mostSteps));
        } else if (Guard.stopped == null) {
            mostSteps = Math.max(mostSteps, budget - Guard.stepsLeft);
        }
        return line;
    }

    private static boolean isRunaway(String line) {
        return line.startsWith("endless") || line.startsWith("recursion") || line.startsWith("memory");
    }

    /** Putting static state back is much cheaper than loading again, so it is done wherever it is possible. */
    private void reset() throws ReflectiveOperationException {
        if (fresh != null && classes.loaded.size() == classesInSnapshot && fresh.restore()) {
            return;
        }
        List<Class<?>> known = classes == null ? List.of() : classes.loaded;
        classes = new Classes();
        fresh = null;
        Class<?> type = Class.forName(owner, true, classes);
        method = find(type);
        maker = method == null ? null : Driver.constructor(type, method);
        for (Class<?> used : known) {
            Class.forName(used.getName(), true, classes);
        }
        fresh = new Snapshot(classes.loaded);
        classesInSnapshot = classes.loaded.size();
    }

    private Method find(Class<?> type) {
        Class<?>[] parameters = new Class<?>[arity];
        Arrays.fill(parameters, int[].class);
        for (; type != null; type = type.getSuperclass()) {
            for (Method[] methods : List.of(type.getDeclaredMethods(), type.getMethods())) {
                for (Method found : methods) {
                    if (found.getName().equals(name) && Arrays.equals(found.getParameterTypes(), parameters)) {
                        found.setAccessible(true);
                        return found;
                    }
                }
            }
        }
        return null;
    }

    private String describe(Object answer) {
        if (answer instanceof int[] && ((int[]) answer).length == width) { // the usual case, without reflection
            StringBuilder line = new StringBuilder();
            for (int value : (int[]) answer) {
                line.append(line.length() == 0 ? "" : " ").append(value);
            }
            return line.append('\n').toString();
        }
        answer = answer instanceof Collection ? ((Collection<?>) answer).toArray() : answer;
        if (answer == null || !answer.getClass().isArray()) {
            return Events.line("returned", answer instanceof String ? "the String \"" + answer + "\"" : "" + answer, "", 0);
        }
        StringBuilder values = new StringBuilder();
        boolean whole = Array.getLength(answer) == width;
        for (int i = 0; i < Math.min(Array.getLength(answer), 4 * width); i++) {
            Object value = Array.get(answer, i);
            boolean integer = value instanceof Number && ((Number) value).doubleValue() == ((Number) value).intValue();
            values.append(i == 0 ? "" : " ").append(integer ? (Object) ((Number) value).intValue() : value);
            whole &= integer;
        }
        return whole ? values.append('\n').toString()
                : Events.line("returned", "the " + answer.getClass().getSimpleName() + " {" + values + "}", "", 0);
    }
}
