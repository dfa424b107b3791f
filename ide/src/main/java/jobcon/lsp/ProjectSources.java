package jobcon.lsp;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import jobcon.assembler.Options;
import jobcon.ide.service.buffer.EditorTexts;
import jobcon.ide.service.concurrent.WorkspaceWorker;
import jobcon.ide.service.project.ProjectFinder;
import jobcon.ide.service.settings.ProjectSettings;
import jobcon.spec.file.UserFolders;

/** Finds main sources in the background, and gives their builds the unsaved texts and the stored options. */
final class ProjectSources implements AutoCloseable {
    private static final int MAX_PER_WORKSPACE = 64;

    /** A main source that is made up to build a song or a library file on its own. */
    record Wrapper(Path main, String text) {}

    private final Map<Path, OpenDocument> documents;
    private final UserFolders folders;
    private final WorkspaceWorker disk;
    private final WorkspaceWorker searcher;

    ProjectSources(Map<Path, OpenDocument> documents, UserFolders folders, WorkspaceWorker disk, Executor thread) {
        this.documents = documents;
        this.folders = folders;
        this.disk = disk;
        searcher = new WorkspaceWorker("jobcon-search", thread);
    }

    static boolean isSong(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".mml");
    }

    CompletableFuture<List<Path>> mainsOf(Path file, List<Path> roots) {
        ProjectFinder finder = new ProjectFinder(texts(), this::options);
        return searcher.call(() -> finder.mainSourcesOf(file, roots));
    }

    /** The existing main sources of some files and folders. */
    CompletableFuture<List<Path>> mainsWithin(List<Path> places, List<Path> roots) {
        ProjectFinder finder = new ProjectFinder(texts(), this::options);
        return searcher.call(() -> places.stream()
                .filter(Path::isAbsolute)
                .flatMap(path -> (Files.isDirectory(path)
                                ? finder.mainSourcesIn(path)
                                : finder.mainSourcesOf(path, roots))
                        .stream())
                .filter(main -> exists(main) && !isSong(main))
                .limit(MAX_PER_WORKSPACE)
                .toList());
    }

    /** A wrapper is in a made-up folder, since a main source beside the file would be built with the game's tests. */
    Wrapper wrapperOf(Path path) {
        String name =
                path.isAbsolute() ? "../" + path.getFileName() : path.toString().replace('\\', '/');
        String directive = path.isAbsolute() ? ".music " : ".include ";
        Path beside = path.isAbsolute() ? path : folders.data().toAbsolutePath().resolve(path);
        return new Wrapper(
                beside.resolveSibling(beside.getFileName() + ".wrapper").resolve("wrapper"),
                directive + '"' + name.replace("\"", "\\\"") + "\"\n.main\nloop\nwait\nend\n.end\n");
    }

    boolean exists(Path main) {
        return documents.containsKey(EditorTexts.realPath(main)) || Files.isRegularFile(main);
    }

    EditorTexts texts() {
        return new EditorTexts(documents.entrySet().stream()
                .filter(entry -> entry.getKey().isAbsolute())
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().content())));
    }

    Options options(Path main) {
        return ProjectSettings.storedBuildOptions(folders, main, disk);
    }

    @Override
    public void close() {
        searcher.close();
    }
}
