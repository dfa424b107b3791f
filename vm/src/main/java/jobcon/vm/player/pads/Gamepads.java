package jobcon.vm.player.pads;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFolders;
import jobcon.vm.core.FrameInput;
import org.jspecify.annotations.Nullable;

/** One window's gamepads and their settings. Any thread may call it, and never has to wait. */
public final class Gamepads implements AutoCloseable {
    private final PadThread thread;
    private final PadSettingsFile file;
    private final Executor chores;
    private final Consumer<String> notices;
    private final BiConsumer<String, String> problems;
    private final Seats seats;
    private final Listener listener = new Listener();

    private volatile PadSettings settings = PadSettings.DEFAULT;
    private volatile @Nullable String failure;
    private boolean started;
    private boolean closed;

    /** A file that could not be read is left as it is. Only the chores use this. */
    private boolean readable;

    /**
     * @param chores reads and writes the settings, in order
     * @param notices gets passing news, on any thread
     * @param problems gets a heading and a text, on any thread
     */
    public Gamepads(
            UserFolders folders, Executor chores, Consumer<String> notices, BiConsumer<String, String> problems) {
        this(PadThread.SYSTEM, folders, chores, notices, problems);
    }

    Gamepads(
            PadThread thread,
            UserFolders folders,
            Executor chores,
            Consumer<String> notices,
            BiConsumer<String, String> problems) {
        this.thread = thread;
        this.file = PadSettingsFile.of(folders);
        this.chores = chores;
        this.notices = notices;
        this.problems = problems;
        seats = new Seats(notices);
    }

    /** Reads the settings, and starts SDL in the background. A later call reads the settings again. */
    public void start() {
        chores.execute(() -> {
            readSettings();
            listen();
        });
    }

    /** Adds what the gamepads hold now, or tapped since the last time. */
    public FrameInput addTo(FrameInput keys) {
        return seats.addTo(keys);
    }

    public Seats seats() {
        return seats;
    }

    /** Why there can be no gamepads, if so. */
    public Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    public PadSettings settings() {
        return settings;
    }

    public void change(PadSettings chosen) {
        settings = chosen;
        chores.execute(() -> {
            try {
                if (readable) {
                    file.write(chosen);
                }
            } catch (FileException unwritable) {
                problems.accept("Your gamepad settings cannot be kept", String.valueOf(unwritable.getMessage()));
            }
        });
    }

    @Override
    public synchronized void close() {
        closed = true;
        thread.remove(listener);
    }

    private synchronized void listen() {
        if (!closed && !started) {
            started = true;
            thread.add(listener);
        }
    }

    private void readSettings() {
        try {
            settings = file.read();
            readable = true;
        } catch (FileException unreadable) {
            readable = false;
            problems.accept(
                    "Your gamepad settings cannot be read",
                    unreadable.getMessage() + "\nThe file is left alone, and changes to the buttons are not kept.");
        }
    }

    private final class Listener implements PadThread.Listener {
        @Override
        public void read(List<Reading> pads) {
            seats.update(pads, settings);
        }

        @Override
        public void unavailable(String reason) {
            failure = reason;
            notices.accept("No gamepads (" + reason + "). The keyboard works.");
        }
    }
}
