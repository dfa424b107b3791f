package jobcon.vm.history.writes;

import java.util.function.Consumer;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.ResetCause;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Probe;
import jobcon.vm.history.Keyframe;

/** Watches one machine, from one keyframe to the next, for the answers to one question. */
interface Witness extends Probe {
    /** Attaches a new one to the machine. */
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

    /** The machine has paused, or has ended a frame. */
    default void paused() {}

    /** The machine stands where it was changed from outside, into this. */
    default void intervention(Keyframe outcome) {}
}
