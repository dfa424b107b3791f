package jobcon.vm.saves;

import java.util.Arrays;
import java.util.Optional;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.machine.MemoryMap;

/**
 * A three-way merge of a run's saved memory into the stored data, which another instance of the game may have changed.
 * Whole variables are merged, since mixing the bytes of two scores would corrupt both. All bytes outside variables
 * count as one variable.
 */
public final class SavedDataMerge {
    private SavedDataMerge() {}

    /**
     * Returns empty on a conflict: both sides changed a variable to different values. The run's other changes are then
     * not merged either, since they may depend on that variable, as a table does on its checksum.
     *
     * @param base the data that the run started from, plus everything that the run has stored since
     */
    public static Optional<SavedData> merge(SavedData base, SavedData stored, Cartridge build, ImmutableBytes memory) {
        SavedDataLayout layout = SavedDataLayout.of(build);
        if (stored.equals(SavedData.EMPTY)) {
            return Optional.of(base.with(layout, memory));
        }
        byte[] before = base.memoryFor(layout).toArray();
        byte[] ours = memory.toArray();
        byte[] theirs = stored.memoryFor(layout).toArray();
        int[] owners = owners(build);
        boolean[] weChanged = changed(owners, before, ours);
        boolean[] theyChanged = changed(owners, before, theirs);
        for (int at = 0; at < owners.length; at++) {
            if (weChanged[owners[at]]) {
                if (theyChanged[owners[at]] && ours[at] != theirs[at]) {
                    return Optional.empty();
                }
                theirs[at] = ours[at];
            }
        }
        return Optional.of(stored.with(layout, ImmutableBytes.of(theirs)));
    }

    /** For each byte, the 1-based number of its variable, or 0 if it has none. */
    private static int[] owners(Cartridge build) {
        int[] owners = new int[MemoryMap.SAVED_SIZE];
        int number = 0;
        for (VariableInfo variable : SavedDataLayout.variablesOf(build)) {
            int offset = variable.address() - MemoryMap.SAVED;
            Arrays.fill(owners, offset, offset + variable.type().bytes(), ++number);
        }
        return owners;
    }

    private static boolean[] changed(int[] owners, byte[] before, byte[] after) {
        boolean[] changed = new boolean[owners.length + 1];
        for (int at = 0; at < owners.length; at++) {
            changed[owners[at]] |= before[at] != after[at];
        }
        return changed;
    }
}
