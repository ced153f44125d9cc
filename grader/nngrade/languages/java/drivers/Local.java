package nngrade;

import java.io.*;
import java.net.*;
import java.nio.file.Path;
import java.util.List;

/** Called from the repaired copy of a program: points paths from the student's computer at the working folder. */
public final class Local {
    static List<String> names = List.of();

    public static <T> T of(T notAPath) {
        return notAPath;
    }

    public static String of(String path) {
        if (path == null) {
            return null;
        }
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        for (String known : names) {
            if (known.equalsIgnoreCase(name)) {
                return moved(path, known);
            }
        }
        File folder = new File(path).getParentFile();
        return folder != null && !folder.exists() && hasExtension(name) ? moved(path, name) : path;
    }

    /** A folder that is not here stands for the working folder. */
    public static File of(File file) {
        if (file == null) {
            return null;
        }
        String path = of(file.getPath());
        boolean missingFolder = !hasExtension(path) && !new File(path).exists();
        return missingFolder ? new File(".") : path.equals(file.getPath()) ? file : new File(path);
    }

    public static Path of(Path path) {
        return path == null ? null : of(path.toFile()).toPath();
    }

    public static URL getResource(String name) {
        try {
            return new File(of(name)).exists() ? new File(of(name)).toURI().toURL() : null;
        } catch (MalformedURLException impossible) {
            return null;
        }
    }

    public static InputStream getResourceAsStream(String name) {
        try {
            return new FileInputStream(of(name));
        } catch (FileNotFoundException missing) {
            return null;
        }
    }

    private static String moved(String path, String name) {
        String here = "." + File.separator + name;
        if (path.equals(name) || path.equals(here) || path.equals(new File(name).getAbsolutePath())) {
            return path;
        }
        Events.report(Events.line("path", path, name, 0));
        return here;
    }

    private static boolean hasExtension(String path) {
        int length = path.length() - path.lastIndexOf('.') - 1;
        return path.contains(".") && length >= 2 && length <= 4 && Character.isLetter(path.charAt(path.length() - 1));
    }
}
