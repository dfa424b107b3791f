package jobcon.ide.service.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Lists the files in a project's folder, except hidden ones. */
final class ProjectFileLister {
    /** A source may be directly in a home folder, so the walk is bounded and breadth-first. */
    private static final int MAX_ENTRIES = 2000;

    private ProjectFileLister() {}

    static List<Path> of(Project project) {
        if (project.isCartridge()) {
            return List.of(project.main());
        }
        Set<Path> files = new TreeSet<>(Set.of(project.main()));
        Deque<Path> folders = new ArrayDeque<>(List.of(project.folder()));
        int left = MAX_ENTRIES;
        while (left > 0 && !folders.isEmpty()) {
            for (Path entry : entries(folders.remove(), left)) {
                left--;
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    folders.add(entry);
                } else if (Files.isRegularFile(entry)) {
                    files.add(entry);
                }
            }
        }
        return List.copyOf(files);
    }

    private static List<Path> entries(Path folder, int limit) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
                    .limit(limit)
                    .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }
}
