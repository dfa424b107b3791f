package jobcon.ide.service.export;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jobcon.ide.service.files.FileTrees;

/** Copies the player, its libraries and their licences from Jobcon's own class path into a jar. */
final class PlayerJarBuilder {
    private static final Pattern RELEASE_PREFIX = Pattern.compile("^META-INF/versions/\\d+/");

    /** LWJGL keeps its native libraries in a folder for each system, and their checksums under META-INF. */
    private static final Pattern INCLUDED = Pattern.compile("(jobcon/(spec|vm)/|com/formdev/flatlaf/|org/lwjgl/"
            + "|org/apache/commons/io/|org/objectweb/asm/[A-Z]|(META-INF/)?(linux|macos|windows)/"
            + "|META-INF/(LICENSE|NOTICE|services/jobcon\\.vm\\.)).*");

    private static final Pattern EXCLUDED =
            Pattern.compile("(jobcon/vm/(debug|web)/|com/formdev/flatlaf/(extras|fonts)/).*");

    private PlayerJarBuilder() {}

    /** Creates the jar, with no manifest, and returns it open. The file must not exist. */
    static FileSystem newJar(Path file) throws IOException {
        List<Path> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of)
                .filter(Files::exists)
                .toList();
        // Deleting from a copy keeps the other entries compressed, which is several times as fast as adding them.
        boolean packaged = classPath.size() == 1 && Files.isRegularFile(classPath.get(0));
        if (packaged) {
            Files.write(file, Files.readAllBytes(classPath.get(0)));
        }
        FileSystem jar = FileSystems.newFileSystem(file, Map.of("create", true));
        try {
            if (packaged) {
                prune(jar.getPath("/"));
            } else {
                for (Path source : classPath) {
                    add(source, jar);
                }
            }
            return jar;
        } catch (IOException failure) {
            jar.close();
            throw failure;
        }
    }

    static boolean includes(String entry) {
        String name = RELEASE_PREFIX.matcher(entry).replaceFirst("");
        return INCLUDED.matcher(name).matches() && !EXCLUDED.matcher(name).matches();
    }

    private static void prune(Path root) throws IOException {
        for (Path path : FileTrees.deepestFirst(root)) {
            boolean unwanted = Files.isDirectory(path)
                    ? FileTrees.entries(path).isEmpty()
                    : !includes(root.relativize(path).toString());
            if (unwanted) {
                Files.delete(path);
            }
        }
    }

    private static void add(Path folderOrJar, FileSystem jar) throws IOException {
        FileTrees.forEachResource(folderOrJar, "", (name, file) -> {
            Path copy = jar.getPath("/", name);
            if (includes(name) && !Files.exists(copy)) {
                Files.createDirectories(copy.resolveSibling(""));
                Files.copy(file, copy);
            }
        });
    }
}
