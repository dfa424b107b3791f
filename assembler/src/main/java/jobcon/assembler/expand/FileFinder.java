package jobcon.assembler.expand;

import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.ProblemCollector;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.source.Fix;
import jobcon.assembler.source.PathResolver;
import jobcon.assembler.source.PathResolver.Resolution;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.source.Sources;
import jobcon.assembler.source.SpellingSuggester;
import jobcon.assembler.source.StandardLibrary;
import jobcon.assembler.syntax.BuildLimits;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.file.BoundedFile;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserPath;
import org.jspecify.annotations.Nullable;

/** Finds and reads the files that a program names, and remembers where it looked. */
public final class FileFinder {
    private static final String LIBRARY = "std/";
    private static final Pattern LIBRARY_PATH = Pattern.compile("std(?:/[\\w-]++)++\\.\\w+");

    /** A file's bytes, and the path that they were found by. */
    public record Found(Path path, boolean library, ByteBuffer bytes) {
        public byte[] toArray() {
            byte[] copy = new byte[bytes.remaining()];
            bytes.duplicate().get(copy);
            return copy;
        }

        /** A key that is equal for every way of naming the file. */
        Path identity() {
            return library ? path : path.toAbsolutePath().normalize();
        }
    }

    private static final class TooManyBytes extends IOException {}

    private final Sources sources;
    private final PathResolver resolver;
    private final List<Path> includePath;
    private final ProblemCollector problems;
    private final Set<Path> touched = new LinkedHashSet<>();
    private final Map<Path, byte[]> contents = new HashMap<>();
    private final Set<Path> dataFiles = new HashSet<>();
    private long held;

    public FileFinder(Sources sources, List<Path> includePath, ProblemCollector problems) {
        this.problems = problems;
        this.resolver = new PathResolver(sources);
        this.sources = sources;
        this.includePath = includePath;
    }

    /** Every file that was read or looked for, except those of the library. */
    public Set<Path> touched() {
        return Collections.unmodifiableSet(touched);
    }

    /** Whether anything but an include has read a file, given by its absolute path. */
    boolean isReadAsData(Path file) {
        return dataFiles.contains(file);
    }

    /** Reads the file that an {@code .include} names. */
    Found findSource(Expr.Text<SourceSite> name) {
        SourceFile from = name.at().origin().file();
        return find(name.plain(), from.path(), from.isLibrary(), name.at(), BuildLimits.FILE_BYTES);
    }

    private Found asData(Found found) {
        dataFiles.add(found.identity());
        return found;
    }

    /** Reads the file that a string in the source names. */
    public Found find(Expr.Text<SourceSite> name, int limit) {
        SourceFile from = name.at().origin().file();
        return asData(find(name.plain(), from.path(), from.isLibrary(), name.at(), limit));
    }

    /** Reads a file that another file names, as a map names its tileset. A failure is reported at {@code site}. */
    public Found find(String name, Found from, SourceSite site, int limit) {
        return asData(find(name, from.path(), from.library(), site, limit));
    }

    /** The absolute path of a file beside the source that names it. The file need not exist, and is not read. */
    Path locate(Expr.Text<SourceSite> name) {
        refuseControlCharacters(name.plain(), name.at());
        try {
            return resolver.sibling(name.at().origin().file().path(), name.plain())
                    .toAbsolutePath()
                    .normalize();
        } catch (InvalidPathException | IOError illegal) {
            throw new Problem(
                    "file", name.at(), "cannot open " + name.plain() + ": " + UserPath.cause(name.plain(), illegal));
        }
    }

    Found main(Path path, SourceSite site) {
        try {
            return read(path, BuildLimits.FILE_BYTES);
        } catch (IOException failure) {
            throw unreadable("this file", site, failure);
        }
    }

    /** What an include of the main file resolves to, even if the command line spelt its name another way. */
    Path identityOfMain(Path main) {
        return resolver.sibling(main, String.valueOf(main.getFileName()))
                .toAbsolutePath()
                .normalize();
    }

    private Found find(String name, Path from, boolean fromLibrary, SourceSite site, int limit) {
        refuseControlCharacters(name, site);
        try {
            if (name.startsWith(LIBRARY) || fromLibrary) {
                return library(name.startsWith(LIBRARY) ? name : LIBRARY + name, site, limit);
            }
            List<Resolution> places = Stream.concat(Stream.of(from.resolveSibling("")), includePath.stream())
                    .map(folder -> resolver.resolve(folder, name))
                    // A file of exactly this name, in any folder, comes before one in another letter case.
                    .sorted(Comparator.comparing(place -> !place.exact()))
                    .toList();
            for (Resolution place : places) {
                refuseAmbiguity(name, place, site);
                Found found = readIfThere(place.path(), limit);
                if (found != null) {
                    warnOfSpelling(name, place, site);
                    return found;
                }
            }
            throw notFound(name, places, site);
        } catch (InvalidPathException | IOError illegal) {
            throw new Problem("file", site, "cannot open " + name + ": " + UserPath.cause(name, illegal));
        } catch (IOException failure) {
            throw unreadable(name, site, failure);
        }
    }

