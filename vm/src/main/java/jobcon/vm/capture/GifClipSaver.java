package jobcon.vm.capture;

import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import jobcon.spec.file.FileException;
import jobcon.spec.machine.MachineTiming;
import jobcon.spec.support.DaemonThreads;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.Replayer;

/**
 * Saves the last ten seconds of a run as a GIF. The frames are replayed on a background thread, so normal play pays
 * nothing for this feature.
 */
public final class GifClipSaver implements AutoCloseable {
    private static final int FRAMES = 10 * MachineTiming.FRAMES_PER_SECOND;
    private static final long CLOSE_SECONDS = 20;

    private final ScreenshotFolder album;
    private final Consumer<String> notice;
    private final Consumer<String> problem;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(DaemonThreads.factory("jobcon-capture"));
    private boolean busy;

    /** The callbacks receive text that is ready to show, on any thread. */
    public GifClipSaver(ScreenshotFolder album, Consumer<String> notice, Consumer<String> problem) {
        this.album = album;
        this.notice = notice;
        this.problem = problem;
    }

    /**
     * Starts saving the frames that ended before a moment. Ignored while a clip is being saved, so that key repeat does
     * not queue many clips.
     */
    public synchronized void save(String title, RecordedRun past, Moment now) {
        if (busy || thread.isShutdown()) {
            return;
        }
        int first = Math.max(past.start().frame(), now.frame() - FRAMES);
        if (first >= now.frame()) {
            notice.accept("There is no frame yet to make a GIF of");
            return;
        }
        busy = true;
        notice.accept("Making a GIF…");
        thread.execute(() -> make(title, past, first, now.frame()));
    }

    /** Waits for any clip in progress to finish. */
    @Override
    public void close() {
        synchronized (this) {
            thread.shutdown();
        }
        try {
            thread.awaitTermination(CLOSE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }

    private void make(String title, RecordedRun past, int first, int end) {
        try {
            Path file = album.nextUnusedFile(title, "gif");
            Replayer replay = new Replayer(past);
            try (CaptureWriter gif = CaptureWriter.gif(file)) {
                for (int frame = first; frame < end; frame++) {
                    replay.goTo(Moment.before(frame + 1));
                    gif.add(replay.machine());
                }
            }
            notice.accept("Saved " + file.getFileName() + " in " + album.folder());
        } catch (FileException failure) {
            problem.accept(String.valueOf(failure.getMessage()));
        } finally {
            synchronized (this) {
                busy = false;
            }
        }
    }
}
