package jobcon.lsp;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.PositionEncodingKind;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The server's lifecycle and workspace messages. Every method is called on the server's thread. */
public final class JobconLanguageServer implements LanguageServer {
    static final String TESTS = "jobcon/tests";

    private final ServerContext context;
    private final LanguageRequests requests;
    private final Map<Path, ProjectTests> announced = new HashMap<>();

    JobconLanguageServer(ServerContext context) {
        this.context = context;
        requests = new LanguageRequests(context);
    }

    @Override
    @SuppressWarnings("deprecation") // Older clients give only rootUri.
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        context.setCapabilities(Objects.requireNonNullElseGet(params.getCapabilities(), ClientCapabilities::new));
        if (params.getWorkspaceFolders() != null
                && !params.getWorkspaceFolders().isEmpty()) {
            params.getWorkspaceFolders().forEach(folder -> addFolder(folder.getUri()));
        } else if (params.getRootUri() != null) {
            addFolder(params.getRootUri());
        }
        if (params.getInitializationOptions() instanceof JsonObject options
                && new JsonPrimitive(true).equals(options.get("testsChanged"))) {
            context.onBuild(this::announceTests);
        }
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Incremental);
        sync.setSave(true);
        WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
        folders.setSupported(true);
        folders.setChangeNotifications(true);
        ServerCapabilities capabilities = new ServerCapabilities();
        capabilities.setPositionEncoding(PositionEncodingKind.UTF16);
        capabilities.setTextDocumentSync(sync);
        capabilities.setWorkspace(new WorkspaceServerCapabilities(folders));
        requests.declare(capabilities);
        String version = JobconLanguageServer.class.getPackage().getImplementationVersion();
        return CompletableFuture.completedFuture(new InitializeResult(capabilities, new ServerInfo("jobcon", version)));
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // If the client refuses, polling still finds the changes.
    public void initialized(InitializedParams params) {
        if (context.features().watchesFiles()) {
            FileSystemWatcher watcher =
                    new FileSystemWatcher(Either.forLeft("**/*.{asm,inc,mml,png,tmx,tmj,tsx,tsj,csv}"));
            Registration registration = new Registration(
                    "files",
                    "workspace/didChangeWatchedFiles",
                    new DidChangeWatchedFilesRegistrationOptions(List.of(watcher)));
            context.client().registerCapability(new RegistrationParams(List.of(registration)));
        }
    }

    /** Lists the tests of the projects that a file or folder belongs to, from up-to-date builds. */
    @JsonRequest(TESTS)
    public CompletableFuture<List<ProjectTests>> tests(ProjectTests.@Nullable Params params) {
        Optional<Path> within =
                Optional.ofNullable(params).map(ProjectTests.Params::uri).map(context.uris()::path);
        return context.projects()
                .buildAll(within)
                .thenApply(projects -> projects.stream()
                        .map(project -> ProjectTests.of(project, context.uris()))
                        .toList());
    }

    @Override
    public CompletableFuture<Object> shutdown() {
        exit();
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        context.close();
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return requests;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return new WorkspaceMessages();
    }

    private void addFolder(String uri) {
        context.projects().addFolder(context.uris().path(uri));
    }

    private void announceTests() {
        for (ServedProject project : context.projects().real()) {
            ProjectTests tests = ProjectTests.of(project, context.uris());
            if (project.builds().latest().isPresent() && !tests.equals(announced.put(project.main(), tests))) {
                context.client().testsChanged(tests);
            }
        }
    }

    private final class WorkspaceMessages implements WorkspaceService {
        @Override
        public CompletableFuture<Either<List<? extends SymbolInformation>, List<? extends WorkspaceSymbol>>> symbol(
                WorkspaceSymbolParams params) {
            return requests.workspaceSymbols(params);
        }

        @Override
        public CompletableFuture<Object> executeCommand(ExecuteCommandParams params) {
            return FixCommand.execute(params, context.client());
        }

        @Override
        public void didChangeConfiguration(DidChangeConfigurationParams params) {
            // The server has no settings of its own.
        }

        @Override
        public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
            context.projects().filesChanged();
        }

        @Override
        public void didChangeWorkspaceFolders(DidChangeWorkspaceFoldersParams params) {
            params.getEvent()
                    .getRemoved()
                    .forEach(folder ->
                            context.projects().removeFolder(context.uris().path(folder.getUri())));
            params.getEvent().getAdded().forEach(folder -> addFolder(folder.getUri()));
            context.projects().filesChanged();
        }
    }
}
