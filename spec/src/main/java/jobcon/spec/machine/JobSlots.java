package jobcon.spec.machine;

/** The job controller's slots, and the memory that each one has. */
public final class JobSlots {
    public static final int RESIDENTS = 16;
    public static final int COUNT = 80;
    /** Stands for "no slot" in register a and in the kind lists. */
    public static final int NONE = 0xFF;

    public static final int KINDS = 256;
    public static final int MAX_SPRITES_PER_JOB = 16;

    /** What d, x and y hold at the start of a turn; the flags hold its low four bits. */
    public static final int POISON = 0xDEAD;

    private JobSlots() {}

    /** The lowest address of a slot's stack, which grows down from 16 bytes above it. */
    public static int stack(int slot) {
        return MemoryMap.JOB_STACKS + slot * MemoryMap.JOB_STACK_SIZE;
    }

    public static int savedSp(int slot) {
        return MemoryMap.JOB_SPS + slot * 2;
    }

    public static boolean hasSprite(int slot) {
        return slot >= RESIDENTS && slot < COUNT;
    }

    public static int workArea(int slot) {
        return hasSprite(slot)
                ? MemoryMap.WORK_AREAS + (slot - RESIDENTS) * MemoryMap.WORK_AREA_SIZE
                : MemoryMap.SCRATCH_WORK_AREA;
    }

    public static int sprite(int slot) {
        return hasSprite(slot)
                ? MemoryMap.SPRITES + (slot - RESIDENTS) * MemoryMap.SPRITE_SIZE
                : MemoryMap.SCRATCH_SPRITES;
    }
}
