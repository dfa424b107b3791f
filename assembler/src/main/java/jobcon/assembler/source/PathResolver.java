package jobcon.assembler.source;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Resolves a path written in a source to the file's own spelling, with the same result on every system. It compares
 * names with folder listings, because some file systems ignore letter case and others do not. A backslash separates
 * folders. Each folder is listed once, so use a new resolver for each build.
 */
public final class PathResolver {
    /**
     * @param path as on disk, as far as it exists; the rest is as written
     * @param spelling the written path with {@code /} and the names on disk
     * @param exact whether the written names are those on disk
     * @param ambiguousNames the names that match equally well, if the written one is ambiguous
     */
    public record Resolution(Path path, String spelling, boolean exact, List<String> ambiguousNames) {}

    private final Sources sources;
    private final Map<Path, Set<String>> listings = new HashMap<>();

    public PathResolver(Sources sources) {
        this.sources = sources;
    }

    /** The file that {@code name} stands for when it is written in {@code from}. */
    public Path sibling(Path from, String name) {
        return resolve(from.resolveSibling(""), name).path();
    }

    /** @throws InvalidPathException if this system cannot have such a name */
    public Resolution resolve(Path folder, String name) {
        if (namesIn(folder).contains(name)) {
            return new Resolution(folder.resolve(name).normalize(), name, true, List.of());
        }
        Path written = folder.getFileSystem().getPath(name.replace('\\', '/')).normalize();
        Path root = written.getRoot();
        Path spelt = root == null ? folder.getFileSystem().getPath("") : root;
        boolean exact = true;
        List<String> rivals = List.of();
        for (Path part : written) {
            String wanted = part.toString();
            List<String> matches = matches(folder.resolve(spelt), wanted);
            String found = matches.size() == 1 ? matches.get(0) : wanted;
            exact &= matches.size() <= 1 && composed(found).equals(composed(wanted));
            rivals = matches.size() > 1 ? matches : rivals;
            spelt = spelt.resolve(found);
        }
        return new Resolution(
                folder.resolve(spelt).normalize(), spelt.toString().replace('\\', '/'), exact, rivals);
    }

    /** Whether some operating system treats the two names as equal. */
    public static boolean isSameName(String one, String other) {
        return folded(one).equals(folded(other));
    }

    private List<String> matches(Path folder, String name) {
        if (name.equals("..") || namesIn(folder).contains(name)) {
            return List.of(name);
        }
        String folded = folded(name);
        return namesIn(folder).stream()
                .filter(other -> folded(other).equals(folded))
                .sorted()
                .toList();
    }

    private Set<String> namesIn(Path folder) {
        return listings.computeIfAbsent(folder.toAbsolutePath().normalize(), sources::namesIn);
    }

    /** Windows ignores letter case and dots at the end, and macOS ignores case and how accents are encoded. */
    private static String folded(String name) {
        int end = name.length();
        while (end > 0 && name.charAt(end - 1) == '.') {
            end--;
        }
        return composed(name.substring(0, end)).toUpperCase(Locale.ROOT);
    }

    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
