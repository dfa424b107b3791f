package jobcon.cli;

import java.nio.file.Path;
import java.util.Optional;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.file.FileException;
import jobcon.vm.core.Machine;
import jobcon.vm.saves.SavedData;
import jobcon.vm.saves.SavedDataFile;
import jobcon.vm.saves.SavedDataLayout;
import jobcon.vm.saves.SavedDataWriter;
import org.jspecify.annotations.Nullable;

/** The file of {@code --save} in a headless run, if there is one. The file is also written on Ctrl+C. */
final class SaveOptionFile implements AutoCloseable {
    private final @Nullable Path file;
    private final Terminal terminal;
    private @Nullable SavedDataWriter writer;
    private @Nullable Cartridge build;
    private ImmutableBytes newest = SavedData.BLANK;

    SaveOptionFile(@Nullable Path file, Terminal terminal) {
        this.file = file;
        this.terminal = terminal;
    }

    /** Returns the initial saved memory: the recording's, or else the file's. */
    synchronized ImmutableBytes powerOn(Cartridge cartridge, Optional<ImmutableBytes> carried) throws FileException {
        if (file == null) {
            return carried.orElse(SavedData.BLANK);
        }
        SavedDataFile save = new SavedDataFile(file);
        SavedData stored = save.load();
        ImmutableBytes memory = stored.memoryFor(SavedDataLayout.of(cartridge));
        newest = carried.orElse(memory);
        if (memory.equals(newest) || stored.isBlank()) {
            build = cartridge;
            writer = new SavedDataWriter(save, stored, terminal::printMessage);
            terminal.closeAtExit(this::close);
        } else {
            terminal.printMessage(file + ": warning: left alone, since the recording starts from other saved data");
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
