package jobcon.vm.debug;

import java.util.function.IntUnaryOperator;
import jobcon.spec.machine.Slots;
import jobcon.vm.core.Machine;

/**
 * The state that an expression is evaluated against: memory, registers, and the job that {@code me} means.
 *
 * @param job the job's first slot, or {@link Slots#NONE}
 */
public record Subject(IntUnaryOperator memory, Registers registers, int job, int kind, int sprites) {
    static Subject running(Machine machine) {
        int job = machine.runningSlot();
        return new Subject(
                machine::peek,
                Registers.of(machine),
                job,
                machine.slot(job).kind(),
                machine.debugPort().sprites(job));
    }

    /** @param slot any slot of the job; {@link Slots#NONE} means the running job */
    public static Subject of(DebugView view, int slot) {
        int wanted = slot == Slots.NONE ? view.runningSlot() : slot;
        if (wanted < 0 || wanted >= Slots.COUNT) {
            return new Subject(view::byteAt, view.registers(), Slots.NONE, 0, 0);
        }
        JobView job = view.jobs().get(wanted);
        return new Subject(view::byteAt, view.registers(), job.owner(), job.kind(), job.sprites());
    }
}
