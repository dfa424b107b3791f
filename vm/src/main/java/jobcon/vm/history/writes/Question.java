package jobcon.vm.history.writes;

import java.util.Objects;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.Slots;

/** What an {@link Inquiry} looks for. */
public sealed interface Question {
    /** @param changesOnly leaves out a write of what was there already */
    record Writes(int address, int length, boolean changesOnly) implements Question {
        public Writes {
            Objects.checkFromIndexSize(address, length, MemoryMap.SIZE);
        }
    }

    /** How each job that has had or held a slot began, changed its kind and ended. */
    record Lives(int slot) implements Question {
        public Lives {
            Objects.checkIndex(slot, Slots.COUNT);
        }
    }
}
