package jobcon.vm.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.file.FileException;
import jobcon.spec.support.DaemonThreads;
import jobcon.vm.saves.SavedData;
import jobcon.vm.saves.SavedDataFile;
import jobcon.vm.saves.SavedDataLayout;
import jobcon.vm.saves.SavedDataWriter;
import org.jspecify.annotations.Nullable;

/** Autosaves a game's saved data: writes on a background thread shortly after each change, and again on closing. */
final class SavedDataAutosaver implements AutoCloseable {
    /** Limits writes to two a second, even if the game changes its saved data in every frame. */
    private static final long DELAY_MILLIS = 500;

    private final SavedDataWriter file;
    private final SessionListener listener;
    private final AtomicBoolean writeScheduled = new AtomicBoolean();
    private final ScheduledThreadPoolExecutor writer =
            new ScheduledThreadPoolExecutor(1, DaemonThreads.factory("jobcon-saves"));

    private final SavedData atPowerOn;

    /** The latest unwritten memory of each build. Each is kept because a build may lack a variable that the previous build changed. */
    private final Deque<Offer> unwritten = new ArrayDeque<>();

    private volatile @Nullable Offer newest;
    private boolean failing;

    private record Offer(Cartridge build, ImmutableBytes memory) {}

    SavedDataAutosaver(SavedDataFile file, SavedData onDisk, SessionListener listener) {
        this.file = new SavedDataWriter(file, onDisk, listener::problem);
        this.atPowerOn = onDisk;
        this.listener = listener;
        writer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        writer.setRejectedExecutionHandler(new ThreadPoolExecutor.DiscardPolicy());
    }

    boolean holds(Cartridge build, ImmutableBytes memory) {
        Offer last = newest;
        SavedData held = last == null ? atPowerOn : atPowerOn.with(SavedDataLayout.of(last.build()), last.memory());
        return held.memoryFor(SavedDataLayout.of(build)).equals(memory);
    }

    /** Schedules a write if the memory has changed. Never blocks. */
    @SuppressWarnings("FutureReturnValueIgnored") // The write reports its own failure.
    void offer(Cartridge build, ImmutableBytes memory) {
        Offer last = newest;
        if (last == null || !last.build().equals(build) || !last.memory().equals(memory)) {
            Offer offer = new Offer(build, memory);
            newest = offer;
            synchronized (unwritten) {
                unwritten.removeIf(older -> older.build().equals(build));
                unwritten.add(offer);
            }
            if (writeScheduled.compareAndSet(false, true)) {
                writer.schedule(this::write, DELAY_MILLIS, TimeUnit.MILLISECONDS);
            }
        }
    }

    @Override
    public synchronized void close() {
        writer.shutdown();
        write();
        if (failing) {
            listener.savedDataLost();
        }
    }

    private synchronized void write() {
        writeScheduled.set(false);
        List<Offer> offers;
        synchronized (unwritten) {
            offers = List.copyOf(unwritten);
        }
        try {
            for (Offer offer : offers) {
                if (file.hasChanges(offer.build(), offer.memory())) {
                    file.write(offer.build(), offer.memory());
                }
                synchronized (unwritten) {
                    unwritten.remove(offer);
                }
            }
            failing = false;
        } catch (FileException failure) {
            if (!failing) {
                listener.problem(failure.getMessage() + "\nThe game's saved data is not being kept.");
            }
            failing = true;
        }
    }
}
