package jobcon.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import jobcon.spec.cart.Bytes;

/** The samples that travel in the jar. */
record BundledSamples(SortedMap<String, Bytes> files) {
    static final String DEFAULT = "hello";
    private static final String ROOT = "/jobcon/samples/";
    private static final String MAIN = "/" + GamePaths.MAIN_SOURCE;

    static BundledSamples load() {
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

    List<String> names() {
        return files.keySet().stream()
                .filter(file -> file.endsWith(MAIN))
                .map(file -> file.substring(0, file.length() - MAIN.length()))
                .toList();
    }

    /** One sample's files, by their paths inside it. */
    SortedMap<String, Bytes> filesOf(String sample) {
        SortedMap<String, Bytes> own = new TreeMap<>();
        files.forEach((file, contents) -> {
            if (file.startsWith(sample + "/")) {
                own.put(file.substring(sample.length() + 1), contents);
            }
        });
        return own;
    }

    private static BundledSamples under(Path root) throws IOException {
        SortedMap<String, Bytes> files = new TreeMap<>();
        try (Stream<Path> walk = Files.walk(root)) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                files.put(root.relativize(file).toString().replace('\\', '/'), Bytes.of(Files.readAllBytes(file)));
            }
        }
        return new BundledSamples(files);
    }
}
