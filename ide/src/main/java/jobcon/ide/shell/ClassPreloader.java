package jobcon.ide.shell;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jobcon.spec.support.DaemonThreads;

/** Loads and verifies classes on a background thread, so that the event thread does not wait for them later. */
final class ClassPreloader {
    private static final String SUFFIX = ".class";

    private ClassPreloader() {}

    /** Preloads each package and its subpackages. The class given for a package locates the jar or folder that has it. */
    static void start(Map<String, Class<?>> packages) {
        DaemonThreads.start("jobcon-preload", () -> packages.forEach(ClassPreloader::load));
    }

    @SuppressWarnings("ReturnValueIgnored")
    private static void load(String packageName, Class<?> member) {
        try {
            for (String name : classNames(packageName, member)) {
                // Asking for its members makes the JVM verify a class, without running any of it.
                Class.forName(name, false, member.getClassLoader()).getDeclaredConstructors();
            }
        } catch (IOException | URISyntaxException | ClassNotFoundException | LinkageError unreadable) {
            // The rest are loaded on their first use.
        }
    }

    static List<String> classNames(String packageName, Class<?> member) throws IOException, URISyntaxException {
        Path source = Path.of(
                member.getProtectionDomain().getCodeSource().getLocation().toURI());
        if (Files.isDirectory(source)) {
            return names(source, packageName);
        }
        try (FileSystem jar = FileSystems.newFileSystem(source)) {
            return names(jar.getPath("/"), packageName);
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
