package jobcon.vm.history.writes;

import java.util.function.Consumer;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.ResetCause;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Probe;
import jobcon.vm.history.Keyframe;

/** A probe that collects the matches of one {@link Question} from one keyframe to the next. */
interface Witness extends Probe {
    /** Creates the probe for a query and attaches it to the machine. */
    static Witness of(Question question, Machine machine, Consumer<Sighting> sightings) {
        Witness witness = question instanceof Question.Writes writes
                ? new WriteWitness(writes, machine, sightings)
                : new SlotWitness(((Question.Lives) question).slot(), machine, sightings);
        machine.debugPort().attach(witness);
        machine.debugPort().trace(question instanceof Question.Writes);
        return witness;
    }

    static Author lastReset(Machine machine) {
        return new Author.Reset(ResetCause.values()[machine.peek(IoRegister.RESET_CAUSE.address())]);
    }

    /** Called when the replay pauses or ends a frame. */
    default void paused() {}

    /** Called where an edit or a hot swap changed the machine; {@code outcome} is the state after the change. */
    default void intervention(Keyframe outcome) {}
}
