package nngrade;

import java.lang.reflect.*;
import java.math.*;
import java.util.*;

/** Turns JSON into the type that a parameter has, and any value into JSON. values.py gives the form. */
final class Values {
    /** The value does not fit the type. */
    static final class Misfit extends Exception { }

    private static final int DEEPEST = 100;

    static Object convert(Object json, Type type) throws Misfit {
        Class<?> raw = raw(type);
        if (json == null && !raw.isPrimitive()) {
            return null;
        }
        if (json instanceof List) {
            return sequence((List<?>) json, type, false);
        }
        if (json instanceof Map) {
            Map.Entry<?, ?> tagged = ((Map<?, ?>) json).entrySet().iterator().next();
            List<?> items = (List<?>) tagged.getValue();
            return tagged.getKey().equals("map") ? map(items, type) : sequence(items, type, tagged.getKey().equals("set"));
        }
        Object value = json instanceof Number ? number((Number) json, raw) : json instanceof String ? text((String) json, raw)
                : json != null && (raw == boolean.class || raw.isInstance(json)) ? json : null;
        if (value == null) {
            throw new Misfit();
        }
        return value;
    }

    private static Object number(Number number, Class<?> raw) {
        long whole = number.longValue();
        if (number instanceof Long) {
            if (whole == (int) whole && (raw == int.class || raw.isAssignableFrom(Integer.class))) {
                return (int) whole;
            } else if (raw == long.class) {
                return whole;
            } else if (whole == (short) whole && (raw == short.class || raw == Short.class)) {
                return (short) whole;
            } else if (whole == (byte) whole && (raw == byte.class || raw == Byte.class)) {
                return (byte) whole;
            } else if (raw == BigInteger.class) {
                return BigInteger.valueOf(whole);
            }
        }
        if (raw == double.class || raw == Double.class) {
            return number.doubleValue();
        } else if (raw == float.class || raw == Float.class) {
            return number.floatValue();
        }
        return raw.isInstance(number) ? number : raw == BigDecimal.class ? new BigDecimal(number.toString()) : null;
    }

    private static Object text(String text, Class<?> raw) {
        if (raw == char.class || raw == Character.class) {
            return text.length() == 1 ? text.charAt(0) : null;
        }
        return raw.isInstance(text) ? text : raw == char[].class ? text.toCharArray() : null;
    }

    private static Object sequence(List<?> items, Type type, boolean isSet) throws Misfit {
        Class<?> raw = raw(type);
        if (raw.isArray() && !isSet) {
            Type inner = type instanceof GenericArrayType ? ((GenericArrayType) type).getGenericComponentType() : raw.getComponentType();
            Object array = Array.newInstance(raw.getComponentType(), items.size());
            for (int i = 0; i < items.size(); i++) {
                Object item = items.get(i);
                if (raw == int[].class && item instanceof Long && (Long) item == ((Long) item).intValue()) {
                    ((int[]) array)[i] = ((Long) item).intValue(); // the usual case, without reflection
                } else {
                    Array.set(array, i, convert(item, inner));
                }
            }
            return array;
        }
        List<Collection<Object>> kinds = List.of(isSet ? new LinkedHashSet<>() : new ArrayList<>(), new LinkedHashSet<>(),
                new TreeSet<>(), new LinkedList<>(), new ArrayDeque<>(), new Stack<>(), new PriorityQueue<>());
        Collection<Object> collection = firstOf(kinds, raw);
        for (Object item : items) {
            collection.add(convert(item, argument(type, 0)));
        }
        return collection;
    }

    private static Object map(List<?> pairs, Type type) throws Misfit {
        Map<Object, Object> map = firstOf(List.<Map<Object, Object>>of(new LinkedHashMap<>(), new TreeMap<>()), raw(type));
        for (Object pair : pairs) {
            map.put(convert(((List<?>) pair).get(0), argument(type, 0)), convert(((List<?>) pair).get(1), argument(type, 1)));
        }
        return map;
    }

    private static <T> T firstOf(List<T> kinds, Class<?> raw) throws Misfit {
        for (T kind : kinds) {
            if (raw.isInstance(kind)) {
                return kind;
            }
        }
        throw new Misfit();
    }

    private static Class<?> raw(Type type) {
        if (type instanceof Class) {
            return (Class<?>) type;
        } else if (type instanceof ParameterizedType) {
            return raw(((ParameterizedType) type).getRawType());
        } else if (type instanceof GenericArrayType) {
            return Array.newInstance(raw(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        }
        return raw((type instanceof WildcardType ? ((WildcardType) type).getUpperBounds() : ((TypeVariable<?>) type).getBounds())[0]);
    }

    private static Type argument(Type type, int index) {
        return type instanceof ParameterizedType ? ((ParameterizedType) type).getActualTypeArguments()[index] : Object.class;
    }

    static StringBuilder write(Object value, StringBuilder out, int depth) {
        if (value instanceof int[]) {
            out.append('[');
            for (int i = 0; i < ((int[]) value).length; i++) {
                (i == 0 ? out : out.append(',')).append(((int[]) value)[i]);
            }
            return out.append(']');
        }
        if (value == null || value instanceof Boolean || (value instanceof Number && isJdks(value))) {
            return out.append(value);
        }
        if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) {
            return Json.quote(value.toString(), out);
        }
        if (value instanceof Optional) {
            return write(((Optional<?>) value).orElse(null), out, depth);
        }
        List<Object> items = depth < DEEPEST ? items(value) : null;
        if (items == null) {
            return Json.quote("an object of the class " + value.getClass().getSimpleName(), out.append("{\"other\":")).append('}');
        }
        String tag = value instanceof Map ? "{\"map\":" : value instanceof Set ? "{\"set\":" : "";
        out.append(tag).append('[');
        for (int i = 0; i < items.size(); i++) {
            write(items.get(i), i == 0 ? out : out.append(','), depth + 1);
        }
        return out.append(tag.isEmpty() ? "]" : "]}");
    }

    private static boolean isJdks(Object value) {
        return value.getClass().getClassLoader() == null;
    }

    /** Null if it has none. */
    private static List<Object> items(Object value) {
        if (value instanceof Map.Entry) {
            return Arrays.asList(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue());
        } else if (value instanceof Map) {
            return new ArrayList<>(((Map<?, ?>) value).entrySet());
        } else if (value instanceof Collection) {
            return new ArrayList<>((Collection<?>) value);
        } else if (!value.getClass().isArray()) {
            return null;
        }
        List<Object> items = new ArrayList<>();
        for (int i = 0; i < Array.getLength(value); i++) {
            items.add(Array.get(value, i));
        }
        return items;
    }
}
