package jobcon.ide.art.sound;

import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.SwingUtilities;

/** One playing of a piece, as the event thread follows it. */
final class Playing implements Jukebox.Listener {
    private final Runnable onProgress;
    private final AtomicBoolean untold = new AtomicBoolean();
    private volatile int muted;
    private volatile long tick;
    private volatile boolean over;

    /** @param onProgress called on the event thread, which may miss frames */
    Playing(long cue, int muted, Runnable onProgress) {
        tick = cue;
        this.muted = muted;
        this.onProgress = onProgress;
    }

    long tick() {
        return tick;
    }

    boolean isOver() {
        return over;
    }

    void mute(int voices) {
        muted = voices;
    }

    @Override
    public int muted() {
        return muted;
    }

    @Override
    public void reached(long now) {
        tick = now;
        tell();
    }

    @Override
    public void ended() {
        over = true;
        tell();
    }

    private void tell() {
        if (!untold.getAndSet(true)) {
            SwingUtilities.invokeLater(() -> {
                untold.set(false);
                onProgress.run();
            });
        }
    }
}
