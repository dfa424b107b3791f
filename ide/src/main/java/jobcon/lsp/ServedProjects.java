package jobcon.lsp;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jobcon.ide.service.buffer.EditorTexts;
import jobcon.ide.service.concurrent.WorkspaceWorker;
import jobcon.ide.service.files.GamePaths;
import jobcon.spec.file.UserFolders;

/**
 * The projects being served, and which of them each open document belongs to. A project is opened for a document or for
 * a request about the workspace. It stays while it has an open document, or its {@code main.asm} is in the workspace.
 */
final class ServedProjects implements AutoCloseable {
    private static final Duration POLL_PERIOD = Duration.ofMillis(500);
    /** A file that many games share is checked against only the nearest. */
    private static final int MAX_PER_DOCUMENT = 4;

    /** An open document's projects, the preferred first. */
    private static final class Membership {
        private List<ServedProject> projects = List.of();
        private CompletableFuture<?> search = CompletableFuture.completedFuture(null);
        private boolean included;
    }

    private final Map<Path, ServedProject> projects = new LinkedHashMap<>();
    private final Map<Path, Membership> memberships = new HashMap<>();
    private final Set<ServedProject> listed = new HashSet<>();
    private final Set<ServedProject> visited = new HashSet<>();
    private final Set<Path> workspace = new LinkedHashSet<>();
    private final Map<Path, OpenDocument> documents;
    private final DocumentUris uris;
    private final Executor thread;
    private final WorkspaceWorker disk;
    private final ProjectSources sources;
    private final Consumer<ServedProject> changed;
    private final Runnable earlyDiagnostics;
    private boolean closed;

    /**
     * @param documents the open ones, by real path
     * @param changed called when a project has a new build or a new document, or has been closed
     * @param earlyDiagnostics called when a game has new diagnostics, ahead of the build of its tests
     */
    ServedProjects(
            Map<Path, OpenDocument> documents,
            DocumentUris uris,
            UserFolders folders,
            Executor thread,
            Consumer<ServedProject> changed,
            Runnable earlyDiagnostics) {
        this.documents = documents;
        this.uris = uris;
        this.thread = thread;
        this.changed = changed;
        this.earlyDiagnostics = earlyDiagnostics;
        disk = new WorkspaceWorker("jobcon-disk", thread);
        sources = new ProjectSources(documents, folders, disk, thread);
        disk.after(POLL_PERIOD, this::poll);
    }

    void addFolder(Path folder) {
        workspace.add(folder);
    }

    void removeFolder(Path folder) {
        workspace.remove(folder);
        listed.removeIf(project -> project.main().startsWith(folder));
    }

    List<ServedProject> real() {
        return projects.values().stream()
                .filter(project -> !project.isWrapper())
                .toList();
    }

    /** Those in which the user has opened a file. Only their problems are shown. */
    List<ServedProject> visited() {
        return projects.values().stream().filter(visited::contains).toList();
    }

    /** The projects of a file, by its real path. Those that are known to read it come first. */
    List<ServedProject> of(Path file) {
        Membership membership = memberships.get(file);
        List<ServedProject> own = membership == null ? List.of() : membership.projects;
        return Stream.concat(own.stream(), projects.values().stream().filter(project -> project.reads(file)))
                .distinct()
                .sorted(Comparator.comparing(project -> !project.reads(file)))
                .toList();
    }

    /** Completes when a file's projects have been found. Those of a file that is not open are opened and built. */
    CompletableFuture<?> found(Path path) {
        Path file = EditorTexts.realPath(path);
        Membership membership = memberships.get(file);
        if (membership != null) {
            return membership.projects.isEmpty() ? membership.search : CompletableFuture.completedFuture(null);
        }
        return of(file).isEmpty() && file.isAbsolute()
                ? buildAll(Optional.of(path))
                : CompletableFuture.completedFuture(null);
    }

    void opened(Path file, OpenDocument document) {
        memberships.putIfAbsent(file, new Membership());
        boolean alreadyBuilt =
                !of(file).isEmpty() && of(file).stream().allMatch(project -> project.hasBuilt(file, document.text()));
        if (file.isAbsolute()
                && !(alreadyBuilt
                        && projects.values().stream()
                                .noneMatch(project -> project.builds().isStale()))) {
            edited(file);
        }
        findProjects(file);
    }

    /** Cancels the builds that have an older text of a file, and schedules new ones. */
    void edited(Path file) {
        List<ServedProject> affected = of(file);
        // A build under way may be the first to read the file.
        projects.values().stream()
                .filter(project ->
                        affected.contains(project) || project.builds().isStale())
                .forEach(project -> project.builds().invalidate());
    }

    void closed(Path file) {
        edited(file);
        memberships.remove(file);
        closeUnused();
    }

    /** Files were saved, created or deleted, which may move a document to another project. */
    void filesChanged() {
        projects.values().forEach(project -> WorkspaceWorker.whenDone(refresh(project), () -> {}));
        List.copyOf(memberships.keySet()).stream()
                .filter(file -> !isIncluded(file))
                .forEach(this::findProjects);
        closeUnused();
    }

    /** Searches in the background for the projects of an open document. */
    void findProjects(Path file) {
        Membership membership = memberships.get(file);
        OpenDocument document = documents.get(file);
        if (membership == null || document == null) {
            return;
        }
        Path path = document.path();
        List<Path> roots = List.copyOf(workspace);
        CompletableFuture<List<Path>> search = path.isAbsolute() && !uris.isMadeUp(path)
                ? sources.mainsOf(path, roots)
                : CompletableFuture.completedFuture(List.of(path));
        membership.search = search.thenAccept(mains -> {
            if (!closed && membership.equals(memberships.get(file))) {
                assign(membership, path, mains);
            }
        });
    }

