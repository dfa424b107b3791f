package jobcon.ide.debugger;

import java.nio.file.Path;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import jobcon.ide.workspace.Project;
import jobcon.ide.workspace.Workspace;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;

/** Gets the open project's game as it stands: it builds the text, or reads the cartridge. */
public final class Launcher {
    /** Is told of requests and failures, on the workspace's thread. */
    public interface Listener {
        default void loading() {}

        void buildFailed();

        void cartridgeUnreadable(String reason);
    }

    private final Workspace workspace;
    private final Listener listener;
    private final AtomicLong newest = new AtomicLong();

    public Launcher(Workspace workspace, Listener listener) {
        this.workspace = workspace;
        this.listener = listener;
    }

    /** Hands over the game later, or tells the user why there is none. A newer request takes an older one's place. */
    @SuppressWarnings("FutureReturnValueIgnored") // The workspace reports a build that throws.
    public void load(Consumer<LoadedGame> use) {
        listener.loading();
        long request = newest.incrementAndGet();
        Project project = workspace.project().orElseThrow();
        if (project.isCartridge()) {
            ForkJoinPool.commonPool().execute(() -> read(project.main(), request, use));
        } else {
            workspace
                    .builds()
                    .current()
                    .thenApplyAsync(LoadedGame::of)
                    .thenAccept(game -> answer(request, () -> game.ifPresentOrElse(use, listener::buildFailed)));
        }
    }

    public void cancel() {
        newest.incrementAndGet();
    }

    /** Gives a test, for any thread, that holds until the next {@link #load} or {@link #cancel}. */
    public BooleanSupplier untilNextRequest() {
        long request = newest.get();
        return () -> request == newest.get();
    }

    private void read(Path file, long request, Consumer<LoadedGame> use) {
        try {
            LoadedGame game = LoadedGame.withoutSource(CartridgeFile.read(file));
            answer(request, () -> use.accept(game));
        } catch (FileException failure) {
            answer(request, () -> listener.cartridgeUnreadable(String.valueOf(failure.getMessage())));
        }
    }

    private void answer(long request, Runnable work) {
        workspace.executor().execute(() -> {
            if (request == newest.get()) {
                work.run();
            }
        });
    }
}
