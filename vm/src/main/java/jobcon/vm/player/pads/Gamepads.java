package jobcon.vm.player.pads;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import jobcon.vm.core.FrameInput;
import org.jspecify.annotations.Nullable;

/** One window's gamepads. Any thread may call it. */
public final class Gamepads implements AutoCloseable {
    private final PadThread thread;
    private final Supplier<PadSettings> settings;
    private final Seats.Listener news;
    private final Seats seats;
    private final Listener listener = new Listener();
    private volatile @Nullable String failure;
    private boolean started;
    private boolean closed;

    public Gamepads(Supplier<PadSettings> settings, Seats.Listener news) {
        this(PadThread.SYSTEM, settings, news);
    }

    Gamepads(PadThread thread, Supplier<PadSettings> settings, Seats.Listener news) {
        this.thread = thread;
        this.settings = settings;
        this.news = news;
        seats = new Seats(news);
    }

    /** Starts SDL in the background. A later call does nothing. */
    public synchronized void start() {
        if (!closed && !started) {
            started = true;
            thread.add(listener);
        }
    }

    /** Adds the controls that are held on the gamepads, or were tapped since the last call. */
    public FrameInput addTo(FrameInput keys) {
        return seats.addTo(keys);
    }

    public Seats seats() {
        return seats;
    }

    /** The reason why gamepads are unavailable, if they are. */
    public Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    @Override
    public synchronized void close() {
        closed = true;
        thread.remove(listener);
    }

    private final class Listener implements PadThread.Listener {
        @Override
        public void read(List<Reading> pads) {
            seats.update(pads, settings.get());
        }

        @Override
        public void unavailable(String reason) {
            failure = reason;
            news.notice("No gamepads (" + reason + "). The keyboard works.");
        }
    }
}