    /** Brings up to date the projects of a file or folder, or else those of the workspace and the open documents. */
    CompletableFuture<List<ServedProject>> buildAll(Optional<Path> within) {
        List<Path> roots = List.copyOf(workspace);
        return sources.mainsWithin(within.map(List::of).orElse(roots), roots)
                .thenCompose(mains -> buildInTurn(
                        Stream.concat(
                                        mains.stream(),
                                        real().stream().map(ServedProject::main).filter(main -> within.isEmpty()))
                                .toList(),
                        mains));
    }

    @Override
    public void close() {
        closed = true;
        projects.values().forEach(ServedProject::close);
        projects.clear();
        disk.close();
        sources.close();
    }

    /** One at a time, to leave the processor to the project that is being edited. */
    private CompletableFuture<List<ServedProject>> buildInTurn(List<Path> mains, List<Path> toKeep) {
        Set<ServedProject> built = new LinkedHashSet<>();
        CompletableFuture<?> chain = CompletableFuture.completedFuture(null);
        for (Path main : mains) {
            chain = chain.thenCompose(previous -> {
                ServedProject project = open(main, Optional.empty());
                if (toKeep.contains(main)) {
                    listed.add(project);
                }
                built.add(project);
                return project.built();
            });
        }
        return chain.thenApply(
                last -> built.stream().filter(projects::containsValue).toList());
    }

    private void assign(Membership membership, Path path, List<Path> mains) {
        Path file = EditorTexts.realPath(path);
        membership.included = isIncluded(file);
        boolean needsWrapper = ProjectSources.isSong(path) || !path.isAbsolute();
        Set<ServedProject> found = new LinkedHashSet<>();
        mains.stream()
                .filter(main -> !main.equals(path) || !(needsWrapper || (membership.included && !isMainAsm(path))))
                .limit(MAX_PER_DOCUMENT)
                .forEach(main -> found.add(open(main, Optional.empty())));
        found.addAll(includers(file));
        if (needsWrapper && !membership.included) {
            ProjectSources.Wrapper wrapper = sources.wrapperOf(path);
            found.add(open(wrapper.main(), Optional.of(wrapper.text())));
        }
        if (membership.projects.isEmpty()) {
            // The document may be a test that is not on disk yet.
            found.stream()
                    .filter(project -> !project.builds().isStale() && !project.reads(file))
                    .forEach(project -> project.builds().invalidate());
        }
        membership.projects = List.copyOf(found);
        found.stream()
                .filter(project -> path.isAbsolute() || project.isWrapper())
                .forEach(visited::add);
        closeUnused();
        found.stream().filter(project -> !project.builds().isStale()).forEach(changed);
    }

    private ServedProject open(Path main, Optional<String> wrapper) {
        return projects.computeIfAbsent(EditorTexts.realPath(main), key -> {
            ServedProject project = new ServedProject(main, wrapper, sources::texts, disk, thread);
            project.builds().setOptions(sources.options(main));
            project.builds().onBuild(build -> onBuild(project));
            project.builds().onDiagnostics(found -> {
                if (project.builds().isStale()) {
                    earlyDiagnostics.run();
                }
            });
            project.builds().open(main);
            return project;
        });
    }

    private void onBuild(ServedProject project) {
        Map.copyOf(memberships).forEach((file, membership) -> {
            if (membership.included != isIncluded(file)) {
                membership.included = !membership.included;
                findProjects(file);
            }
        });
        changed.accept(project);
    }

    private boolean isIncluded(Path file) {
        return !includers(file).isEmpty();
    }

    /** The projects that read a file other than as their main source. */
    private List<ServedProject> includers(Path file) {
        return real().stream()
                .filter(project -> project.reads(file) && !project.equals(projects.get(file)))
                .toList();
    }

    private void closeUnused() {
        for (ServedProject project : List.copyOf(projects.values())) {
            Path main = project.main();
            boolean used = memberships.values().stream().anyMatch(member -> member.projects.contains(project));
            boolean kept = isMainAsm(main)
                    ? listed.contains(project) || workspace.stream().anyMatch(main::startsWith)
                    : listed.contains(project) && !isIncluded(EditorTexts.realPath(main));
            if (project.isWrapper() ? !used : !(used || kept) || !sources.exists(main)) {
                drop(project);
            }
        }
    }

    private void drop(ServedProject project) {
        projects.values().remove(project);
        listed.remove(project);
        visited.remove(project);
        project.close();
        Map.copyOf(memberships).forEach((file, membership) -> {
            if (membership.projects.contains(project)) {
                membership.projects = membership.projects.stream()
                        .filter(other -> !other.equals(project))
                        .toList();
                findProjects(file);
            }
        });
        changed.accept(project);
    }

    private static boolean isMainAsm(Path file) {
        return file.endsWith(GamePaths.MAIN_SOURCE);
    }

    private CompletableFuture<?> refresh(ServedProject project) {
        return disk.call(() -> sources.options(project.main())).thenCompose(options -> {
            project.builds().setOptions(options);
            return project.builds().checkDisk();
        });
    }

    /** Not every client watches files, and none watches outside its workspace. */
    private void poll() {
        closeUnused();
        CompletableFuture<?>[] checks =
                projects.values().stream().map(this::refresh).toArray(CompletableFuture<?>[]::new);
        WorkspaceWorker.whenDone(CompletableFuture.allOf(checks), () -> disk.after(POLL_PERIOD, this::poll));
    }
}
