package jobcon.ide.service.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jobcon.assembler.Options;
import jobcon.assembler.TestFolder;
import jobcon.assembler.source.PathResolver;
import jobcon.ide.service.buffer.EditorTexts;
import jobcon.ide.service.files.FileTrees;
import jobcon.ide.service.files.GamePaths;
import jobcon.spec.file.BoundedFile;
import jobcon.spec.file.TextFile;

/**
 * Finds main sources without building, by following references backwards. A main source may have any name, and a file
 * may belong to several. Each file is read once, so use a new finder for each search.
 */
public final class ProjectFinder {
    private static final Pattern SOURCE_NAME = Pattern.compile("(?i)[^.].*\\.(asm|inc|s)");
    private static final Pattern TEST_BLOCK = Pattern.compile("(?im)^\\h*\\.test\\b");

    private final Map<Path, String> texts = new HashMap<>();
    private final EditorTexts files;
    private final PathResolver resolver;

    private final Function<Path, Options> options;

    /** @param options gives the build options of a main source */
    public ProjectFinder(EditorTexts files, Function<Path, Options> options) {
        this.options = options;
        this.files = files;
        resolver = new PathResolver(files);
    }

    /** Whether a source has a {@code .main} block. */
    public static boolean declaresMain(String text) {
        return Project.MAIN_BLOCK.matcher(text).find();
    }

    /**
     * The main sources that read a file, the nearest first. If none does, a file with a {@code .main} is its own, and any
     * other belongs to the nearest {@code main.asm} above it, or else is its own.
     *
     * @param workspace folders to search, besides those around the file
     */
    public List<Path> mainSourcesOf(Path file, Collection<Path> workspace) {
        if (file.endsWith(GamePaths.MAIN_SOURCE) && !isInTestFolder(file)) {
            return List.of(file);
        }
        List<Path> above = foldersAbove(file).toList();
        Set<Path> sources = new LinkedHashSet<>();
        above.forEach(folder -> sources.addAll(sourcesIn(folder)));
        Optional<Path> nearest = sources.stream()
                .filter(source -> source.endsWith(GamePaths.MAIN_SOURCE))
                .findFirst();
        Stream.concat(nearest.map(Path::getParent).stream(), workspace.stream())
                .forEach(folder -> sources.addAll(sourcesBelow(folder)));
        List<Path> roots = roots(file, sources);
        if (roots.stream().noneMatch(this::isGame)) {
            // A folder of shared files lies beside the games that use it.
            above.stream().limit(2).forEach(folder -> sources.addAll(sourcesBelow(folder)));
            roots = roots(file, sources);
        }
        List<Path> games = roots.stream().filter(this::isGame).toList();
        if (!games.isEmpty()) {
            return games;
        }
        // The .main block may be in a file that the root includes.
        boolean alone =
                roots.equals(List.of(file)) && !TEST_BLOCK.matcher(text(file)).find();
        return alone && nearest.isPresent() ? List.of(nearest.get()) : roots;
    }

    /** The main sources of the games and tested libraries in and below a folder. */
    public List<Path> mainSourcesIn(Path folder) {
        List<Path> sources = sourcesBelow(folder);
        return sources.stream()
                .filter(source ->
                        isGame(source) || TEST_BLOCK.matcher(text(source)).find())
                .flatMap(source -> roots(source, sources).stream())
                .distinct()
                .sorted(Comparator.comparing(Path::getNameCount))
                .toList();
    }

    private boolean isGame(Path source) {
        return source.endsWith(GamePaths.MAIN_SOURCE) || declaresMain(text(source));
    }

    /** The sources that lead to a file and that nothing reads; the file itself if there are none. */
    private List<Path> roots(Path file, Collection<Path> sources) {
        List<Path> roots = new ArrayList<>();
        Set<Path> seen = new HashSet<>(Set.of(file));
        Deque<Path> pending = new ArrayDeque<>(seen);
        while (!pending.isEmpty()) {
            Path next = pending.remove();
            List<Path> readers = next.endsWith(GamePaths.MAIN_SOURCE) && !isInTestFolder(next)
                    ? List.of()
                    : sources.stream().filter(source -> reads(source, next)).toList();
            if (readers.isEmpty()) {
                roots.add(next);
            }
            readers.stream().filter(seen::add).forEach(pending::add);
        }
        return roots.isEmpty() ? List.of(file) : roots;
    }

    private boolean reads(Path source, Path file) {
        if (TestFolder.of(source).equals(file.getParent()) && isGame(source)) {
            return TestFolder.files(source, files).contains(file);
        }
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return !source.equals(file)
                && text(source).toLowerCase(Locale.ROOT).contains(name)
                && FileReference.in(source, text(source)).stream()
                        .anyMatch(reference -> leadsTo(source, reference.path(), file));
    }

    private boolean leadsTo(Path source, String written, Path file) {
        try {
            return !written.startsWith("std/")
                    && searchedFolders(source)
                            .map(folder -> EditorTexts.realPath(
                                    resolver.resolve(folder, written).path()))
                            .anyMatch(EditorTexts.realPath(file)::equals);
        } catch (InvalidPathException notAPath) {
            return false;
        }
    }

    /** A source's own folder, then the include path of each main source that it may belong to. */
    private Stream<Path> searchedFolders(Path source) {
        Stream<Path> mains = Stream.concat(
                Stream.of(source), foldersAbove(source).map(folder -> folder.resolve(GamePaths.MAIN_SOURCE)));
        return Stream.concat(
                foldersAbove(source).limit(1), mains.flatMap(main -> options.apply(main).includePath().stream()));
    }

    private static Stream<Path> foldersAbove(Path file) {
        return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent);
    }

    private static boolean isInTestFolder(Path file) {
        Path folder = file.resolveSibling("");
        return TestFolder.of(folder).equals(folder);
    }

    private List<Path> sourcesIn(Path folder) {
        return files.namesIn(folder).stream()
                .filter(SOURCE_NAME.asMatchPredicate())
                .sorted(Comparator.comparing((String name) -> !name.equals(GamePaths.MAIN_SOURCE))
                        .thenComparing(Comparator.naturalOrder()))
                .flatMap(name -> child(folder, name).stream())
                .toList();
    }

    private static Optional<Path> child(Path folder, String name) {
        try {
            return Optional.of(folder.resolve(name));
        } catch (InvalidPathException notInThisLocale) {
            return Optional.empty();
        }
    }

    private static List<Path> sourcesBelow(Path folder) {
        return FileTrees.visibleFiles(folder).stream()
                .filter(file ->
                        SOURCE_NAME.matcher(String.valueOf(file.getFileName())).matches())
                .toList();
    }

    private String text(Path source) {
        return texts.computeIfAbsent(source, file -> {
            try {
                return Files.isRegularFile(file) || files.find(file).isPresent()
                        ? TextFile.decode(files.read(file, BoundedFile.LIMIT)).text()
                        : "";
            } catch (IOException unreadable) {
                return "";
            }
        });
    }
}
