package jobcon.vm.engine;

import java.util.concurrent.TimeUnit;
import jobcon.spec.machine.Timing;

/** Says how many frames are due. Deadlines are counted from one origin, so no error adds up, whenever it is asked. */
public final class Pacer {
    /** After a longer stall the lost time is given up, so the game does not race. */
    public static final int MAX_CATCH_UP = 4;

    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    private long origin;
    private long frames;

    /** The first frame is due at once. */
    public Pacer(long now) {
        origin = now;
    }

    /** The frames to run now, which from then on count as run. */
    public int takeDue(long now) {
        int due = 0;
        while (now - deadline() >= 0) {
            if (due == MAX_CATCH_UP) {
                origin = now;
                frames = 1;
                break;
            }
            due++;
            frames++;
        }
        return due;
    }

    /** When the next frame is due. */
    long deadline() {
        int rate = Timing.FRAMES_PER_SECOND;
        return origin + frames / rate * SECOND + frames % rate * SECOND / rate;
    }
}
