package jobcon.vm.core;

import java.util.function.IntConsumer;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.CartridgeGraphics;
import jobcon.spec.machine.ConsoleButton;
import jobcon.spec.machine.Interrupt;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MachineTiming;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.PictureSize;
import jobcon.spec.machine.ResetCause;
import jobcon.spec.machine.SoundSpec;
import jobcon.spec.machine.VideoSpec;
import org.jspecify.annotations.Nullable;

/**
 * The memory-mapped I/O registers. Most are plain bytes of memory. The others are computed when read, or have a side effect when written.
 */
final class IoPage {
    private static final int RANDOM_STEP = 0x9E3779B9;
    private static final PictureSize NO_PICTURE = PictureSize.square(0);

    private final byte[] cells;
    private final MachineClock clock;
    private final JobTable table;
    private final JobDispatcher dispatcher;
    private final CartridgeGraphics graphics;
    private final @Nullable IoRegister[] registers = new IoRegister[MemoryMap.ROM - MemoryMap.IO];

    // By offset in the page, like the registers.
    private final boolean[] computedReads = new boolean[registers.length];
    private final boolean[] plainWrites = new boolean[registers.length];

    /** Null while nothing listens, so that a replay does not format the lines of {@code log}. */
    @Nullable
    IntConsumer debugOut;

    int exitValue;

    // Set by a write, and acted on when the instruction is over.
    boolean exitRequested;
    boolean resetRequested;

    private int random;

    IoPage(byte[] cells, MachineClock clock, JobTable table, JobDispatcher dispatcher, Cartridge cartridge) {
        this.cells = cells;
        this.clock = clock;
        this.table = table;
        this.dispatcher = dispatcher;
        graphics = cartridge.graphics();
        for (IoRegister register : IoRegister.values()) {
            int copies = cartridge.revision().includes(register.since()) ? register.copies() : 0;
            for (int copy = 0; copy < copies; copy++) {
                int offset = register.address() + copy * SoundSpec.VOICE_SIZE - MemoryMap.IO;
                for (int at = offset; at < offset + register.size().bytes(); at++) {
                    registers[at] = register;
                    computedReads[at] = computed(register);
                    plainWrites[at] = storesOnly(register);
                }
            }
        }
    }

    static boolean contains(int address) {
        return (address & 0xFF00) == MemoryMap.IO;
    }

    void reset(ResetCause cause) {
        for (int offset = 0; offset < registers.length; offset++) {
            IoRegister register = registers[offset];
            if (register != null && register.access() == IoRegister.Access.READ_WRITE) {
                cells[MemoryMap.IO + offset] = 0;
            }
        }
        store(IoRegister.FRAME, 0);
        store(IoRegister.IRQ_ENABLE, Interrupt.VBLANK.bit() | Interrupt.TIMER.bit());
        store(IoRegister.RESET_CAUSE, cause.ordinal());
        random = 0;
        resetRequested = false;
    }

    void sample(FrameInput input) {
        int buttons = 2 * ConsoleButton.SELECT.bit() - 1;
        store(IoRegister.PAD1, input.pad1() & buttons);
        store(IoRegister.PAD2, input.pad2() & buttons);
        store(IoRegister.COIN, input.coin() ? 1 : 0);
        store(IoRegister.DIP, input.dip());
    }

    /** Whether a read of this address returns the stored byte and has no side effect. */
    boolean readsPlainly(int address) {
        return !computedReads[address - MemoryMap.IO];
    }

    /** Whether a write to this address stores the byte and has no side effect. */
    boolean writesPlainly(int address) {
        return plainWrites[address - MemoryMap.IO];
    }

    int read(int address) {
        return registers[address - MemoryMap.IO] == IoRegister.RANDOM ? nextRandom() : peek(address);
    }

    /** A read of either byte of RANDOM. */
    int nextRandom() {
        int value = peekRandom();
        random += RANDOM_STEP;
        return value;
    }

