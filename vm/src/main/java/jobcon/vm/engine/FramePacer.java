package jobcon.vm.engine;

import java.util.concurrent.TimeUnit;
import jobcon.spec.machine.MachineTiming;

/** Computes how many frames are due in real time. All deadlines are measured from one origin, so timing errors do not accumulate. */
public final class FramePacer {
    /** The most frames run at once. After a longer stall the lost time is dropped, so the game does not fast-forward. */
    public static final int MAX_CATCH_UP = 4;

    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    private long origin;
    private long frames;

    /** The first frame is due at once. */
    public FramePacer(long now) {
        origin = now;
    }

    /** Returns the number of frames to run now, and counts them as run. */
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
    public long deadline() {
        int rate = MachineTiming.FRAMES_PER_SECOND;
        return origin + frames / rate * SECOND + frames % rate * SECOND / rate;
    }
}
