package jobcon.ide.service.project;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import jobcon.assembler.Options;
import jobcon.ide.service.breakpoint.LineBreakpoints;
import jobcon.ide.service.buffer.BufferEdits;
import jobcon.ide.service.buffer.BufferSaver;
import jobcon.ide.service.buffer.OpenBuffers;
import jobcon.ide.service.buffer.SaveResult;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.buffer.TextSearch;
import jobcon.ide.service.build.BuildService;
import jobcon.ide.service.build.ExternalChangeCheck;
import jobcon.ide.service.concurrent.ListenerList;
import jobcon.ide.service.concurrent.Subscription;
import jobcon.ide.service.concurrent.WorkspaceWorker;
import jobcon.ide.service.files.FileTrees;
import jobcon.ide.service.settings.IdeSettings;
import jobcon.ide.service.settings.ProjectSettings;
import jobcon.ide.service.settings.PropertyStore;
import jobcon.ide.service.text.TextEdit;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFile;
import jobcon.spec.file.UserFolders;
import org.jspecify.annotations.Nullable;

/**
 * The open project with its buffers, builds, breakpoints and settings. It is confined to the thread of the given
 * executor: every listener is called there and every future completes there, so never block on a future there. Only
 * opening reads the disk on that thread.
 */
public final class Workspace implements AutoCloseable {
    private static final Duration WATCH_PERIOD = Duration.ofMillis(700);

    private final OpenBuffers buffers = new OpenBuffers();
    private final LineBreakpoints breakpoints = new LineBreakpoints(buffers);
    private final ListenerList<Workspace> closingListeners = new ListenerList<>();
    private final ListenerList<Workspace> projectListeners = new ListenerList<>();
    private final ListenerList<Workspace> fileListeners = new ListenerList<>();
    private final ListenerList<String> noticeListeners = new ListenerList<>();
    private final List<String> unheardNotices = new ArrayList<>();
    private final boolean hasStorage;
    private final UserFolders folders;
    private final Executor ui;
    private final WorkspaceWorker disk;
    private final WorkspaceWorker builder;
    private final WorkspaceWorker searcher;
    private final PropertyStore settingsStore;
    private final IdeSettings settings;
    private final BuildService builds;
    private final BufferSaver saver;
    private final CrashRecovery drafts;
    private final FileOperations fileOperations;
    private ProjectSettings projectSettings;
    private @Nullable Project project;
    private FileTrees.Listing listing = FileTrees.Listing.EMPTY;

    public Workspace(UserFolders folders, Executor ui) {
        this(folders, ui, true);
    }

    /** A workspace that writes none of the IDE's settings and drafts, and reads only a project's build options. */
    public static Workspace withoutStorage(UserFolders folders, Executor ui) {
        return new Workspace(folders, ui, false);
    }

    private Workspace(UserFolders folders, Executor ui, boolean hasStorage) {
        this.hasStorage = hasStorage;
        this.folders = folders;
        this.ui = ui;
        disk = new WorkspaceWorker("jobcon-disk", ui);
        builder = new WorkspaceWorker("jobcon-build", ui);
        searcher = new WorkspaceWorker("jobcon-search", ui);
        settingsStore = new PropertyStore(hasStorage ? IdeSettings.file(folders) : null, disk, this::notice);
        settings = new IdeSettings(settingsStore);
        projectSettings = new ProjectSettings(new PropertyStore(null, disk, this::notice));
        builds = new BuildService(buffers, builder, disk);
        saver = new BufferSaver(disk);
        fileOperations = new FileOperations(this, buffers, saver);
        drafts = new CrashRecovery(folders.data().resolve("unsaved"), buffers, disk, this::notice);
        breakpoints.onChange(this::rememberBreakpoints);
        buffers.states.add(buffer -> rememberBreakpoints());
        disk.after(WATCH_PERIOD, this::watch);
    }

    public boolean hasStorage() {
        return hasStorage;
    }

    public Optional<Project> project() {
        return Optional.ofNullable(project);
    }

