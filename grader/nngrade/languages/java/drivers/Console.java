package nngrade;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.regex.Pattern;

/** Stands in for the person at the keyboard: keeps the end of what is printed, and answers prompts. */
public final class Console extends OutputStream {
    private static final int MOST_ANSWERS = 40, STEPS_PER_PRINT = 40;
    private static final Console SCREEN = new Console();
    private static final List<String> typed = new ArrayList<>();
    private static String[] answers;

    private final byte[] tail = new byte[2000];
    private long written, answered;

    static void install(String[] patternsAndAnswers) {
        answers = patternsAndAnswers;
        PrintStream real = System.err;
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                real.print(SCREEN.since(0));
                real.flush();
            }
        });
        System.setOut(new PrintStream(SCREEN, false, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(SCREEN, false, StandardCharsets.UTF_8));
        System.setIn(new Keyboard());
    }

    @Override
    public void write(int b) {
        tail[(int) (written++ % tail.length)] = (byte) b;
    }

    /** Printing uses up steps too, or an endless loop that prints would take far longer to catch. */
    @Override
    public void write(byte[] bytes, int start, int length) {
        Guard.stepsLeft -= Guard.insideCall ? length / 8 : length + STEPS_PER_PRINT;
        for (int i = start; i < start + length; i++) {
            write(bytes[i]);
        }
    }

    private String since(long start) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (long i = Math.max(start, written - tail.length); i < written; i++) {
            text.write(tail[(int) (i % tail.length)]);
        }
        return text.toString(StandardCharsets.UTF_8);
    }

    public static void showMessageDialog(Object... arguments) {
        System.out.println(arguments.length > 1 ? arguments[1] : "");
    }

    public static String showInputDialog(Object... arguments) {
        return answer(String.valueOf(arguments[arguments[0] instanceof String || arguments.length == 1 ? 0 : 1]));
    }

    public static boolean needs(String what) {
        Events.report(Events.line(what, "", "", 0));
        return true;
    }

    /** Lets `needs` be called just before an expression, wherever that stands. */
    public static <T> T then(boolean first, T value) {
        return value;
    }

    public static String readLine(Object... format) {
        System.out.print(format.length == 0 ? "" : format[0]);
        return answer(SCREEN.prompt());
    }

    /** The last line printed since the last answer. */
    private String prompt() {
        String shown = since(answered).strip();
        answered = written;
        return shown.substring(shown.lastIndexOf('\n') + 1);
    }

    /** The first answer whose pattern fits the prompt. An empty pattern gives its answer only if it is new. */
    private static String answer(String prompt) {
        for (int i = 0; i < answers.length && typed.size() < MOST_ANSWERS; i += 2) {
            boolean fits = answers[i].isEmpty() ? !typed.contains(answers[i + 1])
                    : Pattern.compile(answers[i], Pattern.CASE_INSENSITIVE).matcher(prompt).find();
            if (fits) {
                typed.add(answers[i + 1]);
                Events.report(Events.line(answers[i].isEmpty() ? "guess" : "prompt", prompt, answers[i + 1], 0));
                return answers[i + 1];
            }
        }
        return null;
    }

    private static final class Keyboard extends InputStream {
        private InputStream line = nullInputStream();

        @Override
        public int read() throws IOException {
            return next().read();
        }

        @Override
        public int read(byte[] bytes, int start, int length) throws IOException {
            return next().read(bytes, start, length);
        }

        private InputStream next() throws IOException {
            if (line.available() == 0) {
                String answer = answer(SCREEN.prompt());
                line = new ByteArrayInputStream((answer == null ? "" : answer + "\n").getBytes(StandardCharsets.UTF_8));
            }
            return line;
        }
    }
}
