package nngrade;

import java.io.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

/** Compiles one program after another. Reads length-prefixed texts; answers with a line per error, then "done". */
public final class Compiler {
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-nowarn", "-Xlint:none", "-Xmaxerrs", "1000", "-XDstringConcat=inline");

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);

    public static void main(String[] args) throws IOException {
        DataInputStream in = new DataInputStream(System.in);
        Compiler compiler = new Compiler();
        if (in.available() == 0) { // the first compile is slow, so spend idle time on one that fails and writes nothing
            compiler.compile(List.of(source("Rehearsal", Rehearsal.PROGRAM.replace("return a;", ""))), new File("."));
        }
        while (true) {
            File folder = new File(read(in));
            List<JavaFileObject> sources = new ArrayList<>();
            for (int left = Integer.parseInt(read(in)); left > 0; left--) {
                sources.add(source(read(in), read(in)));
            }
            System.out.write((compiler.compile(sources, folder) + "done\n").getBytes(StandardCharsets.UTF_8));
            System.out.flush();
        }
    }

    String compile(List<JavaFileObject> sources, File folder) throws IOException {
        files.setLocation(StandardLocation.CLASS_OUTPUT, List.of(folder));
        files.setLocation(StandardLocation.SOURCE_PATH, List.of());
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        boolean compiled;
        try {
            compiled = javac.getTask(Writer.nullWriter(), files, found, OPTIONS, null, sources).call();
        } catch (RuntimeException | VirtualMachineError crash) {
            compiled = false;
        }
        StringBuilder errors = new StringBuilder();
        for (Diagnostic<? extends JavaFileObject> error : found.getDiagnostics()) {
            if (error.getKind() == Diagnostic.Kind.ERROR) {
                String file = error.getSource() == null ? "" : error.getSource().getName().substring(1);
                String message = error.getMessage(Locale.ROOT).replaceAll("\\s*\n\\s*", "; ");
                errors.append(Events.line(error.getCode(), message, file, error.getLineNumber())).append('\n');
            }
        }
        return compiled || errors.length() > 0 ? errors.toString() : Events.line("gave.up", "too complex", "", 0) + "\n";
    }

    static JavaFileObject source(String name, String text) {
        return new SimpleJavaFileObject(URI.create("text:///" + name + ".java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }

            /** Lets a public class be in a file of any name. */
            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return kind == Kind.SOURCE && !simpleName.endsWith("-info");
            }
        };
    }

    private static String read(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8);
    }
}
