package jobcon.ide.service.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import jobcon.spec.cart.CartridgeFormat;
import jobcon.spec.file.CartridgeFile;

/** Resolves a path that the user gives to a game's source or cartridge, and derives the names of outputs. */
public final class GamePaths {
    public static final String MAIN_SOURCE = "main.asm";
    private static final int SNIFFED_BYTES = 16;

    private GamePaths() {}

    /** Resolves a folder to its main source, and any other path to itself. */
    public static Path file(Path given) {
        return Files.isDirectory(given) ? given.resolve(MAIN_SOURCE) : given;
    }

    /** Whether a file is a cartridge, by its extension or, since files get renamed, by its magic number. */
    public static boolean isCartridge(Path file) {
        if (name(file).toLowerCase(Locale.ROOT).endsWith(CartridgeFile.EXTENSION)) {
            return true;
        }
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return CartridgeFormat.hasMagic(in.readNBytes(SNIFFED_BYTES));
        } catch (IOException unreadable) {
            // The assembler will say why.
            return false;
        }
    }

    public static Path cartridgeFor(Path source) {
        return outputFor(source, CartridgeFile.EXTENSION);
    }

    /** The default output path: beside the source, and named after it or, for a main source, after its folder. */
    public static Path outputFor(Path source, String extension) {
        String name = name(source);
        String folder = name(source.toAbsolutePath().resolveSibling("").normalize());
        String stem = name.equals(MAIN_SOURCE) && !folder.isEmpty() ? folder : name.replaceFirst("(?<=.)\\.[^.]*$", "");
        return source.resolveSibling(stem + extension);
    }

    private static String name(Path path) {
        return Objects.toString(path.getFileName(), "");
    }
}