    /**
     * Opens the project that a folder or file belongs to, closing any other; see {@link #closeProject}. Unsaved text
     * from a crashed IDE is recovered into {@link #dirtyBuffers}. If the project is open already, or this throws,
     * nothing changes.
     */
    public Project openProject(Path path) throws FileException {
        Project found = Project.find(path);
        if (found.equals(project)) {
            return found;
        }
        if (!found.isCartridge()) {
            buffers.get(found.main());
        }
        // Without storage, breakpoints may be set before the first project opens.
        if (hasStorage || project != null) {
            closeProject();
        }
        disk.await();
        PropertyStore store =
                new PropertyStore(hasStorage ? ProjectSettings.file(folders, found.main()) : null, disk, this::notice);
        store.put("project", found.main());
        ProjectSettings remembered = new ProjectSettings(store);
        project = found;
        listing = ProjectFileLister.of(found);
        settings.addRecent(found.main());
        List<TextBuffer> recovered = hasStorage ? drafts.recover(found) : List.of();
        breakpoints.restore(remembered.breakpoints());
        projectSettings = remembered;
        builds.setOptions(
                hasStorage
                        ? remembered.buildOptions()
                        : ProjectSettings.storedBuildOptions(folders, found.main(), disk));
        builds.open(found.isCartridge() ? null : found.main());
        projectListeners.fire(this);
        fileListeners.fire(this);
        if (!recovered.isEmpty()) {
            notice(recovered.stream()
                    .map(buffer -> found.nameOf(buffer.path()))
                    .collect(Collectors.joining(", ", "Unsaved changes were recovered in ", ".")));
        }
        return found;
    }

    /**
     * Closes every buffer. Unsaved text is recovered when the project is next opened, so call {@link #discardEdits}
     * first if the user has chosen to discard it.
     */
    public void closeProject() {
        boolean wasOpen = project != null;
        if (wasOpen) {
            closingListeners.fire(this);
        }
        projectSettings.flush();
        projectSettings = new ProjectSettings(new PropertyStore(null, disk, this::notice));
        drafts.closeProject();
        project = null;
        listing = FileTrees.Listing.EMPTY;
        buffers.clear();
        breakpoints.clear();
        builds.open(null);
        if (wasOpen) {
            projectListeners.fire(this);
            fileListeners.fire(this);
        }
    }

    /** The main sources of the projects that have unsaved text to recover. */
    public List<Path> projectsToRecover() {
        return drafts.waitingProjects();
    }

    /** The files in the project's folder and below, sorted, as absolute paths. */
    public List<Path> files() {
        return listing.files();
    }

    /** The folders below the project's folder, empty ones too, sorted, as absolute paths. */
    public List<Path> subfolders() {
        return listing.folders();
    }

    /** The buffer of a text file, or of {@code std/NAME}. The file is read if it is not open yet. */
    public TextBuffer buffer(Path file) throws FileException {
        return buffers.get(file);
    }

    /** A file's buffer, only if it is open. */
    public Optional<TextBuffer> findBuffer(Path file) {
        return buffers.find(file);
    }

    /** All open buffers. Not every one has a tab: a file with a breakpoint is open too. */
    public List<TextBuffer> buffers() {
        return buffers.all();
    }

    public List<TextBuffer> dirtyBuffers() {
        return buffers.all().stream().filter(TextBuffer::isDirty).toList();
    }

    /** Creates an empty file, and fails if the name is taken. */
    public TextBuffer newFile(Path path) throws FileException {
        return newFile(path, new byte[0]);
    }

