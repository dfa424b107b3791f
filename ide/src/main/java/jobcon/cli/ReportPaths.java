package jobcon.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import jobcon.vm.core.SourcePaths;

/** Names the files of a game in reports as build errors do, so that a terminal or an editor can open them. */
final class ReportPaths {
    private static final String LIBRARY = "std/";

    private ReportPaths() {}

    /** @param read the paths by which the build read its files */
    static SourcePaths ofBuild(Path main, List<Path> read) {
        Map<String, Path> byIdentity = new HashMap<>();
        read.forEach(path -> byIdentity.putIfAbsent(identity(path), path));
        return file -> beside(
                main,
                file,
                path -> byIdentity.getOrDefault(identity(path), path).toString());
    }

    /** A cartridge is written beside its main source by default. A file that is not there keeps its recorded name. */
    static SourcePaths ofCartridge(Path cartridge) {
        return file -> beside(cartridge, file, path -> Files.isRegularFile(path) ? path.toString() : file);
    }

    private static String beside(Path game, String file, Function<Path, String> naming) {
        try {
            Path path = game.resolveSibling(file).normalize();
            // An absolute path could be a network share, which an untrusted cartridge must not make Jobcon contact.
            boolean relative = game.getFileSystem().getPath(file).getRoot() == null;
            // A terminal would obey control characters.
            return relative && !file.startsWith(LIBRARY) ? naming.apply(path).replaceAll("\\p{Cc}", "?") : file;
        } catch (InvalidPathException notOnThisSystem) {
            return file;
        }
    }

    /** A cartridge stores names in Unicode NFC, whatever form the file system uses. */
    private static String identity(Path path) {
        return Normalizer.normalize(path.toAbsolutePath().normalize().toString(), Normalizer.Form.NFC);
    }
}
