package jobcon.lsp;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jobcon.ide.service.buffer.EditorTexts;
import jobcon.ide.service.buffer.OpenBuffers;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.concurrent.WorkspaceWorker;
import jobcon.ide.service.language.LanguageService;
import jobcon.ide.service.language.SourceDocument;
import jobcon.ide.service.project.ProjectFinder;
import jobcon.ide.service.text.TextRange;
import jobcon.spec.file.FileException;
import jobcon.spec.file.TextFile;
import jobcon.spec.file.UserFile;
import jobcon.spec.file.UserFolders;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** The client's documents and their projects, as request handlers see them. Confined to the server's thread, except where noted. */
final class ServerContext implements AutoCloseable {
    private static final Duration FIRST_BUILD_WAIT = Duration.ofSeconds(2);

    /** By real path. */
    private final Map<Path, OpenDocument> documents = new ConcurrentHashMap<>();

    private final List<Runnable> buildListeners = new ArrayList<>();
    private final DiagnosticPublisher diagnostics = new DiagnosticPublisher(this);
    private final JobconClient client;
    private final DocumentUris uris;
    private final ServedProjects projects;
    private final WorkspaceWorker background;
    private volatile ClientCapabilities capabilities = new ClientCapabilities();

    ServerContext(JobconClient client, UserFolders folders, Executor thread) {
        this.client = client;
        uris = new DocumentUris(folders, documents);
        projects = new ServedProjects(documents, uris, folders, thread, this::projectChanged, () -> publish(List.of()));
        background = new WorkspaceWorker("jobcon-request", thread);
    }

    JobconClient client() {
        return client;
    }

    ClientFeatures features() {
        return new ClientFeatures(capabilities);
    }

    void setCapabilities(ClientCapabilities declared) {
        capabilities = declared;
    }

    DocumentUris uris() {
        return uris;
    }

    ServedProjects projects() {
        return projects;
    }

    void didOpen(DidOpenTextDocumentParams params) {
        TextDocumentItem item = params.getTextDocument();
        Path path = uris.path(item.getUri(), Objects.toString(item.getLanguageId(), ""));
        OpenDocument document = new OpenDocument(item.getUri(), path, item.getVersion(), item.getText());
        Path file = EditorTexts.realPath(path);
        documents.put(file, document);
        projects.opened(file, document);
    }

    void didChange(DidChangeTextDocumentParams params) {
        Path file = realPath(params.getTextDocument());
        OpenDocument before = documents.get(file);
        if (before != null) {
            int version = Objects.requireNonNullElse(params.getTextDocument().getVersion(), before.version());
            OpenDocument after = before.changed(version, params.getContentChanges());
            documents.put(file, after);
            projects.edited(file);
            if (ProjectFinder.declaresMain(before.content()) != ProjectFinder.declaresMain(after.content())) {
                projects.findProjects(file);
            }
        }
    }

    void didClose(DidCloseTextDocumentParams params) {
        Path file = realPath(params.getTextDocument());
        if (documents.remove(file) != null) {
            projects.closed(file);
        }
    }

    /** A document with the latest build, which may be behind its text or missing. One that is not open is read from disk. */
    Document document(TextDocumentIdentifier id) {
        return document(id, projects.of(realPath(id)).stream().findFirst());
    }

    private Document document(TextDocumentIdentifier id, Optional<ServedProject> project) {
        Path path = uris.path(id.getUri());
        OpenDocument open = documents.get(EditorTexts.realPath(path));
        String text = open != null ? open.text() : read(path);
        return new Document(
                new SourceDocument(project.map(found -> found.pathOf(path)).orElse(path), text),
                text,
                project.map(ServedProject::language).orElse(LanguageService.UNBUILT),
                project.flatMap(found -> found.builds().latest()));
    }

    /** Like {@link #built}, but as each project that shares the file sees it. The list is never empty. */
    CompletableFuture<List<Document>> builtInEach(TextDocumentIdentifier id) {
        return built(id)
                .thenApply(first -> Stream.concat(
                                Stream.of(first),
                                projects.of(realPath(id)).stream()
                                        .skip(1)
                                        .map(other -> document(id, Optional.of(other))))
                        .toList());
    }

    /** A document, once its projects' builds are up to date. */
    CompletableFuture<Document> built(TextDocumentIdentifier id) {
        return projects.found(uris.path(id.getUri()))
                .thenCompose(found -> CompletableFuture.allOf(projects.of(realPath(id)).stream()
                        .map(ServedProject::built)
                        .toArray(CompletableFuture<?>[]::new)))
                .thenApply(done -> document(id));
    }

