package nngrade;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.regex.Pattern;

/** The screen and the keyboard of one case. console.py is its twin. */
public final class Console {
    private static final int MOST_ANSWERS = 40, STEPS_PER_PRINT = 40, READ = 0x1e, LONGEST_TYPED = 300;
    private static Console current;

    private final Job job;
    private final ByteArrayOutputStream head = new ByteArrayOutputStream();
    private final byte[] input, tail = new byte[2000];
    private final List<String> answered = new ArrayList<>();
    private long written, writtenAtAnswer;
    private int typed, headAtRead = -1;

    Console(String input, Job job) {
        this.input = input.getBytes(StandardCharsets.UTF_8);
        this.job = job;
        current = this;
        System.setOut(new PrintStream(new Screen(job.mostBytes), false, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(new Screen(0), false, StandardCharsets.UTF_8));
        System.setIn(new Keyboard());
    }

    String printed() {
        return head.toString(StandardCharsets.UTF_8);
    }

    /** The end of all that was printed, errors included. */
    String since(long start) {
        byte[] text = new byte[(int) Math.min(written - start, tail.length)];
        for (int i = 0; i < text.length; i++) {
            text[i] = tail[(int) ((written - text.length + i) % tail.length)];
        }
        return new String(text, StandardCharsets.UTF_8);
    }

    public static void showMessageDialog(Object... arguments) {
        System.out.println(arguments.length > 1 ? arguments[1] : "");
    }

    public static String showInputDialog(Object... arguments) {
        String line = current.nextLine(String.valueOf(arguments[arguments[0] instanceof String || arguments.length == 1 ? 0 : 1]));
        return line.isEmpty() ? null : line.replace("\n", "");
    }

    public static String readLine(Object... format) {
        return showInputDialog(format.length == 0 ? current.prompt() : "" + format[0]);
    }

    public static boolean needs(String what) {
        Events.report(Events.line(what, "", "", 0));
        return true;
    }

    /** Lets `needs` be called just before an expression, wherever that stands. */
    public static <T> T then(boolean first, T value) {
        return value;
    }

    /** The last line printed since the last answer. */
    private String prompt() {
        String shown = input.length > 0 ? "" : since(writtenAtAnswer).strip();
        writtenAtAnswer = written;
        return shown.substring(shown.lastIndexOf('\n') + 1);
    }

    /** With its line end; empty when there is no more. */
    private String nextLine(String prompt) {
        if (head.size() != headAtRead) {
            head.write(READ);
            headAtRead = head.size();
        }
        int start = typed;
        while (typed < input.length && (input[typed++] != '\n' || job.wholeInput)) {
            continue;
        }
        return input.length > 0 ? new String(input, start, typed - start, StandardCharsets.UTF_8) : answer(prompt);
    }

    /** A Scanner reads no further than it must, so each prompt for a word of a short line is followed by a read. */
    private String nextWord() {
        int start = typed, end = typed;
        String line = nextLine(prompt());
        if (job.wholeInput || typed - start > LONGEST_TYPED || input.length == 0) {
            return line;
        }
        while (end < typed && input[end++] != ' ') {
            continue;
        }
        typed = end;
        return new String(input, start, end - start, StandardCharsets.UTF_8);
    }

    /** The first answer whose pattern fits the prompt. An empty pattern gives its answer only if it is new. */
    private String answer(String prompt) {
        for (List<String> pair : answered.size() < MOST_ANSWERS ? job.prompts : List.<List<String>>of()) {
            String pattern = pair.get(0), answer = pair.get(1);
            if (pattern.isEmpty() ? !answered.contains(answer) : Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(prompt).find()) {
                answered.add(answer);
                Events.report(Events.line(pattern.isEmpty() ? "guess" : "prompt", prompt, answer, 0));
                return answer + "\n";
            }
        }
        return "";
    }

    private final class Screen extends OutputStream {
        private final int room;

        Screen(int room) {
            this.room = room;
        }

        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        /** Printing uses up steps too, or an endless loop that prints would take far longer to catch. */
        @Override
        public void write(byte[] bytes, int start, int length) {
            if (Guard.stopped != null) { // at home, the program would be over by now
                return;
            }
            Guard.stepsLeft -= Guard.insideCall ? length / 8 : length + STEPS_PER_PRINT;
            head.write(bytes, start, Math.max(0, Math.min(length, room - head.size())));
            for (int i = start; i < start + length; i++) {
                tail[(int) (written++ % tail.length)] = bytes[i];
            }
        }
    }

    private final class Keyboard extends InputStream {
        private InputStream line = nullInputStream();

        @Override
        public int read() throws IOException {
            return next().read();
        }

        @Override
        public int read(byte[] bytes, int start, int length) throws IOException {
            return next().read(bytes, start, length);
        }

        @Override
        public int available() throws IOException {
            return line.available() + (job.wholeInput ? input.length - typed : 0);
        }

        private InputStream next() throws IOException {
            if (line.available() == 0) {
                line = new ByteArrayInputStream(nextWord().getBytes(StandardCharsets.UTF_8));
            }
            return line;
        }
    }
}
