package jobcon.assembler.model;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs work on a thread whose stack is large enough for the deepest recursion that the limits allow. */
public final class LargeStackRunner {
    private static final long BYTES = 256L << 20;

    private LargeStackRunner() {}

    /** Waits for the result, even if the calling thread is interrupted. */
    public static <T> T call(Supplier<T> work) {
        return join(start(work, worker -> {}));
    }

    /**
     * Passes an interrupt of the calling thread on to the worker. It then waits for the worker to stop, because the
     * two may share state, and throws {@link CancellationException} with the interrupt status still set.
     */
    public static <T> T callInterruptibly(Supplier<T> work) {
        CompletableFuture<Thread> worker = new CompletableFuture<>();
        CompletableFuture<T> result = start(work, worker::complete);
        CompletableFuture<Boolean> stopped = result.handle((value, failure) -> true);
        try {
            stopped.get();
        } catch (InterruptedException | ExecutionException interrupted) {
            worker.join().interrupt();
            stopped.join();
            Thread.currentThread().interrupt();
        }
        WorkBudget.checkCancelled();
        return join(result);
    }

    private static <T> CompletableFuture<T> start(Supplier<T> work, Consumer<Thread> onStart) {
        return CompletableFuture.supplyAsync(work, task -> {
            Thread worker = new Thread(null, task, "assembler", BYTES);
            worker.start();
            onStart.accept(worker);
        });
    }

    private static <T> T join(CompletableFuture<T> result) {
        try {
            return result.join();
        } catch (CompletionException failure) {
            throw new IllegalStateException("the assembler failed: " + failure.getCause(), failure.getCause());
        }
    }
}
