package jobcon.spec.isa;

import static jobcon.spec.isa.OperandRole.ADDRESS;
import static jobcon.spec.isa.OperandRole.COUNT;
import static jobcon.spec.isa.OperandRole.MODIFY;
import static jobcon.spec.isa.OperandRole.MODIFY_WORD;
import static jobcon.spec.isa.OperandRole.READ;
import static jobcon.spec.isa.OperandRole.READ_BYTE;
import static jobcon.spec.isa.OperandRole.READ_WORD;
import static jobcon.spec.isa.OperandRole.TABLE;
import static jobcon.spec.isa.OperandRole.TARGET;
import static jobcon.spec.isa.OperandRole.WRITE;
import static jobcon.spec.isa.OperandRole.WRITE_WORD;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The instruction table: one row for each form of each instruction. A row has its opcode, group, syntax, operands,
 * the flags that it reads and sets, its extra cycles and its help.
 *
 * <p>A sized operation takes two opcodes, byte then word. So does a branch or {@code jmp}: short, then long.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
public enum Operation {
    // spotless:off
    MOV(0x02, Group.MOVE, "mov dst, src", List.of(WRITE, READ), "", "", 0, "Copies src to dst."),
    XCHG(0x04, Group.MOVE, "xchg one, other", List.of(MODIFY, MODIFY), "", "", 0, "Swaps the two operands."),
    PUSH(0x06, Group.MOVE, "push src", List.of(READ), "", "", 0, "Lowers sp by the size, and stores src there."),
    POP(0x08, Group.MOVE, "pop dst", List.of(WRITE), "", "", 0, "Loads dst from the stack, and raises sp by the size."),
    COPY(0x0A, Group.MOVE, "copy to, from, n", List.of(READ_WORD, READ_WORD, COUNT), "", "", 0, "Copies n bytes from one address to another, a byte at a time, upward."),
    FILL(0x0C, Group.MOVE, "fill to, value, n", List.of(READ_WORD, READ_BYTE, COUNT), "", "", 0, "Stores a byte n times, upward from an address."),
    LOAD(0x0E, Group.MOVE, "load to, block, offset, n", List.of(READ_WORD, READ_WORD, READ_WORD, COUNT), "", "", 0, "Copies n bytes to an address from the data ROM, starting at an offset into a .data block."),
    MOVU(0x10, Group.MOVE, "movu dst, src", List.of(WRITE_WORD, READ_BYTE), "", "", 0, "Widens an unsigned byte to a word."),
    MOVS(0x11, Group.MOVE, "movs dst, src", List.of(WRITE_WORD, READ_BYTE), "", "", 0, "Widens a signed byte to a word."),
    LEA(0x12, Group.MOVE, "lea dst, [place]", List.of(WRITE_WORD, ADDRESS), "", "", 0, "Gives the address of a memory operand."),
    ADD(0x20, Group.ARITHMETIC, "add dst, src", List.of(MODIFY, READ), "", "NZVC", 0, "Adds src to dst."),
    ADC(0x22, Group.ARITHMETIC, "adc dst, src", List.of(MODIFY, READ), "C", "NZVC", 0, "Adds src and C to dst."),
    SUB(0x24, Group.ARITHMETIC, "sub dst, src", List.of(MODIFY, READ), "", "NZVC", 0, "Subtracts src from dst. C means borrow."),
    SBC(0x26, Group.ARITHMETIC, "sbc dst, src", List.of(MODIFY, READ), "C", "NZVC", 0, "Subtracts src and C from dst. C means borrow."),
    CMP(0x28, Group.ARITHMETIC, "cmp one, other", List.of(READ, READ), "", "NZVC", 0, "Sets the flags as sub would, and stores nothing."),
    NEG(0x2A, Group.ARITHMETIC, "neg dst", List.of(MODIFY), "", "NZVC", 0, "Subtracts dst from 0."),
    INC(0x2C, Group.ARITHMETIC, "inc dst", List.of(MODIFY), "", "NZV", 0, "Adds 1."),
    DEC(0x2E, Group.ARITHMETIC, "dec dst", List.of(MODIFY), "", "NZV", 0, "Subtracts 1."),
    MUL(0x30, Group.ARITHMETIC, "mul dst, src", List.of(MODIFY, READ), "", "NZ", 8, "Multiplies, keeping the low byte or word."),
    DIV(0x32, Group.ARITHMETIC, "div dst, src", List.of(MODIFY, READ), "", "NZ", 16, "Divides, unsigned, rounding down. Dividing by 0 is a fault."),
    MOD(0x34, Group.ARITHMETIC, "mod dst, src", List.of(MODIFY, READ), "", "NZ", 16, "Gives the unsigned remainder. Dividing by 0 is a fault."),
    MULQ(0x36, Group.ARITHMETIC, "mulq dst, src", List.of(MODIFY_WORD, READ_WORD), "", "NZ", 8, "Multiplies two signed 8.8 words: bits 8 to 23 of the product."),
    AND(0x40, Group.LOGIC, "and dst, src", List.of(MODIFY, READ), "", "NZ", 0, "Keeps the bits of dst that are set in src."),
    OR(0x42, Group.LOGIC, "or dst, src", List.of(MODIFY, READ), "", "NZ", 0, "Sets the bits of dst that are set in src."),
    XOR(0x44, Group.LOGIC, "xor dst, src", List.of(MODIFY, READ), "", "NZ", 0, "Flips the bits of dst that are set in src."),
    NOT(0x46, Group.LOGIC, "not dst", List.of(MODIFY), "", "NZ", 0, "Flips every bit."),
    TEST(0x48, Group.LOGIC, "test src", List.of(READ), "", "NZ", 0, "Sets the flags from a value."),
    TEST_BITS(0x4A, Group.LOGIC, "test src, mask", List.of(READ, READ), "", "NZ", 0, "Sets the flags from the bits that both operands have, and stores nothing."),
    SHL(0x50, Group.SHIFT, "shl dst, count", List.of(MODIFY, READ_BYTE), "", "NZC", 0, "Shifts left. C is the last bit out, or clear for a count of 0."),
    SHR(0x52, Group.SHIFT, "shr dst, count", List.of(MODIFY, READ_BYTE), "", "NZC", 0, "Shifts right, bringing in zeros. C is as for shl."),
    SAR(0x54, Group.SHIFT, "sar dst, count", List.of(MODIFY, READ_BYTE), "", "NZC", 0, "Shifts right, keeping the sign. C is as for shl."),
    ROL(0x56, Group.SHIFT, "rol dst", List.of(MODIFY), "C", "NZC", 0, "Rotates one place left, through C."),
    ROR(0x58, Group.SHIFT, "ror dst", List.of(MODIFY), "C", "NZC", 0, "Rotates one place right, through C."),
    BEQ(0x60, Group.BRANCH, "beq target", List.of(TARGET), "Z", "", 0, "Branches if equal, or zero: Z set."),
    BNE(0x62, Group.BRANCH, "bne target", List.of(TARGET), "Z", "", 0, "Branches if not equal, or not zero: Z clear."),
    BCS(0x64, Group.BRANCH, "bcs target", List.of(TARGET), "C", "", 0, "Branches if C is set; also written blo, for unsigned lower."),
    BCC(0x66, Group.BRANCH, "bcc target", List.of(TARGET), "C", "", 0, "Branches if C is clear; also written bhs, for unsigned higher or same."),
    BHI(0x68, Group.BRANCH, "bhi target", List.of(TARGET), "ZC", "", 0, "Branches if unsigned higher: C and Z clear."),
    BLS(0x6A, Group.BRANCH, "bls target", List.of(TARGET), "ZC", "", 0, "Branches if unsigned lower or same: C or Z set."),
    BLT(0x6C, Group.BRANCH, "blt target", List.of(TARGET), "NV", "", 0, "Branches if signed less: N differs from V."),
    BGE(0x6E, Group.BRANCH, "bge target", List.of(TARGET), "NV", "", 0, "Branches if signed greater or equal: N equals V."),
    BGT(0x70, Group.BRANCH, "bgt target", List.of(TARGET), "NZV", "", 0, "Branches if signed greater: Z clear and N equals V."),
    BLE(0x72, Group.BRANCH, "ble target", List.of(TARGET), "NZV", "", 0, "Branches if signed less or equal: Z set or N differs from V."),
    BMI(0x74, Group.BRANCH, "bmi target", List.of(TARGET), "N", "", 0, "Branches if negative: N set."),
    BPL(0x76, Group.BRANCH, "bpl target", List.of(TARGET), "N", "", 0, "Branches if not negative: N clear."),
    BVS(0x78, Group.BRANCH, "bvs target", List.of(TARGET), "V", "", 0, "Branches on signed overflow: V set."),
    BVC(0x7A, Group.BRANCH, "bvc target", List.of(TARGET), "V", "", 0, "Branches without signed overflow: V clear."),
    JMP(0x80, Group.FLOW, "jmp target", List.of(TARGET), "", "", 0, "Goes to an address."),
    JMP_INDIRECT(0x82, Group.FLOW, "jmp src", List.of(READ_WORD), "", "", 0, "Goes to the address held in a register or in memory."),
    JMP_TABLE(0x83, Group.FLOW, "jmp table, index", List.of(TABLE, READ_BYTE), "", "", 2, "Goes to an entry of a .table, counted from 0."),
    CALL(0x84, Group.FLOW, "call target", List.of(TARGET), "", "", 2, "Pushes the address of the next instruction, and goes to an address."),
    CALL_INDIRECT(0x85, Group.FLOW, "call src", List.of(READ_WORD), "", "", 2, "Calls the address held in a register or in memory."),
    CALL_TABLE(0x86, Group.FLOW, "call table, index", List.of(TABLE, READ_BYTE), "", "", 4, "Calls an entry of a .table, counted from 0."),
    RET(0x87, Group.FLOW, "ret", List.of(), "", "", 2, "Pops an address and goes there."),
    ENTER(0x88, Group.FLOW, "enter", List.of(), "", "", 0, "Moves a job to the dispatcher's stack until the matching ret. The assembler starts each system proc with it."),
    NOP(0x90, Group.SYSTEM, "nop", List.of(), "", "", 0, "Does nothing."),
    BRK(0x91, Group.SYSTEM, "brk", List.of(), "", "", 0, "Pauses the debugger; otherwise does nothing."),
    SEC(0x92, Group.SYSTEM, "sec", List.of(), "", "C", 0, "Sets C."),
    CLC(0x93, Group.SYSTEM, "clc", List.of(), "", "C", 0, "Clears C."),
    EI(0x94, Group.SYSTEM, "ei", List.of(), "", "", 0, "Unmasks interrupts."),
    DI(0x95, Group.SYSTEM, "di", List.of(), "", "", 0, "Masks interrupts."),
    RETI(0x96, Group.SYSTEM, "reti", List.of(), "", "NZVC", 11, "Ends an interrupt handler, restoring every register."),
    WAIT(0x97, Group.SYSTEM, "wait", List.of(), "", "", 0, "Idles until the next VBlank starts, serving interrupts meanwhile."),
    WAIT_TIMER(0x98, Group.SYSTEM, "wait timer", List.of(), "", "", 0, "Idles until the timer's next tick, serving interrupts meanwhile."),
    DISPATCH(0xA0, Group.JOBS, "dispatch", List.of(), "", "", 8, "Runs one pass: each job gets at most one turn. Registers and flags are lost."),
    YIELD(0xA1, Group.JOBS, "yield", List.of(), "", "", 4, "Ends this job's turn. Registers and flags are lost."),
    SLEEP(0xA2, Group.JOBS, "sleep n", List.of(COUNT), "", "", 4, "Ends this job's turn; its next is n passes later. Registers and flags are lost."),
    SPAWN(0xA4, Group.JOBS, "spawn kind", List.of(READ_BYTE), "", "C", 16, "Starts a job in the lowest free slot: a is the slot, x its work area, y its sprite. C is set if there is no room."),
    SPAWN_AT(0xA5, Group.JOBS, "spawn kind, slot", List.of(READ_BYTE, READ_BYTE), "", "C", 16, "Starts a job in the given slot. C is set if it is taken."),
    BECOME(0xA6, Group.JOBS, "become kind", List.of(READ_BYTE), "", "", 8, "Goes on at once as another kind, with an empty stack. Registers and flags are lost."),
    BECOME_AT(0xA7, Group.JOBS, "become kind, slot", List.of(READ_BYTE, READ_BYTE), "", "C", 8, "Restarts the job in a slot as another kind, from the next pass. C is set if the slot is free."),
    EXIT(0xA8, Group.JOBS, "exit", List.of(), "", "", 8, "Ends this job, clearing its work area and sprites."),
    KILL(0xA9, Group.JOBS, "kill slot", List.of(READ_BYTE), "", "", 8, "Ends the job in a slot, if there is one."),
    KILL_GROUP(0xAA, Group.JOBS, "kill group mask", List.of(READ_BYTE), "", "", 32, "Ends every job whose group shares a bit with the mask."),
    NEXT(0xAB, Group.JOBS, "next", List.of(), "", "C", 4, "Gives a, x and y of the first job above slot a; $FF starts a walk. C is set if there is none."),
    NEXT_KIND(0xAC, Group.JOBS, "next kind", List.of(READ_BYTE), "", "C", 4, "Like next, among the jobs of one kind."),
    NEXT_GROUP(0xAD, Group.JOBS, "next group mask", List.of(READ_BYTE), "", "C", 4, "Like next, among the jobs whose group shares a bit with the mask."),
    FIND(0xAE, Group.JOBS, "find slot", List.of(READ_BYTE), "", "C", 4, "Gives a, x and y of the job in a slot. C is set if the slot is free.");
    // spotless:on