    /** Catches a backslash that was read as an escape: in a string, {@code gfx\tiles.png} contains a tab. */
    private static void refuseControlCharacters(String name, SourceSite site) {
        if (name.chars().anyMatch(c -> c < ' ')) {
            String written = name.replace("\t", "\\t")
                    .replace("\n", "\\n")
                    .replace("\r", "\\r")
                    .replace("\0", "\\0");
            throw new Problem("file", site, "a backslash in " + written + " starts an escape, not a file's name")
                    .help("write paths with /, as in \"" + written.replace('\\', '/') + "\"")
                    .fixes(respelled(site, written.replace('\\', '/')));
        }
    }

    private static void refuseAmbiguity(String name, Resolution place, SourceSite site) {
        if (!place.ambiguousNames().isEmpty()) {
            throw new Problem("file", site, name + " could mean " + String.join(" or ", place.ambiguousNames()))
                    .help("rename one: Windows and macOS cannot hold names that differ only in letter case");
        }
    }

    private void warnOfSpelling(String name, Resolution place, SourceSite site) {
        String remedy = "write \"" + place.spelling() + "\"";
        if (!place.exact()) {
            String message = name + " differs in letter case or spelling from the file's name, " + place.spelling();
            problems.warning(new Problem("file", site, message)
                    .help(remedy + ", or rename the file")
                    .fixes(respelled(site, place.spelling())));
        } else if (name.contains("\\") && !name.equals(place.spelling())) {
            problems.warning(new Problem("file", site, name + " has a backslash; write paths with /")
                    .help(remedy)
                    .fixes(respelled(site, place.spelling())));
        }
        UserPath.windowsObjection(name)
                .ifPresent(objection ->
                        problems.warning(new Problem("file", site, objection + ", so " + name + " cannot be used there")
                                .help("rename the file")));
    }

    private static Problem notFound(String name, List<Resolution> places, SourceSite site) {
        Optional<String> objection = UserPath.windowsObjection(name);
        if (objection.isPresent()) {
            return new Problem("file", site, "cannot open " + name + ": " + objection.get());
        }
        String plain = name.replace('\\', '/').toLowerCase(Locale.ROOT);
        String tried = places.stream().map(place -> place.path().toString()).collect(Collectors.joining(", "));
        return new Problem("file", site, "cannot find " + name)
                .help(isInLibrary(plain) ? libraryHelp(plain) : "looked for " + tried)
                .fixes(isInLibrary(plain) ? respelled(site, plain) : nearestLibraryFile(plain, site));
    }

    private @Nullable Found readIfThere(Path path, int limit) throws IOException {
        try {
            return read(path, limit);
        } catch (NoSuchFileException missing) {
            return null;
        }
    }

    private Found read(Path path, int limit) throws IOException {
        Path absolute = path.toAbsolutePath().normalize();
        touched.add(absolute);
        byte[] bytes = contents.get(absolute);
        if (bytes == null) {
            bytes = sources.read(path, limit);
            if (held + bytes.length > BuildLimits.ALL_FILE_BYTES) {
                throw new TooManyBytes();
            }
            held += bytes.length;
            contents.put(absolute, bytes);
        }
        if (bytes.length > limit) {
            throw new BoundedFile.TooLargeException(limit);
        }
        return new Found(path, false, ByteBuffer.wrap(bytes).asReadOnlyBuffer());
    }

    private static Found library(String name, SourceSite site, int limit) throws IOException {
        if (!isInLibrary(name)) {
            String plain = name.replace('\\', '/').toLowerCase(Locale.ROOT);
            throw new Problem("file", site, "the standard library has no file " + name)
                    .help(
                            isInLibrary(plain)
                                    ? libraryHelp(plain)
                                    : "for a folder of your own named std, write ./" + name)
                    .fixes(isInLibrary(plain) ? respelled(site, plain) : nearestLibraryFile(plain, site));
        }
        try (InputStream in = Objects.requireNonNull(FileFinder.class.getResourceAsStream("/" + name))) {
            return new Found(Path.of(name), true, ByteBuffer.wrap(BoundedFile.read(in, limit)));
        }
    }

    /** The fix for a path that is written as a string, and not through a constant. */
    private static List<Fix> respelled(SourceSite site, @Nullable String path) {
        return path != null && site.text().startsWith("\"")
                ? List.of(Fix.replace(site.location(), "\"" + path + "\""))
                : List.of();
    }

    private static List<Fix> nearestLibraryFile(String name, SourceSite site) {
        return respelled(site, SpellingSuggester.nearest(name, StandardLibrary.FILES.stream()));
    }

    private static boolean isInLibrary(String name) {
        return LIBRARY_PATH.matcher(name).matches() && FileFinder.class.getResource("/" + name) != null;
    }

    private static String libraryHelp(String name) {
        return "the library's paths have lower-case letters and /: write \"" + name + "\"";
    }

    private static Problem unreadable(String name, SourceSite site, IOException failure) {
        if (failure instanceof TooManyBytes) {
            return new Problem(
                    "limit", site, "the files come to more than " + (BuildLimits.ALL_FILE_BYTES >> 20) + " MiB");
        }
        String code = failure instanceof BoundedFile.TooLargeException ? "limit" : "file";
        return new Problem(code, site, "cannot read " + name + ": " + FileException.cause(failure));
    }
}
