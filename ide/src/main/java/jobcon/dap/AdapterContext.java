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
final class AdapterContext implements DebugClient {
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

    Workspace workspace() {
        return workspace;
    }

    DebugSession session() {
        return session;
    }

    IDebugProtocolClient client() {
        return client.get();
    }

    ClientConventions conventions() {
        return conventions;
    }

    /** @throws RequestFailure if the id is not that of a frame of the current stop */
    FrameRef frame(int frameId) {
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

    /** Calls back when the game leaves a stop, which ends the life of frame ids and variable references. */
    void onResume(Runnable listener) {
        resumeListeners.add(listener);
    }

    void stopLeft() {
        frames.clear();
        resumeListeners.forEach(Runnable::run);
    }

    /** Where a line of the running build is in the current text; empty if the line or its file is gone. */
    Optional<SourcePosition> sourceOf(SourceLine line) {
        return session.lines()
                .placeOf(line)
                .map(place ->
                        new SourcePosition(conventions.source(place.file()), conventions.toClientLine(place.line())));
    }

    /** Completes once the commands posted so far have run, and the model shows their result. */
    CompletableFuture<Void> settled() {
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
