package jobcon.cli;

import java.nio.file.Path;
import java.util.function.Consumer;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.FileException;
import jobcon.vm.core.FrameInput;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecorder;
import jobcon.vm.saves.SavedDataLayout;
import org.jspecify.annotations.Nullable;

/** The file of {@code --record}, if there is one: the run since the last power-on. The file is also written on Ctrl+C. */
final class RecordOptionFile implements AutoCloseable {
    private final @Nullable Path file;
    private @Nullable InputRecorder recorder;

    RecordOptionFile(@Nullable Path file, Terminal terminal) {
        this.file = file;
        if (file != null) {
            terminal.closeAtExit(this::close);
        }
    }

    /** Starts a new recording, and returns the consumer of each frame's input. */
    synchronized Consumer<FrameInput> powerOn(Cartridge cartridge, byte[] savedData) {
        if (file == null) {
            return input -> {};
        }
        recorder = new InputRecorder(savedData, SavedDataLayout.of(cartridge));
        return recorder::add;
    }

    /** Truncates the recording after a rewind. */
    synchronized void truncate(int frames) {
        if (recorder != null) {
            recorder.truncate(frames);
        }
    }

    @Override
    public synchronized void close() throws FileException {
        InputRecorder finished = recorder;
        recorder = null;
        if (file != null && finished != null) {
            InputFile.write(file, finished.recording());
        }
    }
}
