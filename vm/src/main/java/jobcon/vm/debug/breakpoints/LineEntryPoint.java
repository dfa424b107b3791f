package jobcon.vm.debug.breakpoints;

import java.util.ArrayList;
import java.util.List;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.Machine;

/**
 * The first instruction of one expansion of a source line. A macro that loops back to its own start does not re-enter
 * the line.
 */
public final class LineEntryPoint {
    final int address;
    public final int level;

    /** The jumps and branches within the expansion that lead to its start. */
    final List<Integer> loops = new ArrayList<>();

    private final Machine machine;
    private final DebugPort port;
    private boolean looped;
    private int loopedAtDepth;

    private LineEntryPoint(SourceMap.Expansion expansion, Machine machine) {
        this.machine = machine;
        port = machine.debugPort();
        address = expansion.start();
        level = expansion.level();
        // Start at the second byte, so that a jump to itself counts as an entry each time.
        for (int at = address + 1; at < expansion.end(); at++) {
            if (port.instructionAt(at).filter(this::jumpsHere).isPresent()) {
                loops.add(at);
            }
        }
    }

    /** Skips any expansion that does not start with an instruction. */
    public static List<LineEntryPoint> all(List<SourceMap.Expansion> expansions, Machine machine) {
        return expansions.stream()
                .filter(code -> machine.debugPort().instructionAt(code.start()).isPresent())
                .map(code -> new LineEntryPoint(code, machine))
                .toList();
    }

    /** Called after the instruction at {@code pc} has run. */
    public void ran(int pc) {
        if (machine.pc() == address && loops.contains(pc)) {
            looped = true;
            loopedAtDepth = port.depth();
        }
    }

    /** Whether the next instruction enters the line from outside. */
    public boolean enteredAt(int pc) {
        if (pc != address) {
            return false;
        }
        // An interrupt handler may reach this address between the jump and its target, so compare stack depths.
        if (looped && loopedAtDepth == port.depth()) {
            looped = false;
            return false;
        }
        return true;
    }

    private boolean jumpsHere(DecodedInstruction code) {
        Instruction instruction = code.instruction();
        return instruction.operation().roles().equals(List.of(OperandRole.TARGET))
                && !instruction.operation().mnemonic().equals("call")
                && instruction.operands().get(0).equals(new Operand.Value(address));
    }
}