    /** The sections of the manual's table. */
    public enum Group {
        MOVE,
        ARITHMETIC,
        LOGIC,
        SHIFT,
        BRANCH,
        FLOW,
        SYSTEM,
        JOBS
    }

    private final int opcode;
    private final Group group;
    private final String syntax;
    private final List<OperandRole> roles;
    private final String flagsRead;
    private final String flagsSet;
    private final int extraCycles;
    private final String help;
    private final boolean sized;

    Operation(
            int opcode,
            Group group,
            String syntax,
            List<OperandRole> roles,
            String flagsRead,
            String flagsSet,
            int extraCycles,
            String help) {
        this.opcode = opcode;
        this.group = group;
        this.syntax = syntax;
        this.roles = roles;
        this.flagsRead = flagsRead;
        this.flagsSet = flagsSet;
        this.extraCycles = extraCycles;
        this.help = help;
        this.sized = roles.stream().anyMatch(OperandRole::followsSize);
    }

    /** Every form of a lower-case mnemonic, in table order; none if it is unknown. */
    public static List<Operation> named(String mnemonic) {
        return Arrays.stream(values())
                .filter(operation -> operation.spellings().contains(mnemonic))
                .toList();
    }

    /** The first of its one or two opcodes. */
    public int opcode() {
        return opcode;
    }

