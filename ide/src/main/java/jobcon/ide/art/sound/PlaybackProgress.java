package jobcon.ide.art.sound;

import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.SwingUtilities;

/** The progress of one playback, passed from the playback thread to the event thread. */
final class PlaybackProgress implements SoundPreviewPlayer.Listener {
    private final Runnable onProgress;
    private final AtomicBoolean updatePending = new AtomicBoolean();
    private volatile int muted;
    private volatile long tick;
    private volatile boolean over;

    /** @param onProgress called on the event thread, with updates coalesced */
    PlaybackProgress(long cue, int muted, Runnable onProgress) {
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
        postUpdate();
    }

    @Override
    public void ended() {
        over = true;
        postUpdate();
    }

    private void postUpdate() {
        if (!updatePending.getAndSet(true)) {
            SwingUtilities.invokeLater(() -> {
                updatePending.set(false);
                onProgress.run();
            });
        }
    }
}
