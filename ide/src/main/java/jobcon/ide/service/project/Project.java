package jobcon.ide.service.project;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import jobcon.ide.service.buffer.FileSnapshot;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.files.GamePaths;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;

/**
 * A project: a game's main source, or a cartridge without source.
 *
 * @param main the source that a build starts from, or the cartridge; absolute
 */
public record Project(Path main, boolean isCartridge) {
    static final Pattern MAIN_BLOCK = Pattern.compile("(?im)^\\h*\\.main\\b");
    private static final int FOLDERS_SEARCHED = 4;

    /** Finds the project of a folder or file. An included file belongs to the nearest {@code main.asm} above it. */
    public static Project find(Path given) throws FileException {
        Path file = GamePaths.file(given.toAbsolutePath().normalize());
        if (GamePaths.isCartridge(file)) {
            CartridgeFile.read(file);
            return new Project(file, true);
        }
        boolean standsAlone = contains(file, MAIN_BLOCK);
        Path folder = file.getParent();
        for (int i = 0; i < FOLDERS_SEARCHED && folder != null; i++, folder = folder.getParent()) {
            Path main = folder.resolve(GamePaths.MAIN_SOURCE);
            if (main.equals(file)) {
                break;
            }
            if (Files.isRegularFile(main) && (!standsAlone || includes(main, file))) {
                return new Project(main, false);
            }
        }
        if (TextBuffer.isPicture(file)) {
            throw FileException.reading(file, "a picture opens with its game, and there is no main.asm near it");
        }
        return new Project(file, false);
    }

    public Path folder() {
        return Objects.requireNonNull(main.getParent());
    }

    /** The folder's name if the main source is {@code main.asm}, otherwise the file's name. */
    public String name() {
        Path named = main.endsWith(GamePaths.MAIN_SOURCE) ? folder() : main;
        return Objects.toString(named.getFileName(), GamePaths.MAIN_SOURCE);
    }

    /** A file's display name, with forward slashes: relative to the project's folder if the file is inside it. */
    public String nameOf(Path file) {
        return (file.startsWith(folder()) ? folder().relativize(file) : file)
                .toString()
                .replace(File.separatorChar, '/');
    }

    private static boolean includes(Path main, Path file) throws FileException {
        String name = new Project(main, false).nameOf(file);
        return contains(main, Pattern.compile("(?im)^\\h*\\.include\\h+\"(\\./)?" + Pattern.quote(name) + "\""));
    }

    private static boolean contains(Path file, Pattern pattern) throws FileException {
        return pattern.matcher(FileSnapshot.readExisting(file).text()).find();
    }
}