    int peek(int address) {
        IoRegister register = registers[address - MemoryMap.IO];
        if (register == null || readsPlainly(address)) {
            return CellLayout.byteAt(cells, address);
        }
        return compute(register) >> 8 * (address - register.address()) & 0xFF;
    }

    void write(int address, int value) {
        if (writesPlainly(address)) {
            CellLayout.setByte(cells, address, value);
            return;
        }
        IoRegister register = registers[address - MemoryMap.IO];
        if (register == null) {
            return;
        }
        if (register.access() == IoRegister.Access.READ_WRITE) {
            CellLayout.setByte(cells, address, value);
        }
        switch (register) {
            case RANDOM -> random = address == register.address() ? value : random & 0xFF | value << 8;
            case IRQ_ENABLE -> clock.pending &= value;
            case TIMER -> clock.restartTimer();
            case WATCHDOG -> clock.feedWatchdog();
            case RESET -> resetRequested = true;
            case DEBUG_OUT -> {
                if (debugOut != null) {
                    debugOut.accept(value);
                }
            }
            case DEBUG_EXIT -> {
                exitValue = value;
                exitRequested = true;
            }
            default -> {}
        }
    }

    void transfer(StateStream stream) {
        random = stream.bits(random);
        exitValue = stream.number(exitValue, 0xFF);
    }

    private int peekRandom() {
        return RandomBits.mix(random + RANDOM_STEP) >>> 24;
    }

    private static boolean storesOnly(IoRegister register) {
        return register.access() == IoRegister.Access.READ_WRITE
                && register != IoRegister.RANDOM
                && register != IoRegister.TIMER
                && register != IoRegister.IRQ_ENABLE;
    }

    private static boolean computed(IoRegister register) {
        return switch (register) {
            case PAD1, PAD2, COIN, DIP, FRAME, RESET_CAUSE -> false;
            default -> register == IoRegister.RANDOM || register.access() == IoRegister.Access.READ;
        };
    }

    private int compute(IoRegister register) {
        int slot = CellLayout.byteAt(cells, IoRegister.JOB_SELECT.address());
        int job = table.owner(slot);
        int kind = CellLayout.byteAt(cells, IoRegister.KIND_SELECT.address());
        return switch (register) {
            case RANDOM -> peekRandom() * 0x0101;
            case LINE -> (clock.line() + VideoSpec.HEIGHT) % MachineTiming.LINES_PER_FRAME;
            case CYCLE -> clock.frame * MachineTiming.CYCLES_PER_FRAME + clock.cycle;
            case VBLANK -> clock.line() < MachineTiming.VBLANK_LINES ? 1 : 0;
            case JOB_STATE -> dispatcher.state(slot).ordinal();
            case JOB_KIND -> job == JobSlots.NONE ? 0 : table.kind(job);
            case JOB_SLEEP -> job == JobSlots.NONE ? 0 : table.sleeps[job];
            case JOB_OWNER -> job;
            case JOB_NEXT -> job == JobSlots.NONE ? job : table.successor(job);
            case KIND_COUNT -> table.count(kind);
            case KIND_ACTIVE_HEAD -> table.head(kind, false);
            case KIND_ACTIVE_TAIL -> table.tail(kind, false);
            case KIND_STANDBY_HEAD -> table.head(kind, true);
            case KIND_STANDBY_TAIL -> table.tail(kind, true);
            case PICTURE_WIDTH -> selectedPicture().width();
            case PICTURE_HEIGHT -> selectedPicture().height();
            default -> throw new IllegalArgumentException(register + " is not computed");
        };
    }

    private PictureSize selectedPicture() {
        int select = IoRegister.PICTURE_SELECT.address();
        PictureSize size =
                graphics.pictureSize(CellLayout.byteAt(cells, select) | CellLayout.byteAt(cells, select + 1) << 8);
        return size != null ? size : NO_PICTURE;
    }

    private void store(IoRegister register, int value) {
        CellLayout.set(cells, register.address(), register.size(), value);
    }
}
