package nngrade;

import java.math.BigInteger;
import java.util.*;

/** Reads the JSON that the grader wrote, which is valid and has no spaces; and quotes text. */
final class Json {
    private final char[] text;
    private int at;

    private Json(String text) {
        this.text = (text + "\0").toCharArray();
    }

    /** Gives null, or a Boolean, Long, BigInteger, Double, String, List or Map. */
    static Object parse(String text) {
        return new Json(text).value();
    }

    private Object value() {
        char first = text[at];
        if (first == '"') {
            return string();
        }
        if (first != '[' && first != '{') {
            return word();
        }
        List<Object> items = new ArrayList<>();
        while (text[at] != ']' && text[at] != '}' && text[++at] != ']' && text[at] != '}') {
            items.add(value());
        }
        at++;
        if (first == '[') {
            return items;
        }
        Map<Object, Object> fields = new HashMap<>();
        for (int i = 0; i < items.size(); i += 2) {
            fields.put(items.get(i), items.get(i + 1));
        }
        return fields;
    }

    private Object word() {
        int start = at;
        boolean whole = true;
        for (; ",]}\0".indexOf(text[at]) < 0; at++) {
            whole &= text[at] == '-' || (text[at] >= '0' && text[at] <= '9');
        }
        if (at - start == 1) { // one digit, which is the commonest word by far
            return Long.valueOf(text[start] - '0');
        }
        String word = new String(text, start, at - start);
        if (whole) {
            BigInteger large = word.length() > 18 ? new BigInteger(word) : null;
            return large != null && large.bitLength() > 63 ? large : (Object) Long.valueOf(word);
        }
        return word.equals("null") ? null : word.endsWith("e") ? Boolean.valueOf(word) : (Object) Double.valueOf(word);
    }

    private String string() {
        StringBuilder found = new StringBuilder();
        for (at++; text[at] != '"'; at++) {
            if (text[at] != '\\') {
                found.append(text[at]);
            } else if (text[++at] == 'u') {
                found.append((char) Integer.parseInt(new String(text, at + 1, 4), 16));
                at += 4;
            } else {
                found.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text[at])));
            }
        }
        at++;
        return found.toString();
    }

    static StringBuilder quote(CharSequence text, StringBuilder out) {
        out.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\' || c == '\n') {
                out.append('\\').append(c == '\n' ? 'n' : c);
            } else if (c < ' ' || c > '~') {
                out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                out.append(c);
            }
        }
        return out.append('"');
    }
}
