package jobcon.ide.kit;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import jobcon.spec.support.DaemonThreads;

/** A worker thread for work that grows with the length of a file. Its exceptions are rethrown on the event thread. */
public final class BackgroundWorker {
    private final Map<Object, CompletableFuture<?>> waiting = new HashMap<>();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(DaemonThreads.factory("jobcon-editor"));

    public <T> void run(Supplier<T> work, Consumer<T> onEventThread) {
        if (!thread.isShutdown()) {
            then(CompletableFuture.supplyAsync(work, thread), onEventThread);
        }
    }

    /** Like {@link #run}, but cancels the pending work that has the same key. */
    public <T> void runLatest(Object key, Supplier<T> work, Consumer<T> onEventThread) {
        if (!thread.isShutdown()) {
            CompletableFuture<T> future = CompletableFuture.supplyAsync(work, thread);
            CompletableFuture<?> older = waiting.put(key, future);
            if (older != null) {
                older.cancel(false);
            }
            then(future, value -> {
                if (waiting.remove(key, future)) {
                    onEventThread.accept(value);
                }
            });
        }
    }

    /**
     * Passes the result to a callback on the event thread, or rethrows the failure there, which {@code thenAccept}
     * would hide. A cancelled future does neither.
     */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static <T> void then(CompletableFuture<T> future, Consumer<T> onEventThread) {
        future.whenComplete((value, failure) -> SwingUtilities.invokeLater(() -> {
            if (!future.isCancelled()) {
                onEventThread.accept(future.join());
            }
        }));
    }

    public void close() {
        thread.shutdownNow();
        waiting.clear();
    }
}
