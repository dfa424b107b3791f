package jobcon.spec.machine;

/** The address and size of each region of the 64 KiB address space. */
public final class MemoryMap {
    public static final int SIZE = 0x10000;

    public static final int RAM = 0x0000;
    public static final int RAM_SIZE = 0x2000;

    public static final int LAYER0 = 0x2000;
    public static final int LAYER1 = 0x3000;
    public static final int LAYER_SIZE = 0x1000;

    public static final int SPRITES = 0x4000;
    public static final int SPRITE_SIZE = 12;
    public static final int SPRITE_COUNT = 256;

    public static final int WORK_AREAS = 0x4C00;
    public static final int WORK_AREA_SIZE = 32;

    public static final int JOB_STACKS = 0x5400;
    public static final int JOB_STACK_SIZE = 16;
    public static final int JOB_SPS = 0x5900;

    public static final int PALETTES = 0x5A00;
    public static final int PALETTE_SIZE = 32;

    public static final int SYSTEM_STACK = 0x5C00;
    public static final int SYSTEM_STACK_SIZE = 256;

    public static final int SAVED = 0x5D00;
    public static final int SAVED_SIZE = 256;

    /** Where x and y point when there is no work area or sprite to point at. */
    public static final int SCRATCH_WORK_AREA = 0x5E00;

    public static final int SCRATCH_SPRITES = SCRATCH_WORK_AREA + WORK_AREA_SIZE;

    public static final int IO = 0x5F00;

    public static final int ROM = 0x6000;
    public static final int ROM_SIZE = SIZE - ROM;

    public static final int DATA_ROM_SIZE = 1 << 20;
    /** A data ROM block starts at a multiple of this, so that a word can address it. */
    public static final int DATA_BLOCK_UNIT = 16;

    private MemoryMap() {}
}
