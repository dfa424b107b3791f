package jobcon.vm.session;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import jobcon.spec.support.DaemonThreads;
import jobcon.vm.engine.FramePacer;

/** The emulation thread, which owns a {@link Playable}: runs 60 frames a second, and posted commands between frames. */
public final class MachineThread<T extends Playable> implements AutoCloseable {
    /** Only a listener that blocks, such as a log on a full pipe, can make the thread take this long to stop. */
    private static final long STOP_MILLIS = 2000;

    private final T game;
    private final WallClock clock;
    private final Queue<Consumer<T>> commands = new ConcurrentLinkedQueue<>();
    private final Thread thread = DaemonThreads.factory("jobcon-machine").newThread(this::playUntilClosed);
    private volatile boolean closed;

    public MachineThread(T game, WallClock clock) {
        this.game = game;
        this.clock = clock;
    }

    public void start() {

        thread.start();
    }

    /** Thread-safe. Commands run in order, before the next frame. */
    public void post(Consumer<T> command) {
        commands.add(command);
    }

    /** Stops between two frames and writes the saved data. Afterwards the caller may access the game. */
    @Override
    public void close() {
        closed = true;
        boolean interrupted = false;
        try {
            thread.join(STOP_MILLIS);
        } catch (InterruptedException hurried) {
            interrupted = true;
        }
        // An interrupted thread cannot write a file, so the flag is restored only afterwards.
        interrupted |= Thread.interrupted();
        game.close();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void playUntilClosed() {
        FramePacer pacer = new FramePacer(clock.nanos());
        try {
            while (!closed) {
                tick(pacer);
                if (!game.isUnthrottled()) {
                    clock.sleepUntil(pacer.deadline());
                }
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private void tick(FramePacer pacer) {
        int due = pacer.takeDue(clock.nanos());
        try {
            for (Consumer<T> command = commands.poll(); command != null; command = commands.poll()) {
                command.accept(game);
            }
            game.play(game.isUnthrottled() ? 1 : due);
        } catch (RuntimeException bug) {
            game.failed(bug);
        }
    }
}
