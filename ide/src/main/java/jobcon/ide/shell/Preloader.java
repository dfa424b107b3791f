package jobcon.ide.shell;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jobcon.spec.support.DaemonThreads;

/** Loads and verifies classes on a background thread, so that the event thread does not wait for them later. */
final class Preloader {
    private static final String SUFFIX = ".class";

    private Preloader() {}

    /** Preloads the package of each given class, and its subpackages. */
    static void start(List<Class<?>> members) {
        DaemonThreads.start("jobcon-preload", () -> members.forEach(Preloader::loadBeside));
    }

    @SuppressWarnings("ReturnValueIgnored")
    private static void loadBeside(Class<?> member) {
        try {
            for (String name : namesBeside(member)) {
                // Asking for its members makes the JVM verify a class, without running any of it.
                Class.forName(name, false, member.getClassLoader()).getDeclaredConstructors();
            }
        } catch (IOException | URISyntaxException | ClassNotFoundException | LinkageError unreadable) {
            // The rest are loaded on their first use.
        }
    }

    static List<String> namesBeside(Class<?> member) throws IOException, URISyntaxException {
        Path source = Path.of(
                member.getProtectionDomain().getCodeSource().getLocation().toURI());
        if (Files.isDirectory(source)) {
            return names(source, member.getPackageName());
        }
        try (FileSystem jar = FileSystems.newFileSystem(source)) {
            return names(jar.getPath("/"), member.getPackageName());
        }
    }

    private static List<String> names(Path root, String packageName) throws IOException {
        String separator = root.getFileSystem().getSeparator();
        try (Stream<Path> files = Files.walk(root.resolve(packageName.replace(".", separator)))) {
            return files.map(file -> root.relativize(file).toString())
                    .filter(file -> file.endsWith(SUFFIX))
                    .map(file ->
                            file.substring(0, file.length() - SUFFIX.length()).replace(separator, "."))
                    .toList();
        }
    }
}
