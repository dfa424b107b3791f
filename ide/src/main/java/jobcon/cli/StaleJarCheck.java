package jobcon.cli;

import java.io.File;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Tells {@code jobcon.cmd}, which cannot compare the times of files itself, whether to rebuild its jar. */
final class StaleJarCheck {
    private static final Set<String> NOT_SAMPLES = Set.of("src", "target");

    private StaleJarCheck() {}

    /** Takes a checkout's folder and its jar, and exits with 1 if the jar is stale. */
    public static void main(String[] arguments) {
        System.exit(isStale(new File(arguments[0]), new File(arguments[1])) ? 1 : 0);
    }

    /** The same rule as the {@code jobcon} script's. Source folders count, since a deletion touches only them. */
    static boolean isStale(File checkout, File jar) {
        Stream<File> modules = children(checkout)
                .flatMap(module -> Stream.of(new File(module, "pom.xml"), new File(module, "src/main")));
        Stream<File> sources = Stream.concat(
                        modules, Stream.of(new File(checkout, "pom.xml"), new File(checkout, "spec/manual")))
                .flatMap(StaleJarCheck::tree);
        Stream<File> samples = children(new File(checkout, "samples"))
                .filter(sample -> !NOT_SAMPLES.contains(sample.getName()))
                .flatMap(StaleJarCheck::tree)
                .filter(file -> file.isFile() && !file.getName().matches(".*\\.(cart|html|jar)"));
        long built = jar.lastModified();
        return Stream.concat(sources, samples).anyMatch(file -> file.lastModified() > built);
    }

    private static Stream<File> tree(File root) {
        return Stream.concat(Stream.of(root), children(root).flatMap(StaleJarCheck::tree));
    }

    private static Stream<File> children(File folder) {
        return Stream.of(Objects.requireNonNullElse(folder.listFiles(), new File[0]));
    }
}
