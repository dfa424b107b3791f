package jobcon.lsp;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import jobcon.spec.file.UserFolders;
import jobcon.spec.support.DaemonThreads;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ApplyWorkspaceEditResponse;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;

/** A client of the language server, which runs in this process at the other end of a pair of pipes. */
public final class LspClient implements AutoCloseable {
    private static final int TIMEOUT_SECONDS = 60;

    /** The server, with the request that Jobcon adds. */
    public interface Server extends LanguageServer {
        @JsonRequest("jobcon/tests")
        CompletableFuture<List<ProjectTests>> tests(ProjectTests.Params params);
    }

    private final Map<String, PublishDiagnosticsParams> published = new HashMap<>();
    private final List<PublishDiagnosticsParams> history = new ArrayList<>();
    private final Map<String, Integer> versions = new HashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(DaemonThreads.factory("lsp-client"));
    private final CompletableFuture<WorkspaceEdit> appliedEdit = new CompletableFuture<>();
    private final CompletableFuture<ProjectTests> announcedTests = new CompletableFuture<>();
    private final OutputStream requests;
    private final Server server;
    private final InitializeResult initialized;

    private LspClient(Path home, ClientCapabilities capabilities, List<Path> workspace) throws IOException {
        Pipe toServer = Pipe.open();
        Pipe toClient = Pipe.open();
        requests = Channels.newOutputStream(toServer.sink());
        threads.execute(() -> {
            try (OutputStream replies = Channels.newOutputStream(toClient.sink())) {
                LspConnection.serve(Channels.newInputStream(toServer.source()), replies, new UserFolders(home, home));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        Launcher<Server> launcher = new Launcher.Builder<Server>()
                .setLocalService(new Listener())
                .setRemoteInterface(Server.class)
                .setInput(Channels.newInputStream(toClient.source()))
                .setOutput(requests)
                .setExecutorService(threads)
                .create();
        launcher.startListening();
        server = launcher.getRemoteProxy();
        InitializeParams params = new InitializeParams();
        params.setCapabilities(capabilities);
        params.setWorkspaceFolders(workspace.stream()
                .map(folder -> new WorkspaceFolder(folder.toUri().toString(), "folder"))
                .toList());
        params.setInitializationOptions(Map.of("testsChanged", true));
        initialized = await(server.initialize(params));
        server.initialized(new InitializedParams());
    }

    /** @param home stands for the user's settings and data folders */
    public static LspClient start(Path home) {
        return start(home, new ClientCapabilities());
    }

    public static LspClient start(Path home, ClientCapabilities capabilities, Path... workspace) {
        try {
            return new LspClient(home, capabilities, List.of(workspace));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static <T> T await(CompletableFuture<T> reply) {
        return reply.orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS).join();
    }

    /** The first edit that the server asks for. */
    public WorkspaceEdit awaitAppliedEdit() {
        return await(appliedEdit);
    }

    /** The first list of tests that the server announces and that is not empty. */
    public ProjectTests awaitAnnouncedTests() {
        return await(announcedTests);
    }

    public Server server() {
        return server;
    }

    public ServerCapabilities capabilities() {
        return initialized.getCapabilities();
    }

    public TextDocumentService documents() {
        return server.getTextDocumentService();
    }

    public TextDocumentIdentifier open(Path file) {
        try {
            return open(file, Files.readString(file));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public TextDocumentIdentifier open(Path file, String text) {
        return open(file.toUri().toString(), text);
    }

    public TextDocumentIdentifier open(String uri, String text) {
        documents().didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "jobcon", nextVersion(uri), text)));
        return new TextDocumentIdentifier(uri);
    }

    public void change(TextDocumentIdentifier id, String text) {
        change(id, new TextDocumentContentChangeEvent(text));
    }

    public void change(TextDocumentIdentifier id, TextDocumentContentChangeEvent change) {
        documents()
                .didChange(new DidChangeTextDocumentParams(
                        new VersionedTextDocumentIdentifier(id.getUri(), nextVersion(id.getUri())), List.of(change)));
    }

    /** Waits until the latest diagnostics of a file pass a test. */
    public List<Diagnostic> awaitDiagnostics(TextDocumentIdentifier id, Predicate<List<Diagnostic>> test) {
        return awaitPublished(id, latest -> test.test(latest.getDiagnostics()));
    }

    /** Waits for the diagnostics of an open document's current text. */
    public List<Diagnostic> awaitBuild(TextDocumentIdentifier id) {
        return awaitPublished(id, latest -> Objects.equals(latest.getVersion(), versions.get(id.getUri())));
    }

    /** Every message of diagnostics so far, oldest first. */
    List<PublishDiagnosticsParams> history() {
        synchronized (published) {
            return List.copyOf(history);
        }
    }

    @Override
    public void close() {
        await(server.shutdown());
        server.exit();
        threads.shutdown();
        try {
            requests.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private int nextVersion(String uri) {
        return versions.merge(uri, 1, Integer::sum);
    }

    private List<Diagnostic> awaitPublished(TextDocumentIdentifier id, Predicate<PublishDiagnosticsParams> test) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(TIMEOUT_SECONDS);
        synchronized (published) {
            try {
                for (long left = 1; left > 0; left = deadline - System.nanoTime()) {
                    PublishDiagnosticsParams latest = published.get(id.getUri());
                    if (latest != null && test.test(latest)) {
                        return latest.getDiagnostics();
                    }
                    TimeUnit.NANOSECONDS.timedWait(published, left);
                }
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
            throw new AssertionError("no such diagnostics for " + id.getUri() + " in " + published);
        }
    }

    private final class Listener implements JobconClient {
        @Override
        public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
            synchronized (published) {
                published.put(diagnostics.getUri(), diagnostics);
                history.add(diagnostics);
                published.notifyAll();
            }
        }

        @Override
        public CompletableFuture<Void> refreshInlayHints() {
            return CompletableFuture.completedFuture(null);
        }

        @Override
        public CompletableFuture<Void> refreshSemanticTokens() {
            return CompletableFuture.completedFuture(null);
        }

        @Override
        public CompletableFuture<ApplyWorkspaceEditResponse> applyEdit(ApplyWorkspaceEditParams params) {
            appliedEdit.complete(params.getEdit());
            return CompletableFuture.completedFuture(new ApplyWorkspaceEditResponse(true));
        }

        @Override
        public void testsChanged(ProjectTests project) {
            if (!project.tests().isEmpty()) {
                announcedTests.complete(project);
            }
        }

        @Override
        public void telemetryEvent(Object event) {}

        @Override
        public void showMessage(MessageParams message) {}

        @Override
        public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
            return CompletableFuture.completedFuture(null);
        }

        @Override
        public void logMessage(MessageParams message) {}
    }
}