    /** A document at once, unless its project has had no build yet. */
    CompletableFuture<Document> builtAtLeastOnce(TextDocumentIdentifier id) {
        Document now = document(id);
        return now.build().isPresent() ? CompletableFuture.completedFuture(now) : built(id);
    }

    /** A document's present text with the latest build. It waits only while there is no build at all, and only briefly. */
    CompletableFuture<Document> withLatestBuild(TextDocumentIdentifier id) {
        Document asked = document(id);
        if (asked.build().isPresent()) {
            return CompletableFuture.completedFuture(asked);
        }
        CompletableFuture<Document> first = built(id)
                .thenApply(later -> new Document(
                        new SourceDocument(later.source().path(), asked.text()),
                        asked.text(),
                        later.language(),
                        later.build()));
        background.after(FIRST_BUILD_WAIT, () -> first.complete(asked));
        return first;
    }

    /** The language services of the open projects and of those in the workspace. */
    CompletableFuture<List<LanguageService>> languages() {
        return projects.buildAll(Optional.empty())
                .thenApply(all -> all.stream().map(ServedProject::language).toList());
    }

    <T> CompletableFuture<T> inBackground(Supplier<T> work) {
        return background.call(work);
    }

    void onBuild(Runnable listener) {
        buildListeners.add(listener);
    }

    /** Any thread may call this. */
    String uri(Path file) {
        return uris.uri(file);
    }

    /** Any thread may call this. */
    Location location(TextRange place) {
        return new Location(uri(place.file()), Document.range(place));
    }

    /** Null for a file that is not open. Any thread may call this. */
    @Nullable
    Integer version(Path file) {
        OpenDocument open = documents.get(EditorTexts.realPath(file));
        return open == null ? null : open.version();
    }

    /** Whether the first character of a file's text stands for a byte order mark. */
    boolean hasByteOrderMark(Path file) {
        OpenDocument open = documents.get(EditorTexts.realPath(file));
        return open != null && open.hasByteOrderMark();
    }

    /** The line end for text that is added to a file. Any thread may call this. */
    String lineEnd(Path file) {
        OpenDocument open = documents.get(EditorTexts.realPath(file));
        try {
            return open != null
                    ? open.lineEnd()
                    : TextFile.decode(UserFile.read(file)).lineEnd();
        } catch (FileException unreadable) {
            return "\n";
        }
    }

    /** A problem as it is published. */
    Diagnostic diagnostic(jobcon.assembler.source.Diagnostic problem) {
        return diagnostics.translate(problem);
    }

    @Override
    public void close() {
        projects.close();
        background.close();
    }

    private Path realPath(TextDocumentIdentifier id) {
        return EditorTexts.realPath(uris.path(id.getUri()));
    }

    private static String read(Path file) {
        try {
            return new OpenBuffers().get(file).text();
        } catch (FileException unreadable) {
            throw LifecycleEndpoint.error(ResponseErrorCode.InvalidParams, String.valueOf(unreadable.getMessage()));
        }
    }

    /** Whether a file lies in a game that builds without reading it. */
    private boolean isLeftOut(Path file) {
        List<ServedProject> owners = projects.of(file);
        return file.isAbsolute()
                && !owners.isEmpty()
                && owners.stream()
                        .allMatch(owner -> !owner.reads(file)
                                && owner.builds()
                                        .latest()
                                        .flatMap(ProjectBuild::cartridge)
                                        .isPresent());
    }

    private void projectChanged(ServedProject project) {
        List<ServedProject> visited = projects.visited();
        List<OpenDocument> upToDate = documents.entrySet().stream()
                .filter(entry -> {
                    List<ServedProject> owners = projects.of(entry.getKey()).stream()
                            .filter(visited::contains)
                            .toList();
                    return owners.contains(project)
                            && owners.stream().noneMatch(owner -> owner.builds().isStale());
                })
                .map(Map.Entry::getValue)
                .toList();
        publish(upToDate);
        buildListeners.forEach(Runnable::run);
    }

    private void publish(List<OpenDocument> upToDate) {
        List<OpenDocument> unread = documents.entrySet().stream()
                .filter(entry -> isLeftOut(entry.getKey()))
                .map(Map.Entry::getValue)
                .toList();
        diagnostics.publish(projects.visited(), upToDate, unread);
    }
}
