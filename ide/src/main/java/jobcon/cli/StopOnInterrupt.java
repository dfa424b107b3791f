package jobcon.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** While this is open, Ctrl+C and SIGTERM ask some work to stop, and the process lives until this is closed. */
final class StopOnInterrupt implements AutoCloseable {
    /** The work may be blocked, as by a full pipe. */
    private static final int MAX_WAIT_SECONDS = 30;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook;

    StopOnInterrupt(Runnable stop) {
        hook = new Thread(() -> {
            stop.run();
            try {
                closed.await(MAX_WAIT_SECONDS, TimeUnit.SECONDS);
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
        });
        Runtime.getRuntime().addShutdownHook(hook);
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook has started, and the latch has let it end.
        }
    }
}
