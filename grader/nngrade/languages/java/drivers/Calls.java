package nngrade;

import java.io.IOException;
import java.lang.reflect.*;
import java.util.*;

/** Calls one method on one list of arguments after another, each time as if freshly loaded. */
final class Calls extends Driver {
    private static final int SAMPLE_EVERY = 97;

    private final Map<Object, String> sample = new IdentityHashMap<>();
    private final List<Object> sampled = new ArrayList<>();
    private final Map<Method, Type[]> overloads = new LinkedHashMap<>();
    private int calls, classesInSnapshot, editInSnapshot;
    private Classes classes;
    private Class<?> owner;
    private Constructor<?> maker;
    private Snapshot fresh;

    Calls(Job job) {
        super(job);
        Guard.insideCall = true;
        new Console("", job);
    }

    @Override
    String answer(Object arguments) {
        String line = call((List<?>) arguments, true);
        if (++calls % SAMPLE_EVERY == 2 && !line.startsWith("{\"failure\"")) {
            sample.put(arguments, line);
            sampled.add(arguments);
        }
        return line;
    }

    @Override
    void answerAll(List<?> cases) throws IOException {
        super.answerAll(cases);
        try {
            if (fresh != null && fresh.holdsState() && !job.edited) {
                lookForKeptState();
            }
        } catch (Throwable unreadable) {
            // The answers are in, and this would only have been a note.
        }
    }

    /** Makes some of the calls again, one after another, as a caller would who loads the program once. */
    private void lookForKeptState() throws ReflectiveOperationException {
        Guard.start(job.steps);
        reset();
        Map<String, String> before = Snapshot.describe(classes.loaded);
        for (int i = 0; i < 2 * sampled.size(); i++) {
            Object arguments = sampled.get(i % sampled.size());
            Guard.start(job.steps);
            if (!call((List<?>) arguments, false).equals(sample.get(arguments))) {
                Map<String, String> changed = Snapshot.describe(classes.loaded);
                changed.entrySet().removeAll(before.entrySet());
                Events.report(Events.line("state", changed.isEmpty() ? "" : changed.keySet().iterator().next(), "", 0));
                return;
            }
        }
    }

    private String call(List<?> arguments, boolean anew) {
        String failure;
        try {
            if (anew) {
                reset();
            }
            String line = invoke(arguments);
            if (Guard.stopped == null) {
                return line.length() > job.mostBytes ? "{\"value\":{\"other\":\"a value that is far too long\"}}" : line;
            }
            failure = "";
        } catch (Values.Misfit none) {
            failure = Events.line("signature", "", "", 0);
        } catch (NoSuchMethodException | InstantiationException none) {
            failure = Events.line("constructor", "", "", 0);
        } catch (Throwable thrown) {
            failure = Events.line(thrown);
        }
        return "{\"failure\":" + (Guard.stopped == null ? failure : Events.line(Guard.stopped)) + "}";
    }

    /** On the first overload that the arguments fit. */
    private String invoke(List<?> given) throws ReflectiveOperationException, Values.Misfit {
        for (Map.Entry<Method, Type[]> overload : overloads.entrySet()) {
            Object[] arguments = fitted(given, overload.getValue());
            if (arguments != null) {
                Method method = overload.getKey();
                maker = maker == null ? constructor(owner, method) : maker;
                Object instance = maker == null ? null : maker.newInstance();
                Console console = job.prints ? new Console("", job) : null;
                StringBuilder line = Values.write(method.invoke(instance, arguments), new StringBuilder("{\"value\":"), 0);
                if (job.changes) {
                    Values.write(arguments, line.append(",\"arguments\":"), 0);
                }
                if (job.prints) {
                    Json.quote(console.printed(), line.append(",\"printed\":"));
                }
                return line.append('}').toString();
            }
        }
        throw new Values.Misfit();
    }

    private static Object[] fitted(List<?> given, Type[] types) {
        Object[] arguments = types.length == given.size() ? new Object[types.length] : null;
        try {
            for (int i = 0; arguments != null && i < types.length; i++) {
                arguments[i] = Values.convert(given.get(i), types[i]);
            }
            return arguments;
        } catch (Values.Misfit misfit) {
            return null;
        }
    }

    /** Putting static state back is much cheaper than loading again, so it is done wherever it is possible. */
    private void reset() throws ReflectiveOperationException {
        if (fresh != null && editInSnapshot == Guard.edit && classes.loaded.size() == classesInSnapshot && fresh.restore()) {
            return;
        }
        List<Class<?>> known = classes == null ? List.of() : classes.loaded;
        classes = new Classes();
        fresh = null;
        maker = null;
        owner = Class.forName(job.owner, true, classes);
        findOverloads();
        for (Class<?> used : known) {
            Class.forName(used.getName(), true, classes);
        }
        fresh = new Snapshot(classes.loaded);
        editInSnapshot = Guard.edit;
        classesInSnapshot = classes.loaded.size();
    }

    /** The owner's own come first, and whole numbers before fractions, as the compiler would choose. */
    private void findOverloads() {
        overloads.clear();
        for (Class<?> type = owner; type != null && type != Object.class; type = type.getSuperclass()) {
            for (Method[] methods : List.of(type.getDeclaredMethods(), type.getMethods())) {
                Map<String, Method> ordered = new TreeMap<>();
                for (Method found : methods) {
                    if (found.getName().equals(job.function) && !found.isBridge()) {
                        String types = Arrays.toString(found.getParameterTypes());
                        ordered.put(types.replace("double", "~").replace("float", "~~").replace("[D", "[~"), found);
                    }
                }
                for (Method found : ordered.values()) {
                    found.setAccessible(true);
                    overloads.putIfAbsent(found, found.getGenericParameterTypes());
                }
            }
        }
    }
}
