package nngrade;

import java.io.*;
import java.util.*;

/** Loads the student's classes. A new one gives a freshly loaded program. */
final class Classes extends ClassLoader {
    static final String NAME = "student";
    private static final Map<String, byte[]> read = new HashMap<>();
    private static String build;

    final List<Class<?>> loaded = new ArrayList<>();
    /** An edit below -1 was built apart from the others. */
    private final String folder = Guard.edit < -1 ? Guard.edit + "/" : "";

    Classes() {
        super(NAME, Classes.class.getClassLoader());
    }

    static void readFrom(String folder) {
        build = folder;
        read.clear();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String path = folder + name.replace('.', '/') + ".class";
        if (!read.containsKey(path)) {
            try (InputStream in = new FileInputStream(new File(build, path))) {
                read.put(path, in.readAllBytes());
            } catch (IOException missing) {
                throw new ClassNotFoundException(name);
            }
        }
        Class<?> defined = defineClass(name, read.get(path), 0, read.get(path).length);
        loaded.add(defined);
        return defined;
    }
}
