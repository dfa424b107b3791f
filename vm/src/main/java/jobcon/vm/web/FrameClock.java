package jobcon.vm.web;

import jobcon.spec.machine.MachineTiming;
import jobcon.vm.engine.FramePacer;
import org.teavm.jso.JSExport;

/** Computes how many frames are due at each display refresh, at any refresh rate. Times are in milliseconds. */
public final class FrameClock {
    private static final double FRAME = 1000.0 / MachineTiming.FRAMES_PER_SECOND;

    /** Offsets the deadlines from a 60 Hz display's refreshes. Otherwise jitter would give no frame at one refresh and two at the next. */
    private static final double HEAD_START = FRAME / 4;

    private FramePacer pacer;

    @JSExport
    public FrameClock(double now) {
        pacer = startingAt(now);
    }

    @JSExport
    public int takeDue(double now) {
        int due = pacer.takeDue(nanos(now));
        if (due == FramePacer.MAX_CATCH_UP) {
            pacer = startingAt(now + FRAME);
        }
        return due;
    }

    private static FramePacer startingAt(double refresh) {
        return new FramePacer(nanos(refresh - HEAD_START));
    }

    private static long nanos(double millis) {
        return (long) (millis * 1e6);
    }
}
