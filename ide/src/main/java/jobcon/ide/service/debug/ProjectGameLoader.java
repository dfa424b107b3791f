package jobcon.ide.service.debug;

import java.nio.file.Path;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import jobcon.ide.service.project.Project;
import jobcon.ide.service.project.Workspace;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;

/** Loads the open project's game in the background: builds its current text, or reads its cartridge. */
public final class ProjectGameLoader {
    /** Receives requests and failures, on the workspace's thread. */
    public interface Listener {
        default void loading() {}

        void buildFailed();

        void cartridgeUnreadable(String reason);
    }

    private final Workspace workspace;
    private final Listener listener;
    private final AtomicLong newest = new AtomicLong();

    public ProjectGameLoader(Workspace workspace, Listener listener) {
        this.workspace = workspace;
        this.listener = listener;
    }

    /** Calls back with the game, or reports a failure to the listener. A newer request cancels an older one. */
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

    /** Returns a thread-safe condition that is true until the next {@link #load} or {@link #cancel}. */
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
