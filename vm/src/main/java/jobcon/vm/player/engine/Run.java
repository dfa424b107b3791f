package jobcon.vm.player.engine;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import jobcon.spec.cart.Bytes;
import jobcon.spec.file.FileException;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.av.Mixer;
import jobcon.vm.av.Renderer;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;
import jobcon.vm.replay.Recording;
import jobcon.vm.replay.SavedDataFile;
import org.jspecify.annotations.Nullable;

/** One game from its power-on: the machine, its picture and sound, and its saved data. */
final class Run implements AutoCloseable {
    private final CabinetListener listener;
    private final Machine machine;
    private final Renderer renderer;
    private final Mixer mixer;
    private final @Nullable SaveKeeper keeper;
    private Optional<FaultReport> fault = Optional.empty();
    private OptionalInt exitValue = OptionalInt.empty();

    Run(Game game, CabinetListener listener) {
        this.listener = listener;
        Optional<Bytes> scripted = game.script().flatMap(Recording::savedData);
        Optional<Bytes> stored =
                scripted.isPresent() ? scripted : game.saveFile().flatMap(file -> read(file, listener));
        Bytes savedData = stored.orElse(Bytes.of(new byte[MemoryMap.SAVED_SIZE]));
        // A file that cannot be read may be precious to a newer Jobcon, or no save file at all.
        keeper = stored.isPresent() && game.script().isEmpty()
                ? new SaveKeeper(game.saveFile().orElseThrow(), savedData, listener::problem)
                : null;
        machine = new Machine(game.cartridge(), savedData);
        machine.setDebugOut(listener::debugOut);
        renderer = new Renderer(machine);
        mixer = new Mixer(machine);
        listener.started(game.cartridge(), savedData.toArray());
    }

    private static Optional<Bytes> read(SavedDataFile file, CabinetListener listener) {
        try {
            return Optional.of(Bytes.of(file.read()));
        } catch (FileException failure) {
            listener.problem(failure.getMessage()
                    + "\nThe game starts with no saved data and keeps none. Remove the file to start afresh.");
            return Optional.empty();
        }
    }

    Machine machine() {
        return machine;
    }

    OptionalInt exitValue() {
        return exitValue;
    }

    /** Runs the next frame or the rest of this one, and says whether it got to the end: a debugger may stop it. */
    boolean runFrame(Supplier<FrameInput> nextInput) {
        FrameInput input = FrameInput.NONE;
        if (machine.betweenFrames()) {
            input = nextInput.get();
            listener.input(input);
        }
        Outcome outcome;
        do {
            outcome = machine.runFrame(input);
            if (outcome == Outcome.WATCHDOG) {
                machine.watchdogReport().ifPresent(listener::watchdog);
            } else if (outcome == Outcome.EXIT && exitValue.isEmpty()) {
                exitValue = OptionalInt.of(machine.exitValue());
                listener.exited(machine.exitValue());
            }
        } while (outcome == Outcome.WATCHDOG || outcome == Outcome.EXIT);
        if (!fault.equals(machine.fault())) {
            fault = machine.fault();
            listener.fault(fault);
        }
        keepSavedData();
        return machine.betweenFrames();
    }

    void keepSavedData() {
        if (keeper != null) {
            keeper.offer(machine.savedData());
        }
    }

    /** A stopped game would otherwise hold its last note for ever. */
    void emitSound() {
        if (fault.isEmpty()) {
            listener.sound(mixer.mix());
        }
    }

    void emitPicture() {
        listener.picture(renderer.render());
    }

    @Override
    public void close() {
        if (keeper != null) {
            keeper.close();
        }
    }
}
