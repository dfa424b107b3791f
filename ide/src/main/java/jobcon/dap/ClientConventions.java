package jobcon.dap;

import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import jobcon.ide.service.text.TextRange;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.Source;

/** How the client numbers lines and columns, and names files. Jobcon counts both from 1. */
final class ClientConventions {
    private static final String LIBRARY = "std/";

    /** The library's files are not on disk, so each has a source reference: its index here, plus 1. */
    private final List<Path> referenced = new ArrayList<>();

    private final Map<Path, Path> spellings = new HashMap<>();

    private InitializeRequestArguments arguments = new InitializeRequestArguments();

    void initialize(InitializeRequestArguments declared) {
        arguments = declared;
    }

    InitializeRequestArguments arguments() {
        return arguments;
    }

    int toClientLine(int line) {
        return Boolean.FALSE.equals(arguments.getLinesStartAt1()) ? line - 1 : line;
    }

    int fromClientLine(int line) {
        return line - toClientLine(0);
    }

    int toClientColumn(int column) {
        return Boolean.FALSE.equals(arguments.getColumnsStartAt1()) ? column - 1 : column;
    }

    int fromClientColumn(int column) {
        return column - toClientColumn(0);
    }

    /** Names a file as the client does, so that an editor does not open it a second time under another path. */
    void rememberSpelling(Path built, Path client) {
        spellings.put(built, client);
    }

    Source source(Path built) {
        Path file = spellings.getOrDefault(built, built);
        Source source = new Source();
        if (TextRange.of(file, 1).isLibrary()) {
            if (!referenced.contains(file)) {
                referenced.add(file);
            }
            source.setName(file.toString().replace('\\', '/'));
            source.setPath(source.getName());
            source.setSourceReference(referenced.indexOf(file) + 1);
        } else {
            source.setName(Objects.toString(file.getFileName(), ""));
            source.setPath(
                    "uri".equals(arguments.getPathFormat()) ? file.toUri().toString() : file.toString());
        }
        return source;
    }

    Optional<Path> fileOf(Source source) {
        String path = source.getPath();
        if (path != null && path.startsWith(LIBRARY)) {
            return pathOf(path).map(absolute -> Path.of(path));
        }
        int reference = Objects.requireNonNullElse(source.getSourceReference(), 0);
        return reference > 0 && reference <= referenced.size()
                ? Optional.of(referenced.get(reference - 1))
                : Optional.ofNullable(path).flatMap(ClientConventions::pathOf);
    }

    /** The absolute path for a path or a {@code file:} URI; empty if it can name no file. */
    static Optional<Path> pathOf(String text) {
        try {
            Path path = text.startsWith("file:")
                    ? Path.of(URI.create(URI.create(text.replace(" ", "%20")).toASCIIString()))
                    : Path.of(text);
            return Optional.of(path.toAbsolutePath().normalize());
        } catch (IllegalArgumentException | FileSystemNotFoundException malformed) {
            return Optional.empty();
        }
    }
}
