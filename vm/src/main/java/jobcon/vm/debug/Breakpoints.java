package jobcon.vm.debug;

import java.util.BitSet;
import java.util.List;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.Machine;
import org.jspecify.annotations.Nullable;

/** Installs one machine's breakpoints and {@code brk} instructions as traps, and tests them when a trap fires. */
final class Breakpoints {
    private final Machine machine;
    private final DebugPort port;
    private final SourceMap source;
    private final ConditionCompiler conditions;
    private final BitSet brks = new BitSet();
    private final BitSet traps = new BitSet();
    private List<PlacedBreakpoint> placed = List.of();

    Breakpoints(Machine machine, SourceMap source, ConditionCompiler conditions) {
        this.machine = machine;
        this.source = source;
        this.conditions = conditions;
        port = machine.debugPort();
        for (int address = MemoryMap.ROM; address < MemoryMap.SIZE; address++) {
            if (machine.peek(address) == Operation.BRK.opcode()) {
                brks.set(address);
            }
        }
        set(List.of());
    }

    void set(List<Breakpoint> breakpoints) {
        placed = breakpoints.stream().map(this::place).toList();
        traps.stream().forEach(address -> port.trap(address, false));
        traps.clear();
        traps.or(brks);
        for (PlacedBreakpoint breakpoint : placed) {
            for (Entrance entrance : breakpoint.entrances) {
                traps.set(entrance.address);
                entrance.loops.forEach(traps::set);
            }
        }
        traps.stream().forEach(address -> port.trap(address, true));
    }

    /** @param other the same breakpoints, in another build */
    void takeHitsFrom(Breakpoints other) {
        for (int i = 0; i < placed.size(); i++) {
            placed.get(i).hits = other.placed.get(i).hits;
        }
    }

    List<BreakpointStatus> statuses() {
        return placed.stream().map(PlacedBreakpoint::status).toList();
    }

    /** Counts the hits at the next instruction, and returns the first reason to stop there. */
    @Nullable
    Halt reached(int pc) {
        if (!traps.get(pc)) {
            return null;
        }
        Halt first = brks.get(pc) ? new Halt(Stop.Reason.BRK, "Stopped at brk.", source.ownLevel(pc)) : null;
        for (PlacedBreakpoint breakpoint : placed) {
            for (Entrance entrance : breakpoint.entrances) {
                Halt halt = entrance.enteredAt(pc) ? breakpoint.reached(entrance) : null;
                first = first == null ? halt : first;
            }
        }
        return first;
    }

    void ran(int pc) {
        if (traps.get(pc)) {
            placed.forEach(breakpoint -> breakpoint.entrances.forEach(entrance -> entrance.ran(pc)));
        }
    }

    private PlacedBreakpoint place(Breakpoint breakpoint) {
        int hits = 0;
        for (PlacedBreakpoint old : placed) {
            if (old.breakpoint.equals(breakpoint)) {
                return old;
            }
            if (old.breakpoint.id() == breakpoint.id() && old.breakpoint.site().equals(breakpoint.site())) {
                hits = old.hits;
            }
        }
        PlacedBreakpoint fresh = new PlacedBreakpoint(breakpoint, machine, source, conditions);
        fresh.hits = hits;
        return fresh;
    }
}
