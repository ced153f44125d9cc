package nngrade;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Calls one method on many inputs, each time as if freshly loaded, and writes a line for each answer. */
final class Calls {
    private static final long FEWEST_STEPS = 20_000;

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
        try (OutputStream out = new FileOutputStream(".answers")) {
            for (int at = 0; at < inputs.length; ) {
                StringBuilder lines = new StringBuilder();
                String line = "";
                for (int call = 0; call < batch; call++, at += arity * width) {
                    // The calls of a batch train alike, so one runaway speaks for the rest.
                    line = line.startsWith("endless") || line.startsWith("memory") ? line : call(inputs, at);
                    lines.append(line);
                }
                out.write(lines.toString().getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private String call(byte[] inputs, int at) {
        int[][] arguments = new int[arity][width];
        for (int i = 0; i < arity * width; i++) {
            arguments[i / width][i % width] = inputs[at + i];
        }
        Guard.stepsLeft = budget;
        Guard.stopped = null;
        String line;
        try {
            reset();
            line = method == null ? Events.line("signature", "", "", 0)
                    : describe(method.invoke(maker == null ? null : maker.newInstance(), (Object[]) arguments));
        } catch (Throwable thrown) {
            line = Events.line(thrown);
        }
        line = Guard.stopped == null ? line : Events.line(Guard.stopped);
        if (line.startsWith("endless") || line.startsWith("memory")) {
            budget = Math.min(budget, Math.max(FEWEST_STEPS, 4 * mostSteps));
        } else if (Guard.stopped == null) {
            mostSteps = Math.max(mostSteps, budget - Guard.stepsLeft);
        }
        return line;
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
            return Events.line("returned", String.valueOf(answer), "", 0);
        }
        StringBuilder values = new StringBuilder();
        boolean whole = Array.getLength(answer) == width;
        for (int i = 0; i < Math.min(Array.getLength(answer), 4 * width); i++) {
            Object value = Array.get(answer, i);
            boolean integer = value instanceof Number && ((Number) value).doubleValue() == ((Number) value).intValue();
            values.append(i == 0 ? "" : " ").append(integer ? (Object) ((Number) value).intValue() : value);
            whole &= integer;
        }
        return whole ? values.append('\n').toString() : Events.line("returned", "{" + values + "}", "", 0);
    }
}
