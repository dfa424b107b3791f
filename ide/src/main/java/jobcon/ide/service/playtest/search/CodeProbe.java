package jobcon.ide.service.playtest.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.ExecutionProbe;
import jobcon.vm.core.Machine;
import org.jspecify.annotations.Nullable;

/**
 * Reports each instruction the first time that it runs on one machine, through one-shot traps. It can also report each
 * comparison that comes closer to flipping than before, for as long as its branch has gone only one way.
 */
final class CodeProbe implements ExecutionProbe {
    private final Machine machine;
    private final DebugPort port;
    private final BitSet unreached;
    private final BitSet executed = new BitSet();
    /** Another probe's traps, which must stay. */
    private final BitSet foreignTraps = new BitSet();

    private final @Nullable OpenComparison[] comparisons = new OpenComparison[MemoryMap.SIZE];
    private final List<Integer> code = new ArrayList<>();
    private final List<Sample.Approach> approaches = new ArrayList<>();

    private static final class OpenComparison {
        final ProgramFacts.Comparison comparison;
        int closest = Integer.MAX_VALUE;

        OpenComparison(ProgramFacts.Comparison comparison) {
            this.comparison = comparison;
        }
    }

    CodeProbe(Machine machine, ProgramFacts program, boolean compares) {
        this.machine = machine;
        port = machine.debugPort();
        unreached = (BitSet) program.instructions.clone();
        unreached.stream().forEach(address -> {
            foreignTraps.set(address, port.isTrapped(address));
            port.trap(address, true);
        });
        if (compares) {
            program.comparisons.forEach((address, comparison) -> comparisons[address] = new OpenComparison(comparison));
        }
        port.add(this);
    }

    @Override
    public boolean seesTurns() {
        return false;
    }

    @Override
    public void before(int pc) {
        if (unreached.get(pc)) {
            unreached.clear(pc);
            executed.set(pc);
            code.add(pc);
            untrapIfDone(pc);
        }
        OpenComparison open = comparisons[pc];
        if (open != null) {
            measure(pc, open);
        }
    }

    boolean hasNews() {
        return !code.isEmpty() || !approaches.isEmpty();
    }

    List<Integer> drainCode() {
        return drain(code);
    }

    List<Sample.Approach> drainApproaches() {
        return drain(approaches);
    }

    static <T> List<T> drain(List<T> list) {
        List<T> copy = list.isEmpty() ? List.of() : List.copyOf(list);
        list.clear();
        return copy;
    }

    private void measure(int pc, OpenComparison open) {
        if (open.comparison.hasGoneBothWays(executed)) {
            comparisons[pc] = null;
            untrapIfDone(pc);
            return;
        }
        Instruction instruction = open.comparison.instruction();
        int mask = instruction.size().mask();
        int difference = (value(instruction.operands().get(0))
                        - value(instruction.operands().get(1)))
                & mask;
        int distance = Math.min(difference, mask + 1 - difference);
        if (distance < open.closest) {
            open.closest = distance;
            approaches.add(new Sample.Approach(pc, distance));
        }
    }

    private void untrapIfDone(int pc) {
        if (comparisons[pc] == null && !foreignTraps.get(pc)) {
            port.trap(pc, false);
        }
    }

    /** The rarer kinds of operand count as 0, which only weakens the guidance. */
    private int value(Operand operand) {
        if (operand instanceof Operand.Memory memory) {
            int base = switch (memory.base()) {
                case ABSOLUTE -> 0;
                case X -> machine.register(Register.X);
                case Y -> machine.register(Register.Y);
                case SP -> machine.register(Register.SP);
                case ME -> JobSlots.workArea(machine.runningSlot());
                case SPR -> JobSlots.sprite(machine.runningSlot());
            };
            int index = memory.index() == null ? 0 : machine.register(memory.index());
            return machine.peekWord((base + memory.offset() + index) & 0xFFFF);
        } else if (operand instanceof Operand.Reg reg) {
            return machine.register(reg.register());
        }
        return operand instanceof Operand.Value constant ? constant.value() : 0;
    }
}
