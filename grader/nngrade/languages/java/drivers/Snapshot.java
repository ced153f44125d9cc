package nngrade;

import java.lang.reflect.*;
import java.util.*;

/** The static state of a freshly loaded program, as far as it is made of numbers, arrays and its own objects. */
final class Snapshot {
    private final List<Object[]> fields = new ArrayList<>();
    /** Every array and object reached; for an array, a copy of it. */
    private final Map<Object, Object> copies = new IdentityHashMap<>();
    private boolean complete = true;

    Snapshot(List<Class<?>> classes) throws IllegalAccessException {
        for (int i = 0; i < classes.size(); i++) {
            save(classes.get(i), null);
        }
    }

    /** Each static field's value as text, by its name. */
    static Map<String, String> describe(List<Class<?>> classes) throws IllegalAccessException {
        Map<String, String> values = new LinkedHashMap<>();
        for (Class<?> type : List.copyOf(classes)) {
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    values.put(field.getName(), Arrays.deepToString(new Object[] {field.get(null)}));
                }
            }
        }
        return values;
    }

    boolean holdsState() {
        return !(fields.isEmpty() && copies.isEmpty());
    }

    /** False if the state holds something, such as a list, that only loading again can reset. */
    boolean restore() throws IllegalAccessException {
        if (complete && holdsState()) {
            for (Object[] saved : fields) {
                ((Field) saved[0]).set(saved[1], saved[2]);
            }
            for (Map.Entry<Object, Object> saved : copies.entrySet()) {
                if (saved.getValue() != null) {
                    System.arraycopy(saved.getValue(), 0, saved.getKey(), 0, Array.getLength(saved.getKey()));
                }
            }
        }
        return complete;
    }

    private void save(Class<?> type, Object instance) throws IllegalAccessException {
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == (instance == null)) {
                field.setAccessible(true);
                Object value = field.get(instance);
                if (!Modifier.isFinal(field.getModifiers())) {
                    fields.add(new Object[] {field, instance, value});
                }
                follow(value);
            }
        }
    }

    private void follow(Object value) throws IllegalAccessException {
        if (value == null || isConstant(value) || copies.containsKey(value)) {
            return;
        }
        Class<?> type = value.getClass();
        copies.put(value, type.isArray() ? copy(value) : null);
        if (value instanceof Object[]) {
            for (Object element : (Object[]) value) {
                follow(element);
            }
        } else if (!type.isArray()) {
            for (; type.getClassLoader() instanceof Classes; type = type.getSuperclass()) {
                save(type, value);
            }
            complete &= type == Object.class || type == Enum.class;
        }
    }

    private static boolean isConstant(Object value) {
        return value instanceof String || value instanceof Boolean || value instanceof Character
                || value instanceof Integer || value instanceof Long || value instanceof Double
                || value instanceof Float || value.getClass().getName().startsWith("java.math.");
    }

    private static Object copy(Object array) {
        Object copy = Array.newInstance(array.getClass().getComponentType(), Array.getLength(array));
        System.arraycopy(array, 0, copy, 0, Array.getLength(array));
        return copy;
    }
}
