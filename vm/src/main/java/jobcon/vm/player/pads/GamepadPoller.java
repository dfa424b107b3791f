package jobcon.vm.player.pads;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import jobcon.spec.support.DaemonThreads;
import org.jspecify.annotations.Nullable;

/** The thread that polls the gamepads while it has listeners. Adding the first listener starts it, without blocking. */
final class GamepadPoller {
    interface Listener {
        void read(List<GamepadState> pads);

        /** Called at most once, as the last call. */
        void unavailable(String reason);
    }

    /** All windows share this instance, because SDL is process-wide and bound to the thread that started it. */
    static final GamepadPoller SYSTEM = new GamepadPoller(new SdlGamepadSource());

    /** Several times a frame, so that a frame starts with a fresh reading and a short tap is seen. */
    private static final long READ_MILLIS = 4;

    private static final long SEARCH_MILLIS = 100;

    private final GamepadSource source;
    private final List<Listener> listeners = new ArrayList<>();
    private boolean started;
    private @Nullable String failure;

    GamepadPoller(GamepadSource source) {
        this.source = source;
    }

    synchronized void add(Listener listener) {
        if (failure != null) {
            listener.unavailable(failure);
            return;
        }
        listeners.add(listener);
        notifyAll();
        if (!started) {
            started = true;
            DaemonThreads.start("jobcon-pads", this::run);
        }
    }

    synchronized void remove(Listener listener) {
        listeners.remove(listener);
    }

    private void run() {
        try {
            source.open();
            while (true) {
                awaitListener();
                List<GamepadState> pads = source.read();
                publish(pads);
                Thread.sleep(pads.isEmpty() ? SEARCH_MILLIS : READ_MILLIS);
            }
        } catch (IOException unusable) {
            fail(String.valueOf(unusable.getMessage()));
        } catch (InterruptedException javaIsEnding) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void awaitListener() throws InterruptedException {
        while (listeners.isEmpty()) {
            wait();
        }
    }

    private synchronized void publish(List<GamepadState> pads) {
        listeners.forEach(listener -> listener.read(pads));
    }

    private synchronized void fail(String reason) {
        failure = reason;
        listeners.forEach(listener -> listener.unavailable(reason));
        listeners.clear();
    }
}
