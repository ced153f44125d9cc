package nngrade;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Reads the job and the cases that runner.py wrote, and answers each in `.answers`. cases.py is its twin. */
public abstract class Driver {
    static final String ANSWERS = ".answers";
    static final int MOST_BYTES = 4 << 20, FLUSH_EVERY = 64, MANY_RUNAWAYS = 64, KIND = "{\"failure\":[\"".length();

    final Job job;

    Driver(Job job) {
        this.job = job;
    }

    public static void main(String[] args) throws IOException {
        while (doJob().pauses) {
            new FileOutputStream(FileDescriptor.in).write('.');
            while (!new File(".job").exists()) {
                LockSupport.parkNanos(1_000_000);
            }
        }
        Runtime.getRuntime().halt(0);
    }

    private static Job doJob() throws IOException {
        List<?> cases = (List<?>) Json.parse(take(".cases"));
        Job job = new Job(Json.parse(take(".job")));
        Local.names = job.fileNames;
        Events.forget();
        Classes.readFrom(job.folder);
        Driver driver = job.function.isEmpty() ? new Runs(job) : new Calls(job);
        driver.answerAll(cases);
        return job;
    }

    abstract String answer(Object input) throws IOException;

    void answerAll(List<?> cases) throws IOException {
        long budget = job.steps, spareSteps = job.spareSteps, mostSteps = 0, size = 0, runaways = 0;
        try (OutputStream out = new BufferedOutputStream(new FileOutputStream(ANSWERS), 1 << 16)) {
            for (int done = 0; done < cases.size() && spareSteps >= 0 && size < MOST_BYTES; ) {
                Guard.start(budget);
                String line = answer(job.edited ? chooseEdit((List<?>) cases.get(done++)) : cases.get(done++));
                out.write(line.getBytes(StandardCharsets.ISO_8859_1));
                out.write('\n');
                size += line.length() + 1;
                if (isRunaway(line)) {
                    int most = line.startsWith("memory", KIND) ? 10 : line.startsWith("recursion\",\"S", KIND) ? 300 : 0;
                    spareSteps -= most > 0 ? job.spareSteps / most + 1 : budget;
                    long shortSteps = ++runaways < MANY_RUNAWAYS || job.edited ? job.shortSteps : job.shortSteps / 8;
                    budget = Math.min(budget, Math.max(shortSteps, 4 * mostSteps));
                } else {
                    mostSteps = Math.max(mostSteps, Guard.used(budget));
                }
                if (job.careful || done % FLUSH_EVERY == 1) {
                    out.flush();
                }
            }
        }
        try (OutputStream out = new FileOutputStream(".summary")) {
            out.write(("{\"most_steps\":" + mostSteps + ",\"gave_up\":" + (spareSteps < 0) + "}").getBytes());
        }
    }

    /** Gives the input that comes after it. */
    private static Object chooseEdit(List<?> editAndInput) {
        Guard.edit = ((Long) editAndInput.get(0)).intValue();
        return editAndInput.get(1);
    }

    private static boolean isRunaway(String line) {
        return line.startsWith("{\"f")
                && (line.startsWith("endless", KIND) || line.startsWith("recursion", KIND) || line.startsWith("memory", KIND));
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

    private static String take(String name) throws IOException {
        try (InputStream in = new FileInputStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        } finally {
            new File(name).delete();
        }
    }
}
