package jobcon.soundness;

import java.util.HashMap;
import java.util.Map;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;

/**
 * The memory that an instruction is meant to reach. The generator says so in a comment, which the proofs do not read:
 * {@code ; writes PLACE} or {@code ; reads PLACE}.
 *
 * @param place a variable; {@code me.FIELD} of the running job; {@code job.FIELD} of any job; or {@code spr}, any sprite
 */
record Intent(boolean writes, String place, DebugInfo debugInfo) {
    private static final int SLOTS_WITH_SPRITES = JobSlots.COUNT - JobSlots.RESIDENTS;

    /** By the address of the instruction. */
    static Map<Integer, Intent> in(String source, DebugInfo debugInfo) {
        String[] lines = source.split("\n");
        Map<Integer, Intent> intents = new HashMap<>();
        for (StatementSpan span : debugInfo.spans()) {
            SourceLine origin = span.origins().get(0);
            String line = origin.file().startsWith("std/") ? "" : lines[origin.line() - 1];
            int comment = line.indexOf("; ");
            if (comment >= 0) {
                String[] words = line.substring(comment + 2).split(" ");
                intents.put(span.address(), new Intent(words[0].equals("writes"), words[1], debugInfo));
            }
        }
        return intents;
    }

    boolean covers(int address, int length, int runningSlot) {
        if (place.equals("spr")) {
            return within(address, length, MemoryMap.SPRITES, SLOTS_WITH_SPRITES * MemoryMap.SPRITE_SIZE)
                    || within(address, length, MemoryMap.SCRATCH_SPRITES, MemoryMap.SPRITE_SIZE);
        }
        if (place.startsWith("me.")) {
            return inField(address - JobSlots.workArea(runningSlot), length);
        }
        if (place.startsWith("job.")) {
            return inField(address - JobSlots.workArea(slotWithWorkAreaAt(address)), length);
        }
        // A block of the data ROM is no variable, and no address lies in it.
        return debugInfo
                .variable(place)
                .filter(variable -> within(address, length, variable))
                .isPresent();
    }

    /** {@link JobSlots#NONE}, whose work area is the scratch one, if no slot's is there. */
    static int slotWithWorkAreaAt(int address) {
        return within(address, 1, MemoryMap.WORK_AREAS, SLOTS_WITH_SPRITES * MemoryMap.WORK_AREA_SIZE)
                ? JobSlots.RESIDENTS + (address - MemoryMap.WORK_AREAS) / MemoryMap.WORK_AREA_SIZE
                : JobSlots.NONE;
    }

    /** A field's name has the same offset in every generated job. */
    private boolean inField(int offset, int length) {
        String name = place.substring(place.indexOf('.') + 1);
        return debugInfo.kinds().stream()
                .flatMap(kind -> kind.fields().stream())
                .anyMatch(field -> field.name().equals(name) && within(offset, length, field));
    }

    private static boolean within(int address, int length, VariableInfo variable) {
        return within(address, length, variable.address(), variable.type().bytes());
    }

    static boolean within(int address, int length, int start, int bytes) {
        return address >= start && address + length <= start + bytes;
    }
}
