package jobcon.vm.history.edit;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import jobcon.spec.support.DaemonThreads;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.Machine;
import jobcon.vm.history.Moment;
import jobcon.vm.history.RecordedRun;
import org.jspecify.annotations.Nullable;

/**
 * Applies each new build to a running game, by hot swap or else by replaying the input. The game continues during a replay, which catches up with the game and then replaces it. Thread-safe and non-blocking.
 */
public final class LiveEdit implements AutoCloseable {
    /** At most this many final frames are replayed on the machine's thread, where the game cannot advance meanwhile. */
    private static final int LAST_STRETCH = 60;

    private static final long PROGRESS_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    /** The running game that edits apply to. Called on the machine's thread. */
    public interface Host {
        Machine machine();

        RecordedRun past();

        boolean running();

        /** Hot-swaps this build into the machine. */
        void swap(Edition next);

        /** The next build differs only in debug information. Return false to keep the old build, as an editor that tracks moved lines can. */
        default boolean relabel(Edition old, Edition next) {
            return false;
        }

        /** Replaces the old run with a run of this build. */
        void adopt(Edition next, RecordedRun past, Moment moment, boolean running);
    }

    /** A run, and the user's position in it. */
    private record Place(Edition edition, RecordedRun past, Moment moment, boolean running) {}

    /** The position that a replay failed to reach because of a fault, kept so that the next edit can aim for it. */
    private record Shortfall(Place wanted, int faultFrame, Moment end) {}

    private final Host host;
    private final Executor machineThread;
    private final Executor background;
    private final Consumer<EditNews> listener;
    private final AtomicLong newest = new AtomicLong();
    private volatile boolean closed;

    // The machine's thread owns the rest.
    private Edition current;
    private @Nullable Shortfall shortfall;
    private boolean checking;

    /** @param listener is called on the machine's thread */
    public LiveEdit(Edition first, Host host, Executor machineThread, Consumer<EditNews> listener) {
        this(first, host, machineThread, work -> DaemonThreads.start("jobcon-replay", work), listener);
    }

    LiveEdit(Edition first, Host host, Executor machineThread, Executor background, Consumer<EditNews> listener) {
        current = first;
        this.host = host;
        this.machineThread = machineThread;
        this.background = background;
        this.listener = listener;
    }

    /** Submits a new build, cancelling any replay in progress. */
    public void offer(Edition next) {
        Attempt attempt = new Attempt(next, newest.incrementAndGet());
        attempt.onMachineThread(attempt::begin);
    }

    /** Cancels any replay, and notifies the listener. */
    public void withdraw() {
        newest.incrementAndGet();
        machineThread.execute(() -> listener.accept(new EditNews.Withdrawn()));
    }

    /** Cancels any replay, and stops swapping builds in. */
    @Override
    public void close() {
        newest.incrementAndGet();
        closed = true;
    }

    /**
     * Call on the machine's thread after each new frame. A game that resumes from before a hot swap has the old build again, so this swaps the newest build back in.
     */
    public void framePlayed() {
        if (!checking && hasOlderBuild()) {
            checking = true;
            machineThread.execute(() -> {
                checking = false;
                if (!closed
                        && hasOlderBuild()
                        && Moment.of(host.machine()).equals(host.past().end())) {
                    swap(current);
                }
            });
        }
    }

    @SuppressWarnings("ReferenceEquality") // A keyframe restores the same cartridge object.
    private boolean hasOlderBuild() {
        return host.machine().cartridge() != current.cartridge();
    }

    private void swap(Edition next) {
        Repaint.apply(host.machine(), next);
        current = next;
        host.swap(next);
    }

    private Place place() {
        Machine machine = host.machine();
        RecordedRun past = host.past();
        Optional<Integer> faultFrame = machine.fault().map(FaultReport::frame);
        if (shortfall != null
                && (past.end().equals(shortfall.end()) || faultFrame.equals(Optional.of(shortfall.faultFrame())))) {
            return shortfall.wanted();
        }
        shortfall = null;
        // Frames still pass while a fault is displayed, but they are not play, so drop them.
        RecordedRun played = faultFrame
                .filter(frame -> !past.hasResetAfter(frame))
                .map(frame -> past.until(Moment.before(frame + 1)))
                .orElse(past);
        int frame = faultFrame.map(last -> Math.min(last + 1, machine.frame())).orElse(machine.frame());
        return new Place(current, played, Moment.before(frame), host.running());
    }

    /** The task of applying one build. It alternates between the two threads, and is cancelled by a newer build. */
    private final class Attempt {
        private final Edition next;
        private final long number;
        private long toldAt = System.nanoTime();

        Attempt(Edition next, long number) {
            this.next = next;
            this.number = number;
        }

        void begin() {
            Place place = place();
            if (next.cartridge().stripped().equals(current.cartridge().stripped())) {
                if (!next.equals(current) && host.relabel(current, next)) {
                    current = next;
                }
                listener.accept(new EditNews.Withdrawn());
            } else if (shortfall == null && host.machine().fault().isEmpty() && HotSwapCheck.fits(current, next)) {
                swap(next);
                listener.accept(new EditNews.Swapped());
            } else {
                replay(null, place);
            }
        }

        void onMachineThread(Runnable work) {
            machineThread.execute(() -> {
                if (isWanted()) {
                    work.run();
                }
            });
        }

        private boolean isWanted() {
            return number == newest.get();
        }

        private void replay(@Nullable Rerun begun, Place place) {
            if (!place.past().inputIsWhole()) {
                listener.accept(new EditNews.TooLong());
                return;
            }
            background.execute(() -> {
                try {
                    Rerun rerun = begun == null ? new Rerun(place.past(), place.edition(), next) : begun;
                    rerun.catchUp(place.past(), frame -> goOn(frame, place.past()));
                    onMachineThread(() -> meet(rerun));
                } catch (RuntimeException bug) {
                    onMachineThread(() -> {
                        listener.accept(new EditNews.Withdrawn());
                        throw bug;
                    });
                }
            });
        }

        private boolean goOn(int frame, RecordedRun past) {
            if (System.nanoTime() - toldAt >= PROGRESS_NANOS) {
                toldAt = System.nanoTime();
                onMachineThread(() -> listener.accept(
                        new EditNews.Replaying(frame, past.input().frames())));
            }
            return isWanted();
        }

        /** Reconciles a replay with the live game, which may have advanced, or been rewound and played differently. */
        private void meet(Rerun rerun) {
            Place place = place();
            if (!rerun.leadsTo(place.past())) {
                replay(null, place);
            } else if (rerun.framesBehind(place.past()) > LAST_STRETCH) {
                replay(rerun, place);
            } else {
                rerun.catchUp(place.past(), frame -> true);
                takeOver(rerun, place);
            }
        }

        private void takeOver(Rerun rerun, Place place) {
            RecordedRun past = rerun.past();
            current = next;
            shortfall = rerun.fault()
                    .map(fault -> new Shortfall(place, fault.frame(), past.end()))
                    .orElse(null);
            host.adopt(next, past, past.clamp(place.moment()), place.running() && shortfall == null);
            boolean intervened = !place.past().interventions().isEmpty();
            listener.accept(new EditNews.Replayed(past.end().frame(), rerun.difference(), intervened, rerun.fault()));
        }
    }
}
