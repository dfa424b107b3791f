package jobcon.ide.workspace;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import jobcon.spec.support.DaemonThreads;

/** A thread that does slow work in order, and hands each result back to the thread that uses the workspace. */
public final class Worker implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 10;

    private final ScheduledThreadPoolExecutor thread;
    private final Executor ui;

    public Worker(String name, Executor ui) {
        this.ui = ui;
        thread = new ScheduledThreadPoolExecutor(1, DaemonThreads.factory(name));
        thread.setRejectedExecutionHandler((task, closed) -> {});
    }

    /** Hands a fault of the program's own to whoever shows this thread's uncaught ones. */
    static void report(Throwable bug) {
        Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), bug);
    }

    /** Goes on after a future however it ends, and reports what a plain {@code whenComplete} would swallow. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static void whenDone(CompletableFuture<?> future, Runnable action) {
        future.whenComplete((value, failure) -> {
            if (failure != null && !future.isCancelled()) {
                report(failure);
            }
            try {
                action.run();
            } catch (RuntimeException bug) {
                report(bug);
            }
        });
    }

    public void run(Runnable work) {
        thread.execute(() -> {
            try {
                work.run();
            } catch (RuntimeException | Error bug) {
                ui.execute(() -> report(bug));
            }
        });
    }

    /** The future completes on the workspace's thread, exceptionally if the work throws. Cancelling it interrupts the work. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public <T> CompletableFuture<T> call(Supplier<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        Future<?> task = thread.submit(() -> {
            try {
                T value = work.get();
                ui.execute(() -> result.complete(value));
            } catch (RuntimeException | Error failure) {
                ui.execute(() -> result.completeExceptionally(failure));
            }
        });
        result.whenComplete((value, failure) -> {
            if (result.isCancelled()) {
                task.cancel(true);
            }
        });
        return result;
    }

    /** Runs an action on the user's thread after a while, unless this is closed by then. */
    void after(Duration delay, Runnable action) {
        CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS, ui)
                .execute(() -> {
                    if (!thread.isShutdown()) {
                        action.run();
                    }
                });
    }

    /** Waits until the work given so far is done. */
    public void await() {
        try {
            if (!thread.isShutdown()) {
                thread.submit(() -> {}).get(PATIENCE_SECONDS, TimeUnit.SECONDS);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException stuck) {
            // A disk that does not answer must not hold the window for ever.
        }
    }

    @Override
    public void close() {
        thread.shutdown();
    }
}
