package jobcon.vm.history.writes;

import java.util.Objects;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.Slots;

/** What an {@link Inquiry} looks for. */
public sealed interface Question {
    /** @param changesOnly whether to omit writes that leave the value unchanged */
    record Writes(int address, int length, boolean changesOnly) implements Question {
        public Writes {
            Objects.checkFromIndexSize(address, length, MemoryMap.SIZE);
        }
    }

    /** The spawns, kind changes and ends of every job that has had or held a slot. */
    record Lives(int slot) implements Question {
        public Lives {
            Objects.checkIndex(slot, Slots.COUNT);
        }
    }
}
