package jobcon.vm.analysis.races;

import java.util.Arrays;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;

/** The addresses at which the {@link RaceRules} look for races: RAM, work areas and saved data. */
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