    public TextBuffer newFile(Path path, byte[] contents) throws FileException {
        Path file = path.toAbsolutePath().normalize();
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) || buffers.find(file).isPresent()) {
            throw FileException.writing(file, "it already exists; choose another name");
        }
        UserFile.writeWithFolders(file, contents);
        WorkspaceWorker.whenDone(checkDisk(), () -> {});
        return buffers.get(file);
    }

    /** Discards a buffer's unsaved text, and closes the buffer unless its breakpoints or a multi-file undo need it. */
    public void closeBuffer(TextBuffer buffer) {
        buffer.revert();
        if (buffer.diskState() == TextBuffer.DiskState.DELETED) {
            breakpoints.in(buffer.path()).forEach(breakpoints::remove);
            buffer.history().clear();
        }
        if (breakpoints.in(buffer.path()).isEmpty() && !buffer.history().isLinked()) {
            buffers.drop(buffer);
            // From now on the build must watch the file itself.
            builds.invalidate();
        }
    }

    public void discardEdits() {
        for (TextBuffer buffer : dirtyBuffers()) {
            buffer.revert();
            if (buffer.isDirty()) {
                closeBuffer(buffer);
            }
        }
    }

    /** Saves atomically, in the file's own encoding and line ends. */
    public CompletableFuture<SaveResult> save(TextBuffer buffer) {
        return saver.save(buffer, false);
    }

    /** Like {@link #save}, but converts to UTF-8 if the file's encoding cannot represent the text. */
    public CompletableFuture<SaveResult> saveAsUtf8(TextBuffer buffer) {
        return saver.save(buffer, true);
    }

    /** Writes a buffer's text to another file. Once that is saved, open the new file's buffer and close this one. */
    public CompletableFuture<SaveResult> saveAs(TextBuffer buffer, Path target, boolean replace) {
        Path file = target.toAbsolutePath().normalize();
        if (file.equals(buffer.path())) {
            return save(buffer);
        }
        if (buffers.find(file).filter(TextBuffer::isDirty).isPresent()) {
            return CompletableFuture.completedFuture(
                    SaveResult.refused(SaveResult.Outcome.FAILED, file, "it is open with unsaved text of its own"));
        }
        return saver.copy(buffer, file, replace)
                .thenCompose(result -> checkDisk().thenApply(checked -> result));
    }

    /** Searches the project's text files and the other files that it includes, with their unsaved text. */
    public CompletableFuture<TextSearch.Result> search(TextSearch search) {
        return search(search, file -> true);
    }

    /** Searches only the files that a filter accepts. */
    public CompletableFuture<TextSearch.Result> search(TextSearch search, Predicate<Path> filter) {
        Set<Path> searched = new TreeSet<>(files());
        builds.latest().ifPresent(build -> searched.addAll(build.files()));
        searched.removeIf(filter.negate());
        Map<Path, String> texts = buffers.all().stream()
                .filter(buffer -> !buffer.saved().isBinary())
                .collect(Collectors.toMap(TextBuffer::path, TextBuffer::text));
        return searcher.call(() -> search.run(searched, texts));
    }

    /** Applies all the edits or none, and returns the buffers that changed. They are left unsaved. */
    public List<TextBuffer> apply(List<TextEdit> edits) throws FileException {
        return BufferEdits.applyAll(edits, buffers);
    }

    /** Checks for external changes now. The workspace also polls for them about once a second. */
    public CompletableFuture<Void> checkDisk() {
        Project listed = project;
        return ExternalChangeCheck.check(buffers, builds, disk)
                .thenCompose(checked ->
                        disk.call(() -> listed == null ? FileTrees.Listing.EMPTY : ProjectFileLister.of(listed)))
                .thenAccept(found -> {
                    // On Windows, paths that differ only in letter case are equal.
                    if (Objects.equals(listed, project) && !found.toString().equals(listing.toString())) {
                        listing = found;
                        fileListeners.fire(this);
                    }
                });
    }

    /** Runs a task on the workspace's thread. */
    public Executor executor() {
        return ui;
    }

    public FileOperations fileOperations() {
        return fileOperations;
    }

    public BuildService builds() {
        return builds;
    }

    public LineBreakpoints breakpoints() {
        return breakpoints;
    }

    public UserFolders folders() {
        return folders;
    }

    public IdeSettings settings() {
        return settings;
    }

    /** The stored state of the open project. With no project open, nothing is stored. */
    public ProjectSettings projectSettings() {
        return projectSettings;
    }

    /** Stores the open project's build options, and builds with them. */
    public void setBuildOptions(Options options) {
        projectSettings.setBuildOptions(options);
        builds.setOptions(options);
    }

    /** Calls back just before a project closes, while its {@link #projectSettings} can still be written. */
    public Subscription onClosing(Runnable listener) {
        return closingListeners.add(self -> listener.run());
    }

    /** Calls back after a project has opened or closed. */
    public Subscription onProject(Runnable listener) {
        return projectListeners.add(self -> listener.run());
    }

    public Subscription onFiles(Runnable listener) {
        return fileListeners.add(self -> listener.run());
    }

    /** Calls back on {@link TextBuffer#onState} of every buffer. A buffer that becomes dirty needs a tab if it has none. */
    public Subscription onBufferState(Consumer<TextBuffer> listener) {
        return buffers.states.add(listener);
    }

    /** Calls back with messages for the user. The first listener also gets the earlier ones. */
    public Subscription onNotice(Consumer<String> listener) {
        List.copyOf(unheardNotices).forEach(this::notice);
        unheardNotices.clear();
        return noticeListeners.add(listener);
    }

    /** Closes the project, and blocks until the settings and drafts are on disk. */
    @Override
    public void close() {
        closeProject();
        settingsStore.flush();
        disk.await();
        List.of(disk, builder, searcher).forEach(WorkspaceWorker::close);
    }

    private void watch() {
        WorkspaceWorker.whenDone(checkDisk(), () -> disk.after(WATCH_PERIOD, this::watch));
    }

    private void rememberBreakpoints() {
        projectSettings.setBreakpoints(breakpoints.statements());
    }

    /** Any thread may call this. */
    private void notice(String message) {
        ui.execute(() -> {
            if (noticeListeners.isEmpty()) {
                unheardNotices.add(message);
            }
            noticeListeners.fire(message);
        });
    }
}
