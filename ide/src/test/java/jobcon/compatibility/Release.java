package jobcon.compatibility;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import jobcon.spec.file.UserFolders;

/** One release's folder of the compatibility corpus. Tests only read it, and work on a copy. */
record Release(Path folder) {
    /** Where the IDE's files say that the programs are. */
    static final String GAMES = "/home/player/games/";

    private static final Path CORPUS = Path.of("../spec/compatibility");

    static Release named(String number) {
        return new Release(CORPUS.resolve(number));
    }

    static List<Release> all() {
        try (Stream<Path> entries = Files.list(CORPUS)) {
            return entries.filter(Files::isDirectory).sorted().map(Release::new).toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    List<Path> files() {
        try (Stream<Path> entries = Files.walk(folder)) {
            return entries.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The kept cartridges. Each stands beside the {@code main.asm} that it was built from. */
    List<Path> cartridges() {
        return files().stream().filter(file -> file.endsWith("game.cart")).toList();
    }

    /** Without comments and empty lines; none if the release has no such file. */
    List<String> lines(String name) {
        Path file = folder.resolve(name);
        try {
            return (Files.exists(file) ? Files.readAllLines(file) : List.<String>of())
                    .stream()
                            .filter(line -> !line.isBlank() && !line.startsWith("#"))
                            .toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void copyTo(Path target) throws IOException {
        for (Path file : files()) {
            Path copy = target.resolve(folder.relativize(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }
    }

    /** Points a copied home at a copied program. The IDE's files hold absolute paths, and a project's is named after one. */
    static void moveProject(UserFolders home, Path main) throws IOException {
        String kept = GAMES + main.getParent().getFileName() + "/";
        Files.move(projectFile(home, kept + main.getFileName()), projectFile(home, main.toString()));
        String moved = (main.getParent() + File.separator).replace("\\", "\\\\");
        for (Path file : new Release(home.data()).files()) {
            if (file.toString().endsWith(".properties")) {
                Files.writeString(file, Files.readString(file).replace(kept, moved));
            }
        }
    }

    private static Path projectFile(UserFolders home, String source) {
        return home.settings().resolve("projects/" + UUID.nameUUIDFromBytes(source.getBytes(UTF_8)) + ".properties");
    }

    @Override
    public String toString() {
        return folder.getFileName().toString();
    }
}
