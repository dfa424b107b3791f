package jobcon.vm.debug;

import java.util.function.IntUnaryOperator;
import jobcon.spec.machine.Slots;
import jobcon.vm.core.Machine;

/**
 * What an expression is about: a machine or a view of one, and the job that {@code me} means.
 *
 * @param job its first slot, or {@link Slots#NONE}
 */
record Subject(IntUnaryOperator memory, Registers registers, int job, int kind, int sprites) {
    static Subject running(Machine machine) {
        int job = machine.runningSlot();
        return new Subject(
                machine::peek,
                Registers.of(machine),
                job,
                machine.slot(job).kind(),
                machine.debugPort().sprites(job));
    }

    static Subject of(DebugView view, int slot) {
        int wanted = slot == Slots.NONE ? view.runningSlot() : slot;
        if (wanted < 0 || wanted >= Slots.COUNT) {
            return new Subject(view::byteAt, view.registers(), Slots.NONE, 0, 0);
        }
        JobView job = view.jobs().get(wanted);
        return new Subject(view::byteAt, view.registers(), job.owner(), job.kind(), job.sprites());
    }
}