    public Group group() {
        return group;
    }

    /** The source syntax, with named operands: {@code mov dst, src}. */
    public String syntax() {
        return syntax;
    }

    public String mnemonic() {
        int space = syntax.indexOf(' ');
        return space < 0 ? syntax : syntax.substring(0, space);
    }

    /** The mnemonic, then its aliases. */
    public List<String> spellings() {
        return switch (this) {
            case BCS -> List.of("bcs", "blo");
            case BCC -> List.of("bcc", "bhs");
            default -> List.of(mnemonic());
        };
    }

    /** The word between the mnemonic and the operands, as in {@code kill group}. */
    public Optional<String> keyword() {
        return switch (this) {
            case WAIT_TIMER -> Optional.of("timer");
            case KILL_GROUP, NEXT_GROUP -> Optional.of("group");
            default -> Optional.empty();
        };
    }

    public List<OperandRole> roles() {
        return roles;
    }

    /** Whether the operation has both a byte and a word form. */
    public boolean sized() {
        return sized;
    }

    /** Whether it has a two-byte form for a near target, beside the three-byte one. */
    public boolean hasShortForm() {
        return group == Group.BRANCH || this == JMP;
    }

    public Set<CpuFlag> flagsRead() {
        return flags(flagsRead);
    }

    public Set<CpuFlag> flagsSet() {
        return flags(flagsSet);
    }

    /** Cycles in addition to the instruction fetch and the operands' memory accesses. */
    public int extraCycles() {
        return extraCycles;
    }

    /** Cycles for each byte that a block instruction moves. */
    public int cyclesPerByte() {
        return switch (this) {
            case COPY, LOAD -> 2;
            case FILL -> 1;
            default -> 0;
        };
    }

    public boolean needsTurn() {
        return this == YIELD || this == SLEEP || this == EXIT || this == BECOME;
    }

    public boolean illegalInTurn() {
        return switch (this) {
            case WAIT, WAIT_TIMER, RETI, EI, DI, DISPATCH -> true;
            default -> false;
        };
    }

    public String help() {
        return help;
    }

    private static Set<CpuFlag> flags(String letters) {
        Set<CpuFlag> flags = EnumSet.noneOf(CpuFlag.class);
        letters.chars().forEach(letter -> flags.add(CpuFlag.valueOf(Character.toString(letter))));
        return flags;
    }
}
