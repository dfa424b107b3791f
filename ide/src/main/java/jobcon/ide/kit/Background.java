package jobcon.ide.kit;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;

/** The thread for work that grows with the length of a file. A fault there is thrown again on the event thread. */
public final class Background {
    private final Map<Object, CompletableFuture<?>> waiting = new HashMap<>();
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> {
        Thread made = new Thread(task, "jobcon-editor");
        made.setDaemon(true);
        return made;
    });

    public <T> void run(Supplier<T> work, Consumer<T> onEventThread) {
        if (!thread.isShutdown()) {
            then(CompletableFuture.supplyAsync(work, thread), onEventThread);
        }
    }

    /** The same, but drops the work that this asker has waiting. */
    public <T> void runLatest(Object asker, Supplier<T> work, Consumer<T> onEventThread) {
        if (!thread.isShutdown()) {
            CompletableFuture<T> future = CompletableFuture.supplyAsync(work, thread);
            CompletableFuture<?> older = waiting.put(asker, future);
            if (older != null) {
                older.cancel(false);
            }
            then(future, value -> {
                if (waiting.remove(asker, future)) {
                    onEventThread.accept(value);
                }
            });
        }
    }

    /** Unlike {@code thenAccept}, this lets no exception go unseen. Nothing follows a cancelled future. */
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
