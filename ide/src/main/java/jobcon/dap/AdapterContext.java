package jobcon.dap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import jobcon.ide.service.debug.DebugClient;
import jobcon.ide.service.debug.DebugSession;
import jobcon.ide.service.debug.LoadedGame;
import jobcon.ide.service.project.Workspace;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.model.DebugSnapshot;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.OutputEventArgumentsCategory;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;

/** The debug session and the client, and what every request handler needs of them. */
final class AdapterContext implements DebugTarget, DebugClient {
    private final Workspace workspace;
    private final DebugSession session;
    private final Supplier<IDebugProtocolClient> client;
    private final ClientConventions conventions = new ClientConventions();
    private final List<Runnable> resumeListeners = new ArrayList<>();
    private final Map<Integer, FrameRef> frames = new HashMap<>();
    private int lastFrameId;
    private Devices devices = new Devices() {};
    private Optional<String> refusal = Optional.empty();

    AdapterContext(Workspace workspace, Supplier<IDebugProtocolClient> client) {
        this.workspace = workspace;
        this.client = client;
        session = new DebugSession(workspace, this);
    }

    @Override
    public Workspace workspace() {
        return workspace;
    }

    @Override
    public DebugSession session() {
        return session;
    }

    @Override
    public IDebugProtocolClient client() {
        return client.get();
    }

    @Override
    public ClientConventions conventions() {
        return conventions;
    }

    @Override
    public FrameRef frame(int frameId) {
        FrameRef frame = frames.get(frameId);
        if (frame == null) {
            throw new RequestFailure("There is no stack frame " + frameId + " at this stop.");
        }
        return frame;
    }

    int register(FrameRef frame) {
        frames.put(++lastFrameId, frame);
        return lastFrameId;
    }

    @Override
    public void onResume(Runnable listener) {
        resumeListeners.add(listener);
    }

    void stopLeft() {
        frames.clear();
        resumeListeners.forEach(Runnable::run);
    }

    @Override
    public Optional<SourcePosition> sourceOf(SourceLine line) {
        return session.lines()
                .placeOf(line)
                .map(place ->
                        new SourcePosition(conventions.source(place.file()), conventions.toClientLine(place.line())));
    }

    @Override
    public CompletableFuture<Void> settled() {
        return session.hasGame()
                ? session.ask(debugger -> true).thenAccept(done -> {})
                : CompletableFuture.completedFuture(null);
    }

    /** Runs a debugger command. The future fails if the debugger rejects it. */
    CompletableFuture<Void> command(Consumer<Debugger> command) {
        refusal = Optional.empty();
        session.model().post(command);
        return settled().thenRun(() -> {
            if (refusal.isPresent()) {
                throw new RequestFailure(refusal.get());
            }
        });
    }

    DebugSnapshot view() {
        return session.model().view().orElseThrow(() -> new RequestFailure("No game is running."));
    }

    /** Writes whole lines to the debug console. */
    void print(String category, String text) {
        if (!text.isBlank()) {
            OutputEventArguments output = new OutputEventArguments();
            output.setCategory(category);
            output.setOutput(text.stripTrailing() + "\n");
            client().output(output);
        }
    }

    void useDevices(Devices chosen) {
        devices = chosen;
    }

    @Override
    public Devices connect(LoadedGame game) {
        return devices;
    }

    @Override
    public void refused(String reason) {
        refusal = Optional.of(reason);
    }

    @Override
    public void problem(String message, boolean logged) {
        if (!logged) {
            print(OutputEventArgumentsCategory.STDERR, message);
        }
    }
}
