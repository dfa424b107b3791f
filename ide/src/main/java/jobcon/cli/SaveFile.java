package jobcon.cli;

import java.nio.file.Path;
import java.util.Optional;
import jobcon.spec.cart.Bytes;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.FileException;
import jobcon.vm.core.Machine;
import jobcon.vm.replay.SavedData;
import jobcon.vm.replay.SavedDataFile;
import jobcon.vm.replay.SavedDataWriter;
import jobcon.vm.replay.SavedLayout;
import org.jspecify.annotations.Nullable;

/** The file of {@code --save} in a headless run, if there is one. The file is also written on Ctrl+C. */
final class SaveFile implements AutoCloseable {
    private final @Nullable Path file;
    private final Terminal terminal;
    private @Nullable SavedDataWriter writer;
    private @Nullable Cartridge build;
    private Bytes newest = SavedData.BLANK;

    SaveFile(@Nullable Path file, Terminal terminal) {
        this.file = file;
        this.terminal = terminal;
    }

    /** Returns the initial saved memory: the recording's, or else the file's. */
    synchronized Bytes powerOn(Cartridge cartridge, Optional<Bytes> carried) throws FileException {
        if (file == null) {
            return carried.orElse(SavedData.BLANK);
        }
        SavedDataFile save = new SavedDataFile(file);
        SavedData stored = save.load();
        Bytes memory = stored.memoryFor(SavedLayout.of(cartridge));
        newest = carried.orElse(memory);
        if (memory.equals(newest) || stored.isBlank()) {
            build = cartridge;
            writer = new SavedDataWriter(save, stored, terminal::say);
            terminal.closeAtExit(this::close);
        } else {
            terminal.say(file + ": warning: left alone, since the recording starts from other saved data");
        }
        return newest;
    }

    /** Notes the machine's current saved memory, to be written on closing. */
    synchronized void add(Machine machine) {
        if (writer != null) {
            newest = machine.savedData();
        }
    }

    @Override
    public synchronized void close() throws FileException {
        SavedDataWriter last = writer;
        writer = null;
        if (last != null && build != null) {
            last.write(build, newest);
        }
    }
}
