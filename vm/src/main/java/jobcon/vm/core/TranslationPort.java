package jobcon.vm.core;

import jobcon.spec.cart.Cartridge;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import org.jspecify.annotations.Nullable;

/** What a {@link Translator} sees of a machine. Between {@link #load} and {@link #store}, the public fields are the CPU's state. */
public final class TranslationPort {
    /** The address space, indexed by address. */
    public final byte[] memory;

    public int pc;
    public int d;
    public int x;
    public int y;
    public int sp;

    // The flags, in the form that AluFunctions describes.
    public int nz;
    public int v;
    public int c;

    /** Instructions executed since {@link #load}. */
    public int instructions;

    /** A push may leave sp this low, and a pop as high as {@link #stackCeiling}, with no other check. */
    public int stackFloor;

    public int stackCeiling;

    /** The running job's number of sprites; 0 outside turns. The two addresses below are valid if it has any. */
    public int sprites;

    public int workArea;
    public int firstSprite;

    /** A word may be written with no other check at {@link #writableCount} addresses from this one. */
    public final int writableStart;

    public final int writableCount;

    /** What the code must record in {@link #trace()}; null for nothing. */
    public final InstructionTrace.@Nullable Detail detail;

    private final Cartridge cartridge;
    private final MachineComponents components;
    private final Cpu cpu;
    private final CpuStack stack;
    private final JobInstructions jobs;

    TranslationPort(Cartridge cartridge, MachineComponents components, InstructionTrace.@Nullable Detail detail) {
        this.detail = detail;
        this.cartridge = cartridge;
        this.components = components;
        cpu = components.cpu;
        stack = components.stack;
        memory = cpu.cells;
        jobs = new JobInstructions(components);
        writableStart = components.probeHolder.watch.freeStart();
        writableCount = components.probeHolder.watch.freeEnd() - writableStart - 1;
    }

    public Cartridge cartridge() {
        return cartridge;
    }

    public @Nullable DecodedInstruction instructionAt(int address) {
        return components.code.decoded(address);
    }

    /** Whether the instruction has a trap that no {@link #guard} can skip, stands for a {@code log} or {@code check}, or may write watched bytes unchecked. */
    public boolean isObserved(int address) {
        return (components.code.trapped(address) && guard(address) == null)
                || components.code.statement(address) != null
                || components.code.isUncheckedWriter(address);
    }

    /** If this is not null, translated code must exit before the instruction unless the guard holds. */
    public @Nullable TrapGuard guard(int address) {
        return components.code.guard(address);
    }

    /** Whether the instruction needs no device, and its auto-increments may be applied after its operands are read. */
    public boolean isFast(int address) {
        return components.code.decoded(address) != null
                && (components.code.isFast(address)
                        || guard(address) != null
                        || components.code.isCheckedWriter(address));
    }

    /** Whether an access to these bytes is an ordinary access to {@link #memory}. */
    public boolean isDirect(int address, OperandSize size, OperandRole role) {
        return components.bus.isDirect(address, size, role);
    }

    /** Whether translated code may access a computed address. */
    public boolean mayAccess(int address, OperandSize size, OperandRole role) {
        return isDirect(address, size, role)
                && !(role.writes() && components.probeHolder.watch.overlaps(address, size.bytes()));
    }

    public @Nullable TraceFilter traceFilter(int address) {
        return components.code.traceFilter(address);
    }

    public @Nullable InstructionTrace trace() {
        return components.probeHolder.batch;
    }

    public int currentPc() {
        return cpu.pc;
    }

    public void load() {
        pc = cpu.pc;
        loadDataRegisters();
        sp = cpu.sp();
        nz = cpu.alu.nz;
        v = cpu.alu.v;
        c = cpu.alu.c;
        instructions = 0;
        sprites = components.turn.sprites;
        workArea = CellLayout.wordAt(memory, CellLayout.ME);
        firstSprite = CellLayout.wordAt(memory, CellLayout.SPR);
        findStackBounds();
    }

    public void store() {
        cpu.pc = pc;
        CellLayout.setWord(memory, CellLayout.D, d);
        CellLayout.setWord(memory, CellLayout.X, x);
        CellLayout.setWord(memory, CellLayout.Y, y);
        cpu.setSp(sp);
        cpu.alu.nz = nz;
        cpu.alu.v = v;
        cpu.alu.c = c;
        cpu.instructions += instructions;
    }

    /** Reads a byte of a device, for an instruction that starts with some cycles of the budget left. */
    public int readDevice(int address, int cyclesLeft) {
        MachineClock clock = components.clock;
        int start = clock.cycle;
        clock.cycle = components.fastPath.budgetEnd - cyclesLeft;
        int value = components.io.read(address);
        clock.cycle = start;
        return value;
    }

    /** Executes {@code enter}. Takes and returns sp. */
    public int enterSystemProc(int from) {
        cpu.setSp(from);
        stack.enterSystemProc();
        findStackBounds();
        return cpu.sp();
    }

    /** Takes sp. If a {@code ret} ends a system proc without a fault, returns to the job's stack and returns its sp; or else -1. */
    public int leaveSystemProc(int from) {
        cpu.setSp(from);
        if (!stack.canLeaveSystemProc()) {
            return -1;
        }
        stack.leaveSystemProc();
        findStackBounds();
        return cpu.sp();
    }

    /** Executes {@code find} or a form of {@code next}. Takes register d, and sets the fields d, x, y and c. */
    public void findJob(Operation operation, int operand, int from) {
        cpu.set(Register.D, from);
        if (operation == Operation.FIND) {
            jobs.find(operand);
        } else {
            jobs.next(operation, operand);
        }
        loadDataRegisters();
        c = cpu.alu.c;
    }

    private void loadDataRegisters() {
        d = CellLayout.wordAt(memory, CellLayout.D);
        x = CellLayout.wordAt(memory, CellLayout.X);
        y = CellLayout.wordAt(memory, CellLayout.Y);
    }

    private void findStackBounds() {
        stackFloor = stack.safeFloor();
        stackCeiling = stack.safeCeiling();
    }
}
