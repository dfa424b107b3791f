package jobcon.ide.service.concurrent;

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

/** A background thread that runs tasks in order, and hands each result back to the workspace's thread. */
public final class WorkspaceWorker implements AutoCloseable {
    private static final int TIMEOUT_SECONDS = 10;

    private final ScheduledThreadPoolExecutor thread;
    private final Executor ui;

    public WorkspaceWorker(String name, Executor ui) {
        this.ui = ui;
        thread = new ScheduledThreadPoolExecutor(1, DaemonThreads.factory(name));
        thread.setRejectedExecutionHandler((task, closed) -> {});
    }

    /** Passes an internal error to the current thread's uncaught exception handler. */
    static void report(Throwable bug) {
        Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), bug);
    }

    /**
     * Runs an action when a future completes in any way, and reports exceptions that {@code whenComplete} would
     * swallow.
     */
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

    /** Runs an action on the workspace's thread after a delay, unless this worker is closed by then. */
    public void after(Duration delay, Runnable action) {
        CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS, ui)
                .execute(() -> {
                    if (!thread.isShutdown()) {
                        action.run();
                    }
                });
    }

    /** Blocks until the tasks submitted so far are done, or a timeout passes. */
    public void await() {
        try {
            if (!thread.isShutdown()) {
                thread.submit(() -> {}).get(TIMEOUT_SECONDS, TimeUnit.SECONDS);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException stuck) {
            // An unresponsive disk must not block the caller for ever.
        }
    }

    @Override
    public void close() {
        thread.shutdown();
    }
}
