package jobcon.vm.analysis.races;

import java.util.Arrays;
import java.util.function.Consumer;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.analysis.races.RaceSymbolizer.Name;
import jobcon.vm.analysis.races.ReferenceFlow.Place;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.ExecutionProbe;
import jobcon.vm.core.InstructionFootprint;
import jobcon.vm.core.InstructionTrace;
import jobcon.vm.core.Machine;
import jobcon.vm.core.SlotView;
import org.jspecify.annotations.Nullable;
import jobcon.spec.debuginfo.DebugInfo;

/** The addresses at which the {@link RaceDetector} looks for races: RAM, work areas and saved data. */
final class WatchedMemory {
    private static final int WORK_AREAS_END = JobSlots.workArea(JobSlots.COUNT - 1) + MemoryMap.WORK_AREA_SIZE;

private WatchedMemory() {}

/** Sets, by address, whether a byte needs an access history. Those of a variable that is racy as a whole need none. */
static void markTracked(boolean[] tracked, DebugInfo info) {
        for (int address = 0; address < MemoryMap.IO; address++) {
            tracked[address] = isWatched(address);
        }
        for (VariableInfo variable : info.variables()) {
            int end = Math.min(variable.address() + variable.type().bytes(), MemoryMap.IO);
            if (variable.racy() && variable.address() < end) {
                Arrays.fill(tracked, variable.address(), end, false);
            }
        }
}

    static boolean isWatched(int address) {
        return address < MemoryMap.RAM_SIZE
                || isWorkArea(address)
                || (address >= MemoryMap.SAVED && address < MemoryMap.SAVED + MemoryMap.SAVED_SIZE);
    }

    static boolean isWorkArea(int address) {
        return address >= MemoryMap.WORK_AREAS && address < WORK_AREAS_END;
    }

    static int slotOf(int address) {
        return JobSlots.RESIDENTS + (address - MemoryMap.WORK_AREAS) / MemoryMap.WORK_AREA_SIZE;
    }
}
