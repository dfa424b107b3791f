package jobcon.vm.player;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFolders;
import jobcon.vm.engine.Cabinet;
import jobcon.vm.history.Keyframe;
import jobcon.vm.history.Playback;
import jobcon.vm.history.QuickSave;
import jobcon.vm.history.QuickSaveFinder;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.replay.GameKey;

/**
 * The quick save and quick load commands. They are called on the machine's thread, and do their I/O on the file thread.
 */
final class QuickSaves {
    private final UserFolders folders;
    private final Notifier notifier;
    private final Executor fileThread;
    private final Consumer<Consumer<Cabinet>> machineThread;

    /** Set during a load. Auto-repeat is faster than reading the file, so loads would otherwise queue up. */
    private final AtomicBoolean reading = new AtomicBoolean();

    QuickSaves(UserFolders folders, Notifier notifier, Executor fileThread, Consumer<Consumer<Cabinet>> machineThread) {
        this.folders = folders;
        this.notifier = notifier;
        this.fileThread = fileThread;
        this.machineThread = machineThread;
    }

    /** The reason, if any, why an input file of this run may replay differently. */
    static Optional<String> caveat(Cabinet cabinet) {
        return cabinet.runsOtherBuild()
                ? Optional.of("An input file holds only input. This run is of the build that the quick save holds,"
                        + " so the current build may not replay it the same.")
                : Playback.caveat(cabinet.past());
    }

    void save(Cabinet cabinet) {
        GameKey key = cabinet.key();
        RecordedRun past = cabinet.past();
        Keyframe now = Keyframe.of(cabinet.machine());
        fileThread.execute(() -> {
            try {
                QuickSave.of(key, folders).write(past, now);
                notifier.notice("Quick save made. F7 loads it");
            } catch (FileException failure) {
                notifier.error("The quick save cannot be made", String.valueOf(failure.getMessage()));
            }
        });
    }

    void load(Cabinet cabinet) {
        Cartridge cartridge = cabinet.currentBuild();
        GameKey key = cabinet.key();
        if (reading.compareAndSet(false, true)) {
            fileThread.execute(() -> {
                try {
                    read(key, cartridge)
                            .ifPresentOrElse(
                                    past -> machineThread.accept(owned -> resume(owned, cartridge, past)),
                                    () -> notifier.notice("This game has no quick save. F3 makes one"));
                } catch (FileException failure) {
                    notifier.error("The quick save cannot be loaded", String.valueOf(failure.getMessage()));
                }
            });
        }
    }

    private Optional<RecordedRun> read(GameKey key, Cartridge cartridge) throws FileException {
        try {
            Optional<QuickSave> file = QuickSaveFinder.find(key, cartridge, folders);
            return file.isPresent() ? file.get().read(cartridge) : Optional.empty();
        } finally {
            reading.set(false);
        }
    }

    private void resume(Cabinet cabinet, Cartridge readFor, RecordedRun past) {
        if (!cabinet.currentBuild().equals(readFor)) {
            // The build changed while the file was being read.
            load(cabinet);
            return;
        }
        cabinet.resume(past);
        if (cabinet.runsOtherBuild()) {
            notifier.notice("Loaded with the build that made it. No saved data is written");
        } else if (cabinet.sparesSavedData()) {
            notifier.notice("Loaded. To protect newer saved data, none is written until F8");
        } else {
            notifier.notice("Quick save loaded");
        }
    }
}
