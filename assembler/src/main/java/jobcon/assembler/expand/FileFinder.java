package jobcon.assembler.expand;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.source.Sources;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Limits;
import jobcon.spec.file.BoundedFile;
import jobcon.spec.file.FileProblem;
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

        /** The same for every way of naming the file. */
        Path identity() {
            return library ? path : path.toAbsolutePath().normalize();
        }
    }

    private static final class TooManyBytes extends IOException {}

    private final Sources sources;
    private final List<Path> includePath;
    private final Set<Path> touched = new LinkedHashSet<>();
    private final Map<Path, byte[]> contents = new HashMap<>();
    private long held;

    public FileFinder(Sources sources, List<Path> includePath) {
        this.sources = sources;
        this.includePath = includePath;
    }

    /** Every file that was read or looked for, the library aside. */
    public Set<Path> touched() {
        return Collections.unmodifiableSet(touched);
    }

    /** The files as they were when they were read. */
    public Sources asRead() {
        return Sources.none().with(contents);
    }

    /** Reads the file that a string in the source names. */
    public Found find(Expr.Text<Site> name, int limit) {
        SourceFile from = name.at().origin().file();
        return find(name.plain(), from.path(), from.isLibrary(), name.at(), limit);
    }

    /** Reads a file that another one names, as a map names its tileset. A failure is put at {@code site}. */
    public Found find(String name, Found from, Site site, int limit) {
        return find(name, from.path(), from.library(), site, limit);
    }

    Found main(Path path, Site site) {
        try {
            return read(path, Limits.FILE_BYTES);
        } catch (IOException failure) {
            throw unreadable("this file", site, failure);
        }
    }

    private Found find(String name, Path from, boolean fromLibrary, Site site, int limit) {
        try {
            if (name.startsWith(LIBRARY) || fromLibrary) {
                return library(name.startsWith(LIBRARY) ? name : LIBRARY + name, site, limit);
            }
            List<Path> places = new ArrayList<>(List.of(from.resolveSibling(name)));
            includePath.forEach(folder -> places.add(folder.resolve(name)));
            for (Path place : places) {
                Found found = readIfThere(place.normalize(), limit);
                if (found != null) {
                    return found;
                }
            }
            String tried =
                    places.stream().map(place -> place.normalize().toString()).collect(Collectors.joining(", "));
            throw new Problem("file", site, "cannot find " + name).help("looked for " + tried);
        } catch (InvalidPathException invalid) {
            throw new Problem("file", site, "this system cannot open a file named " + name)
                    .help("if the name is not plain ASCII, use a UTF-8 locale");
        } catch (IOException failure) {
            throw unreadable(name, site, failure);
        }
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
            if (held + bytes.length > Limits.ALL_FILE_BYTES) {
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

    private static Found library(String name, Site site, int limit) throws IOException {
        boolean plain = LIBRARY_PATH.matcher(name).matches();
        try (InputStream in = plain ? FileFinder.class.getResourceAsStream("/" + name) : null) {
            if (in == null) {
                throw new Problem("file", site, "the standard library has no file " + name)
                        .help("for a folder of your own named std, write ./" + name);
            }
            return new Found(Path.of(name), true, ByteBuffer.wrap(BoundedFile.read(in, limit)));
        }
    }

    private static Problem unreadable(String name, Site site, IOException failure) {
        if (failure instanceof TooManyBytes) {
            return new Problem("limit", site, "the files come to more than " + (Limits.ALL_FILE_BYTES >> 20) + " MiB");
        }
        String code = failure instanceof BoundedFile.TooLargeException ? "limit" : "file";
        return new Problem(code, site, "cannot read " + name + ": " + FileProblem.cause(failure));
    }
}
