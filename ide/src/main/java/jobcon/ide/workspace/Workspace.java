package jobcon.ide.workspace;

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
import java.util.stream.Collectors;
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

    private final Buffers buffers = new Buffers();
    private final Breakpoints breakpoints = new Breakpoints(buffers);
    private final Listeners<Workspace> closingListeners = new Listeners<>();
    private final Listeners<Workspace> projectListeners = new Listeners<>();
    private final Listeners<Workspace> fileListeners = new Listeners<>();
    private final Listeners<String> noticeListeners = new Listeners<>();
    private final List<String> unheardNotices = new ArrayList<>();
    private final UserFolders folders;
    private final Executor ui;
    private final Worker disk;
    private final Worker builder;
    private final Worker searcher;
    private final Store settingsStore;
    private final Settings settings;
    private final Builds builds;
    private final Saver saver;
    private final Drafts drafts;
    private final FileChores chores;
    private ProjectMemory memory;
    private @Nullable Project project;
    private List<Path> files = List.of();

    public Workspace(UserFolders folders, Executor ui) {
        this.folders = folders;
        this.ui = ui;
        disk = new Worker("jobcon-disk", ui);
        builder = new Worker("jobcon-build", ui);
        searcher = new Worker("jobcon-search", ui);
        settingsStore = new Store(folders.settings().resolve("ide" + PropertyFile.EXTENSION), disk, this::notice);
        settings = new Settings(settingsStore);
        memory = new ProjectMemory(new Store(null, disk, this::notice));
        builds = new Builds(buffers, builder, disk);
        saver = new Saver(disk);
        chores = new FileChores(this, buffers, saver);
        drafts = new Drafts(folders.data().resolve("unsaved"), buffers, disk, this::notice);
        breakpoints.onChange(this::rememberBreakpoints);
        buffers.states.add(buffer -> rememberBreakpoints());
        disk.after(WATCH_PERIOD, this::watch);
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
        closeProject();
        disk.await();
        Store store =
                new Store(PropertyFile.named(folders.settings().resolve("projects"), found.main()), disk, this::notice);
        store.put("project", found.main());
        ProjectMemory remembered = new ProjectMemory(store);
        project = found;
        files = ProjectFiles.of(found);
        settings.addRecent(found.main());
        List<Buffer> recovered = drafts.recover(found);
        breakpoints.restore(remembered.breakpoints());
        memory = remembered;
        builds.open(found.isCartridge() ? null : found.main());
        projectListeners.tell(this);
        fileListeners.tell(this);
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
            closingListeners.tell(this);
        }
        memory.flush();
        memory = new ProjectMemory(new Store(null, disk, this::notice));
        drafts.leave();
        project = null;
        files = List.of();
        buffers.clear();
        breakpoints.clear();
        builds.open(null);
        if (wasOpen) {
            projectListeners.tell(this);
            fileListeners.tell(this);
        }
    }

    /** The main sources of the projects that have unsaved text to recover. */
    public List<Path> projectsToRecover() {
        return drafts.waitingProjects();
    }

    /** The files in the project's folder and below, sorted, as absolute paths. */
    public List<Path> files() {
        return files;
    }

    /** The buffer of a text file, or of {@code std/NAME}. The file is read if it is not open yet. */
    public Buffer buffer(Path file) throws FileException {
        return buffers.get(file);
    }

    /** A file's buffer, only if it is open. */
    public Optional<Buffer> findBuffer(Path file) {
        return buffers.find(file);
    }

    /** All open buffers. Not every one has a tab: a file with a breakpoint is open too. */
    public List<Buffer> buffers() {
        return buffers.all();
    }

    public List<Buffer> dirtyBuffers() {
        return buffers.all().stream().filter(Buffer::isDirty).toList();
    }

    /** Creates an empty file, and fails if the name is taken. */
    public Buffer newFile(Path path) throws FileException {
        return newFile(path, new byte[0]);
    }

    public Buffer newFile(Path path, byte[] contents) throws FileException {
        Path file = path.toAbsolutePath().normalize();
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) || buffers.find(file).isPresent()) {
            throw FileException.writing(file, "it already exists; choose another name");
        }
        UserFile.writeWithFolders(file, contents);
        Worker.whenDone(checkDisk(), () -> {});
        return buffers.get(file);
    }

    /** Discards a buffer's unsaved text, and closes the buffer unless its breakpoints or a multi-file undo need it. */
    public void closeBuffer(Buffer buffer) {
        buffer.revert();
        if (buffer.disk() == Buffer.Disk.DELETED) {
            breakpoints.in(buffer.path()).forEach(breakpoints::remove);
            buffer.history().clear();
        }
        if (breakpoints.in(buffer.path()).isEmpty() && !buffer.history().isLinked()) {
            buffers.drop(buffer);
            // From now on the build must watch the file itself.
            builds.invalidate();
        }
    }

    /** Discards the unsaved text of every buffer. */
    public void discardEdits() {
        for (Buffer buffer : dirtyBuffers()) {
            buffer.revert();
            if (buffer.isDirty()) {
                closeBuffer(buffer);
            }
        }
    }

    /** Saves atomically, in the file's own encoding and line ends. */
    public CompletableFuture<SaveResult> save(Buffer buffer) {
        return saver.save(buffer, false);
    }

    /** Like {@link #save}, but converts to UTF-8 if the file's encoding cannot represent the text. */
    public CompletableFuture<SaveResult> saveAsUtf8(Buffer buffer) {
        return saver.save(buffer, true);
    }

    /** Writes a buffer's text to another file. Once that is saved, open the new file's buffer and close this one. */
    public CompletableFuture<SaveResult> saveAs(Buffer buffer, Path target, boolean replace) {
        Path file = target.toAbsolutePath().normalize();
        if (file.equals(buffer.path())) {
            return save(buffer);
        }
        if (buffers.find(file).filter(Buffer::isDirty).isPresent()) {
            return CompletableFuture.completedFuture(
                    SaveResult.refused(SaveResult.Outcome.FAILED, file, "it is open with unsaved text of its own"));
        }
        return saver.copy(buffer, file, replace)
                .thenCompose(result -> checkDisk().thenApply(checked -> result));
    }

    /** Searches the project's text files and the other files that it includes, with their unsaved text. */
    public CompletableFuture<Search.Result> search(Search search) {
        Set<Path> searched = new TreeSet<>(files);
        builds.latest().ifPresent(build -> searched.addAll(build.assembly().files()));
        Map<Path, String> texts = buffers.all().stream()
                .filter(buffer -> !Buffer.isPicture(buffer.path()))
                .collect(Collectors.toMap(Buffer::path, Buffer::text));
        return searcher.call(() -> search.run(searched, texts));
    }

    /** Applies all the edits or none, and returns the buffers that changed. They are left unsaved. */
    public List<Buffer> apply(List<Edit> edits) throws FileException {
        return BufferEdits.applyAll(edits, buffers);
    }

    /** Checks for external changes now. The workspace also polls for them about once a second. */
    public CompletableFuture<Void> checkDisk() {
        Project listed = project;
        return DiskWatch.check(buffers, builds, disk)
                .thenCompose(checked -> disk.call(() -> listed == null ? List.<Path>of() : ProjectFiles.of(listed)))
                .thenAccept(found -> {
                    // On Windows, paths that differ only in letter case are equal.
                    if (Objects.equals(listed, project) && !found.toString().equals(files.toString())) {
                        files = found;
                        fileListeners.tell(this);
                    }
                });
    }

    /** Runs a task on the workspace's thread. */
    public Executor executor() {
        return ui;
    }

    public FileChores chores() {
        return chores;
    }

    public Builds builds() {
        return builds;
    }

    public Breakpoints breakpoints() {
        return breakpoints;
    }

    public UserFolders folders() {
        return folders;
    }

    public Settings settings() {
        return settings;
    }

    /** The stored state of the open project. With no project open, nothing is stored. */
    public ProjectMemory memory() {
        return memory;
    }

    /** Calls back just before a project closes, while its {@link #memory} can still be written. */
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

    /** Calls back on {@link Buffer#onState} of every buffer. A buffer that becomes dirty needs a tab if it has none. */
    public Subscription onBufferState(Consumer<Buffer> listener) {
        return buffers.states.add(listener);
    }

    /**
     * Calls back with messages for the user, such as that text was recovered. The first listener also gets earlier
     * ones.
     */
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
        List.of(disk, builder, searcher).forEach(Worker::close);
    }

    private void watch() {
        Worker.whenDone(checkDisk(), () -> disk.after(WATCH_PERIOD, this::watch));
    }

    private void rememberBreakpoints() {
        memory.setBreakpoints(breakpoints.statements());
    }

    /** Any thread may call this. */
    private void notice(String message) {
        ui.execute(() -> {
            if (noticeListeners.isEmpty()) {
                unheardNotices.add(message);
            }
            noticeListeners.tell(message);
        });
    }
}
