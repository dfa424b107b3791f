package jobcon.vm.player.engine;

import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import jobcon.spec.cart.Bytes;
import jobcon.spec.file.FileException;
import jobcon.vm.replay.SavedDataFile;
import jobcon.vm.replay.SavedDataWriter;

/** Writes one game's saved data soon after it changes, on a thread of its own, and once more when closed. */
final class SaveKeeper implements AutoCloseable {
    /** A game that changes its saved data in every frame costs the disk two writes a second. */
    private static final long DELAY_MILLIS = 500;

    private final SavedDataWriter file;
    private final Consumer<String> problem;
    private final AtomicBoolean writeScheduled = new AtomicBoolean();
    private final ScheduledThreadPoolExecutor writer = new ScheduledThreadPoolExecutor(1, task -> {
        Thread thread = new Thread(task, "jobcon-saves");
        thread.setDaemon(true);
        return thread;
    });

    private volatile Bytes newest;
    private boolean failing;

    SaveKeeper(SavedDataFile file, Bytes onDisk, Consumer<String> problem) {
        this.file = new SavedDataWriter(file, onDisk, problem);
        this.newest = onDisk;
        this.problem = problem;
        writer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        writer.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
    }

    boolean holds(Bytes savedData) {
        return newest.equals(savedData);
    }

    /** Never waits. */
    @SuppressWarnings("FutureReturnValueIgnored") // The write reports its own failure.
    void offer(Bytes savedData) {
        if (!savedData.equals(newest)) {
            newest = savedData;
            if (writeScheduled.compareAndSet(false, true)) {
                writer.schedule(this::write, DELAY_MILLIS, TimeUnit.MILLISECONDS);
            }
        }
    }

    @Override
    public void close() {
        writer.shutdown();
        write();
    }

    private synchronized void write() {
        writeScheduled.set(false);
        Bytes savedData = newest;
        if (file.hasWritten(savedData)) {
            return;
        }
        try {
            file.write(savedData);
            failing = false;
        } catch (FileException failure) {
            if (!failing) {
                problem.accept(failure.getMessage() + "\nThe game's saved data is not being kept.");
            }
            failing = true;
        }
    }
}
