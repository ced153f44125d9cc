package nngrade;

import java.io.*;
import java.util.*;

/** Loads the student's classes. A new one gives a freshly loaded program. */
final class Classes extends ClassLoader {
    static final String NAME = "student";
    private static final Map<String, byte[]> read = new HashMap<>();

    final List<Class<?>> loaded = new ArrayList<>();

    Classes() {
        super(NAME, Classes.class.getClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!read.containsKey(name)) {
            File file = new File(System.getProperty("nngrade.classes"), name.replace('.', '/') + ".class");
            try (InputStream in = new FileInputStream(file)) {
                read.put(name, in.readAllBytes());
            } catch (IOException missing) {
                throw new ClassNotFoundException(name);
            }
        }
        Class<?> defined = defineClass(name, read.get(name), 0, read.get(name).length);
        loaded.add(defined);
        return defined;
    }
}
