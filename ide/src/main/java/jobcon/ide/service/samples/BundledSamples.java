package jobcon.ide.service.samples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jobcon.assembler.output.SaveIdSuggestion;
import jobcon.assembler.syntax.StringLiterals;
import jobcon.ide.service.files.FileTrees;
import jobcon.ide.service.files.GamePaths;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFile;

public record BundledSamples(SortedMap<String, ImmutableBytes> files) {
    public static final String DEFAULT = "hello";
    /** The name of a pseudo-sample whose main source holds only a save id. */
    public static final String EMPTY = "empty";
    /** The folder of the tutorial's steps. */
    public static final String TUTORIAL = "tutorial";

    public static final String ROOT = "/jobcon/samples/";
    private static final String MAIN = "/" + GamePaths.MAIN_SOURCE;

    /** Files that describe the sample, and would go out of date in a project made from it. */
    private static final Pattern NOT_COPIED = Pattern.compile("README\\.md|screenshot\\.png");

    private static final Pattern SAVE_ID = Pattern.compile("(?m)^\\h*\\.saveid\\h.*\\R");
    private static final Pattern TITLE = Pattern.compile("(?m)^\\h*\\.title\\h.*\\R");

    public static BundledSamples load() {
        URL known = Objects.requireNonNull(
                BundledSamples.class.getResource(ROOT + DEFAULT + MAIN), "the samples are missing");
        try {
            URI uri = known.toURI();
            if (!"jar".equals(uri.getScheme())) {
                return under(Path.of(uri).resolveSibling("..").normalize());
            }
            try (FileSystem jar = FileSystems.newFileSystem(uri, Map.of())) {
                return under(jar.getPath(ROOT));
            }
        } catch (IOException | URISyntaxException failure) {
            throw new UncheckedIOException(new IOException("cannot read the samples", failure));
        }
    }

    /** The samples' names, without the tutorial's steps. */
    public List<String> names() {
        return folders().filter(folder -> !folder.contains("/")).toList();
    }

    /** The tutorial's steps in order, each as {@code tutorial/NN-name}. */
    public List<String> steps() {
        return folders().filter(folder -> folder.startsWith(TUTORIAL + "/")).toList();
    }

    /** Every name that {@link #copy} accepts. */
    public List<String> startingPoints() {
        return Stream.of(List.of(EMPTY), names(), steps()).flatMap(List::stream).toList();
    }

    private Stream<String> folders() {
        return files.keySet().stream()
                .filter(file -> file.endsWith(MAIN))
                .map(file -> file.substring(0, file.length() - MAIN.length()));
    }

    /** The comment on the first line of its main source. */
    public String description(String sample) {
        String source = new String(contents(sample + MAIN), UTF_8);
        return source.lines().findFirst().orElse("").replaceFirst("^;", "").strip();
    }

    /** The contents of the sample's screenshot, a PNG file. */
    public byte[] screenshot(String sample) {
        return contents(sample + "/screenshot.png");
    }

    private byte[] contents(String file) {
        return Objects.requireNonNull(files.get(file), file).toArray();
    }

    /** One sample's files, by their paths inside it. */
    public SortedMap<String, ImmutableBytes> filesOf(String sample) {
        SortedMap<String, ImmutableBytes> own = new TreeMap<>();
        files.forEach((file, contents) -> {
            if (file.startsWith(sample + "/")) {
                own.put(file.substring(sample.length() + 1), contents);
            }
        });
        return own;
    }

    /** Creates a project from a sample without overwriting any file, and returns its main source. */
    public Path copy(String sample, Path folder) throws FileException {
        Map<String, ImmutableBytes> own = projectFiles(sample);
        for (String name : own.keySet()) {
            if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                throw FileException.writing(folder.resolve(name), "it already exists; choose another folder");
            }
        }
        List<Path> written = new ArrayList<>();
        try {
            for (Map.Entry<String, ImmutableBytes> file : own.entrySet()) {
                byte[] contents = file.getValue().toArray();
                Path copy = folder.resolve(file.getKey());
                UserFile.writeWithFolders(
                        copy,
                        file.getKey().equals(GamePaths.MAIN_SOURCE) ? personalize(contents, sample, folder) : contents);
                written.add(copy);
            }
        } catch (FileException failure) {
            // Half a project would not build, and would be in the way of the next try.
            written.forEach(copy -> copy.toFile().delete());
            throw failure;
        }
        return folder.resolve(GamePaths.MAIN_SOURCE);
    }

    SortedMap<String, ImmutableBytes> projectFiles(String sample) {
        SortedMap<String, ImmutableBytes> own = filesOf(sample);
        own.keySet().removeIf(NOT_COPIED.asMatchPredicate());
        // A recording is copied only if a test plays it.
        String sources = own.entrySet().stream()
                .filter(file -> file.getKey().endsWith(".asm"))
                .map(file -> new String(file.getValue().toArray(), UTF_8))
                .collect(Collectors.joining());
        own.keySet()
                .removeIf(file ->
                        file.endsWith(".input") && !sources.contains(file.substring(file.lastIndexOf('/') + 1) + '"'));
        if (sample.equals(EMPTY)) {
            own.put(GamePaths.MAIN_SOURCE, ImmutableBytes.of(new byte[0]));
        }
        return own;
    }

    private static byte[] personalize(byte[] main, String sample, Path folder) {
        String source = new String(main, UTF_8);
        String name = Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "");
        // The tutorial's text names its game, and a copy under the sample's own name is still that sample.
        boolean keepsTitle = sample.startsWith(TUTORIAL + "/") || sample.equals(name);
        return withOwnSaveId(keepsTitle ? source : withTitle(source, name), name)
                .getBytes(UTF_8);
    }

    /** Replaces the title, unless the name has nothing to show. */
    private static String withTitle(String source, String name) {
        int[] characters = Normalizer.normalize(name, Normalizer.Form.NFC)
                .replaceAll("[\\p{Cc}\\p{Z}]+", " ")
                .strip()
                .codePoints()
                .limit(Cartridge.MAX_NAME_LENGTH)
                .toArray();
        String line = "        .title  " + StringLiterals.quoted(new String(characters, 0, characters.length)) + "\n";
        return characters.length == 0 ? source : TITLE.matcher(source).replaceFirst(Matcher.quoteReplacement(line));
    }

    /** Gives a new project a unique save id, so that it shares no saved data with any other game, whatever their titles. */
    private static String withOwnSaveId(String source, String name) {
        String line = "        .saveid \"" + SaveIdSuggestion.idFor(name, UUID.randomUUID()) + "\"\n";
        Matcher id = SAVE_ID.matcher(source);
        if (id.find()) {
            return id.replaceFirst(line);
        }
        Matcher title = TITLE.matcher(source);
        return title.find() ? title.replaceFirst("$0" + line) : line + source;
    }

    private static BundledSamples under(Path root) throws IOException {
        SortedMap<String, ImmutableBytes> files = new TreeMap<>();
        for (Path file : FileTrees.deepestFirst(root)) {
            if (Files.isRegularFile(file)) {
                String name = root.relativize(file).toString().replace('\\', '/');
                files.put(name, ImmutableBytes.of(Files.readAllBytes(file)));
            }
        }
        return new BundledSamples(files);
    }
}
