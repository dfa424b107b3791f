package jobcon.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jobcon.ide.service.buffer.EditorTexts;
import jobcon.ide.service.buffer.LibraryCache;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFolders;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/**
 * Converts between URIs and paths. Clients compare URIs as text, and differ in escapes and in the case of a drive
 * letter, so a URI is built from the client's own spelling of the nearest folder that it has named. Thread-safe.
 */
final class DocumentUris {
    private static final Pattern FILE_URI = Pattern.compile("(?is)file:(?://(?<host>[^/]*))?(?<path>/.*)");
    private static final Pattern DRIVE = Pattern.compile("/[a-zA-Z]:(?=/|$)");

    private final Map<Path, String> spellings = new ConcurrentHashMap<>();
    private final Map<String, Path> withoutFile = new ConcurrentHashMap<>();
    private final Map<Path, OpenDocument> open;
    private final LibraryCache library;
    /** Never created: documents without a file have their paths below it. */
    private final Path nowhere;

    /** @param open the open documents by real path */
    DocumentUris(UserFolders folders, Map<Path, OpenDocument> open) {
        this.open = open;
        library = new LibraryCache(folders);
        nowhere = folders.data().resolve("untitled").toAbsolutePath().normalize();
    }

    /** The name of a {@code file:} URI's file, with forward slashes and a capital drive letter. */
    static Optional<String> fileName(String uri, boolean windows) {
        Matcher parts = FILE_URI.matcher(uri.replace('\\', '/'));
        if (!parts.matches()) {
            return Optional.empty();
        }
        String host = decode(Objects.toString(parts.group("host"), ""));
        String name = decode(parts.group("path"));
        if (!host.isEmpty() && !host.equalsIgnoreCase("localhost")) {
            name = (host.endsWith(":") ? "/" : "//") + host + name;
        }
        if (DRIVE.matcher(name).lookingAt()) {
            name = (windows ? "" : "/") + Character.toUpperCase(name.charAt(1)) + name.substring(2);
        }
        return Optional.of(name);
    }

    /** The path of any URI: {@code std/NAME} for a copy of a library file, and a made-up one if it is not a file's. */
    Path path(String uri) {
        return path(uri, "");
    }

    /** @param languageId tells MML from assembly in a document that has no name */
    Path path(String uri, String languageId) {
        Optional<Path> file = file(uri);
        if (file.isEmpty()) {
            boolean isMml =
                    languageId.endsWith("mml") || uri.toLowerCase(Locale.ROOT).endsWith(".mml");
            Path madeUp = withoutFile.compute(
                    uri,
                    (key, known) -> known != null && languageId.isEmpty()
                            ? known
                            : nowhere.resolve(UUID.nameUUIDFromBytes(uri.getBytes(UTF_8))
                                            .toString())
                                    .resolve(isMml ? "untitled.mml" : "untitled.asm"));
            spellings.put(madeUp, uri);
            return madeUp;
        }
        String spelling = uri.replaceFirst("/+$", "");
        for (Path part = file.get(); part != null && part.getFileName() != null; part = part.getParent()) {
            int slash = spelling.lastIndexOf('/');
            if (slash < 0
                    || !decode(spelling.substring(slash + 1))
                            .equalsIgnoreCase(part.getFileName().toString())) {
                break;
            }
            spellings.put(part, spelling);
            spelling = spelling.substring(0, slash);
        }
        return library.originalOf(file.get()).orElse(file.get());
    }

    boolean isMadeUp(Path path) {
        return path.startsWith(nowhere);
    }

    String uri(Path path) {
        OpenDocument document = open.get(EditorTexts.realPath(path));
        if (document != null) {
            return document.uri();
        }
        try {
            return spell(path.isAbsolute() ? path : library.copyOf(path));
        } catch (FileException failure) {
            throw LifecycleEndpoint.error(ResponseErrorCode.RequestFailed, String.valueOf(failure.getMessage()));
        }
    }

    private String spell(Path file) {
        String rest = "";
        for (Path part = file; part != null && part.getFileName() != null; part = part.getParent()) {
            String known = spellings.get(part);
            if (known != null) {
                return known + rest;
            }
            rest = "/" + URLEncoder.encode(part.getFileName().toString(), UTF_8).replace("+", "%20") + rest;
        }
        return file.toUri().toASCIIString();
    }

    private static Optional<Path> file(String uri) {
        try {
            return fileName(uri, File.separatorChar == '\\')
                    .map(name -> Path.of(name).toAbsolutePath().normalize());
        } catch (InvalidPathException notOnThisSystem) {
            return Optional.empty();
        }
    }

    /** Lenient, since some clients leave spaces and percent signs unescaped. */
    private static String decode(String text) {
        return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }
}
