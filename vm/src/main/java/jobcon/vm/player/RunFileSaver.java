package jobcon.vm.player;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import jobcon.spec.file.UserFolders;
import jobcon.spec.file.UserPath;
import jobcon.vm.av.Renderer;
import jobcon.vm.capture.GifClipSaver;
import jobcon.vm.capture.ScreenshotFolder;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.InputPlayback;
import jobcon.vm.history.RecordedRun;

/** Writes a run's screenshots, GIFs and input files in the background, and tells the user the result. */
public final class RunFileSaver {
    private final ScreenshotFolder screenshots;
    private final GifClipSaver clips;
    private final Executor fileThread;
    private final Notifier notifier;

    RunFileSaver(UserFolders folders, Executor fileThread, Notifier notifier) {
        this.fileThread = fileThread;
        this.notifier = notifier;
        screenshots = ScreenshotFolder.of(folders);
        clips = new GifClipSaver(
                screenshots, notifier::notice, text -> notifier.error("The GIF cannot be saved", text));
    }

    /** Call it on the machine's thread. */
    void saveScreenshot(String title, Machine machine) {
        int[] pixels = new Renderer(machine).render();
        fileThread.execute(notifier.reporting("The screenshot cannot be saved", () -> {
            Path file = screenshots.saveScreenshot(title, pixels);
            notifier.notice("Saved " + file.getFileName() + " in " + screenshots.folder());
        }));
    }

    /** Saves the ten seconds before the machine's current frame. Call it on the machine's thread. */
    public void saveGif(String title, RecordedRun run, Machine machine) {
        clips.save(title, run, Moment.of(machine));
    }

    /** @param caveat why the file may replay differently, shown as a warning */
    public void saveInput(File file, RecordedRun run, Optional<String> caveat) {
        fileThread.execute(notifier.reporting("The input file cannot be saved", () -> {
            InputPlayback.save(UserPath.of(file), run);
            notifier.notice("Saved " + file.getName());
            caveat.ifPresent(why -> notifier.warning("Saved, but it may replay differently", why));
        }));
    }

    /** Waits for a GIF that is being written. */
    void close() {
        clips.close();
    }
}
