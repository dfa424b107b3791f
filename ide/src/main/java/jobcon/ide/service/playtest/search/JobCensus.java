package jobcon.ide.service.playtest.search;

import java.util.BitSet;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.Machine;
import jobcon.vm.core.MemoryView;
import jobcon.vm.core.SlotView;

/** Lists a machine's living jobs. A job's state is its kind, the address at which it resumes, and the calls that led there. */
final class JobCensus {
    private final Machine machine;
    private final BitSet returnAddresses;
    private final int[] counts = new int[JobSlots.KINDS];
    private final int[] firstSlots = new int[JobSlots.KINDS];
    private final int[] kinds = new int[JobSlots.COUNT];
    private final long[] states = new long[JobSlots.COUNT];
    private int size;

    JobCensus(Machine machine, ProgramFacts program) {
        this.machine = machine;
        returnAddresses = program.returnAddresses;
    }

    void update() {
        for (int i = 0; i < size; i++) {
            counts[kinds[i]] = 0;
        }
        size = 0;
        for (int slot = 0; slot < JobSlots.COUNT; slot++) {
            SlotView view = machine.slot(slot);
            if (view.owner() == slot) {
                if (counts[view.kind()]++ == 0) {
                    firstSlots[view.kind()] = slot;
                }
                kinds[size] = view.kind();
                states[size++] = stateOf(slot, view.kind());
            }
        }
    }

    int size() {
        return size;
    }

    int kind(int index) {
        return kinds[index];
    }

    long state(int index) {
        return states[index];
    }

    int count(int kind) {
        return counts[kind];
    }

    /** The first job of a kind, or {@link JobSlots#NONE}. */
    int firstSlot(int kind) {
        return counts[kind] == 0 ? JobSlots.NONE : firstSlots[kind];
    }

    private long stateOf(int slot, int kind) {
        MemoryView memory = machine.memory();
        int sp = memory.ramWordAt(JobSlots.savedSp(slot));
        int top = JobSlots.stack(slot) + MemoryMap.JOB_STACK_SIZE;
        if (slot == machine.runningSlot() || sp < JobSlots.stack(slot) || sp > top - 2) {
            return kind;
        }
        long state = Keys.mix(kind, memory.ramWordAt(sp));
        for (int at = sp + 2; at <= top - 2; at++) {
            int word = memory.ramWordAt(at);
            if (returnAddresses.get(word)) {
                state = Keys.mix(state, word);
                at++;
            }
        }
        return state;
    }
}
