package jobcon.vm.core;

import static jobcon.vm.core.CellLayout.byteAt;
import static jobcon.vm.core.CellLayout.setByte;
import static jobcon.vm.core.CellLayout.setWord;
import static jobcon.vm.core.CellLayout.wordAt;

import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/**
 * The CPU's fast path: one flat switch over the {@link PredecodedProgram}, in which every operand is a cell. This loop
 * never faults, accesses a device or changes the CPU's execution state. It stops before any instruction that might, and
 * leaves that instruction to the {@link InstructionExecutor}.
 *
 * <p>HotSpot does not compile a method of more than 8,000 bytes of bytecode, so the cases stay short.
 */
final class FastInterpreter {
    /** A value of the next address which means that the instruction was not executed. */
    private static final int FALL_BACK = 0;

    private static final Operation[] OPERATIONS = Operation.values();

    private final Cpu cpu;
    private final CpuStack stack;
    private final int[] entries;

    private int stackFloor;
    private int stackCeiling;

    // The instructions that this run had made, and the cycles that it had left, when it last went round a wait loop.
    private int countAtPoll;
    private int leftAtPoll;

    FastInterpreter(Cpu cpu, CpuStack stack, PredecodedProgram code) {
        this.cpu = cpu;
        this.stack = stack;
        this.entries = code.entries;
    }

    /**
     * Runs the instructions that start within a budget of cycles, up to the first that needs the executor. Returns the cycles used.
     *
     * @param trace records each instruction
     * @param translations are told of the start of each basic block. The run stops at a block that is translated
     */
    int run(int budget, @Nullable InstructionTrace trace, @Nullable Translations translations) {
        byte[] m = cpu.cells;
        int[] code = entries;
        Alu alu = cpu.alu;
        int pc = cpu.pc;
        int left = budget;
        int count = 0;
        countAtPoll = Integer.MIN_VALUE / 2;
        findStackBounds();
        while (left > 0) {
            int entry = pc * PredecodedProgram.ENTRY_SIZE;
            int head = read(code, entry + PredecodedProgram.HEAD);
            int dst = read(code, entry + PredecodedProgram.FIRST);
            int src = read(code, entry + PredecodedProgram.SECOND);
            if ((dst | src) < 0) {
                dst = PackedOperand.locate(m, dst);
                src = PackedOperand.locate(m, src);
                if ((dst | src) < 0) {
                    break;
                }
                step(m, read(code, entry + PredecodedProgram.STEPS));
            }
            if (trace != null) {
                trace.record(pc, dst, src, left);
            }
            int cycles = head >> 8 & 0xFF;
            int next = head >>> 16;
            switch (head & 0xFF) {
                case FastOpcode.MOV -> setByte(m, dst, byteAt(m, src));
                case FastOpcode.MOV + FastOpcode.W -> setWord(m, dst, wordAt(m, src));
                case FastOpcode.MOVU -> setWord(m, dst, byteAt(m, src));
                case FastOpcode.MOVS -> setWord(m, dst, m[src]);
                case FastOpcode.LEA -> setWord(m, dst, src);
                case FastOpcode.ADD -> setByte(m, dst, alu.add(byteAt(m, dst), byteAt(m, src), 8));
                case FastOpcode.ADD + FastOpcode.W -> setWord(m, dst, alu.add(wordAt(m, dst), wordAt(m, src), 16));
                case FastOpcode.ADC -> setByte(m, dst, alu.adc(byteAt(m, dst), byteAt(m, src), 8));
                case FastOpcode.ADC + FastOpcode.W -> setWord(m, dst, alu.adc(wordAt(m, dst), wordAt(m, src), 16));
                case FastOpcode.SUB -> setByte(m, dst, alu.sub(byteAt(m, dst), byteAt(m, src), 8));
                case FastOpcode.SUB + FastOpcode.W -> setWord(m, dst, alu.sub(wordAt(m, dst), wordAt(m, src), 16));
                case FastOpcode.SBC -> setByte(m, dst, alu.sbc(byteAt(m, dst), byteAt(m, src), 8));
                case FastOpcode.SBC + FastOpcode.W -> setWord(m, dst, alu.sbc(wordAt(m, dst), wordAt(m, src), 16));
                case FastOpcode.CMP -> alu.sub(byteAt(m, dst), byteAt(m, src), 8);
                case FastOpcode.CMP + FastOpcode.W -> alu.sub(wordAt(m, dst), wordAt(m, src), 16);
                case FastOpcode.NEG -> setByte(m, dst, alu.neg(byteAt(m, dst), 8));
                case FastOpcode.NEG + FastOpcode.W -> setWord(m, dst, alu.neg(wordAt(m, dst), 16));
                case FastOpcode.INC -> setByte(m, dst, alu.inc(byteAt(m, dst), 8));
                case FastOpcode.INC + FastOpcode.W -> setWord(m, dst, alu.inc(wordAt(m, dst), 16));
                case FastOpcode.DEC -> setByte(m, dst, alu.dec(byteAt(m, dst), 8));
                case FastOpcode.DEC + FastOpcode.W -> setWord(m, dst, alu.dec(wordAt(m, dst), 16));
                case FastOpcode.MUL -> setByte(m, dst, alu.mul(byteAt(m, dst), byteAt(m, src), 8));
                case FastOpcode.MUL + FastOpcode.W -> setWord(m, dst, alu.mul(wordAt(m, dst), wordAt(m, src), 16));
                case FastOpcode.DIV, FastOpcode.MOD ->
                    next = divide(m, head & 0xFF, dst, src, OperandSize.BYTE) ? next : FALL_BACK;
                case FastOpcode.DIV + FastOpcode.W, FastOpcode.MOD + FastOpcode.W ->
                    next = divide(m, (head & 0xFF) - FastOpcode.W, dst, src, OperandSize.WORD) ? next : FALL_BACK;
                case FastOpcode.MULQ -> setWord(m, dst, alu.mulq(wordAt(m, dst), wordAt(m, src), 16));
                case FastOpcode.AND -> setByte(m, dst, alu.and(byteAt(m, dst), byteAt(m, src), 8));
                case FastOpcode.AND + FastOpcode.W -> setWord(m, dst, alu.and(wordAt(m, dst), wordAt(m, src), 16));
                case FastOpcode.OR -> setByte(m, dst, alu.or(byteAt(m, dst), byteAt(m, src), 8));
                case FastOpcode.OR + FastOpcode.W -> setWord(m, dst, alu.or(wordAt(m, dst), wordAt(m, src), 16));
                case FastOpcode.XOR -> setByte(m, dst, alu.xor(byteAt(m, dst), byteAt(m, src), 8));
                case FastOpcode.XOR + FastOpcode.W -> setWord(m, dst, alu.xor(wordAt(m, dst), wordAt(m, src), 16));
                case FastOpcode.NOT -> setByte(m, dst, alu.not(byteAt(m, dst), 8));
                case FastOpcode.NOT + FastOpcode.W -> setWord(m, dst, alu.not(wordAt(m, dst), 16));
                case FastOpcode.TEST -> alu.test(byteAt(m, dst), 8);
                case FastOpcode.TEST + FastOpcode.W -> alu.test(wordAt(m, dst), 16);
                case FastOpcode.TEST_BITS -> alu.and(byteAt(m, dst), byteAt(m, src), 8);
                case FastOpcode.TEST_BITS + FastOpcode.W -> alu.and(wordAt(m, dst), wordAt(m, src), 16);
                case FastOpcode.SHL -> setByte(m, dst, alu.shl(byteAt(m, dst), byteAt(m, src), 8));
                case FastOpcode.SHL + FastOpcode.W -> setWord(m, dst, alu.shl(wordAt(m, dst), byteAt(m, src), 16));
                case FastOpcode.SHR -> setByte(m, dst, alu.shr(byteAt(m, dst), byteAt(m, src), 8));
                case FastOpcode.SHR + FastOpcode.W -> setWord(m, dst, alu.shr(wordAt(m, dst), byteAt(m, src), 16));
                case FastOpcode.SAR -> setByte(m, dst, alu.sar(byteAt(m, dst), byteAt(m, src), 8));
                case FastOpcode.SAR + FastOpcode.W -> setWord(m, dst, alu.sar(wordAt(m, dst), byteAt(m, src), 16));
                case FastOpcode.ROL -> setByte(m, dst, alu.rol(byteAt(m, dst), 8));
                case FastOpcode.ROL + FastOpcode.W -> setWord(m, dst, alu.rol(wordAt(m, dst), 16));
                case FastOpcode.ROR -> setByte(m, dst, alu.ror(byteAt(m, dst), 8));
                case FastOpcode.ROR + FastOpcode.W -> setWord(m, dst, alu.ror(wordAt(m, dst), 16));
                case FastOpcode.BEQ -> next = alu.zero() ? dst : next;
                case FastOpcode.BNE -> next = !alu.zero() ? dst : next;
                case FastOpcode.BCS -> next = alu.carry() ? dst : next;
                case FastOpcode.BCC -> next = !alu.carry() ? dst : next;
                case FastOpcode.BHI -> next = !alu.lowerOrSame() ? dst : next;
                case FastOpcode.BLS -> next = alu.lowerOrSame() ? dst : next;
                case FastOpcode.BLT -> next = alu.less() ? dst : next;
                case FastOpcode.BGE -> next = !alu.less() ? dst : next;
                case FastOpcode.BGT -> next = !alu.lessOrEqual() ? dst : next;
                case FastOpcode.BLE -> next = alu.lessOrEqual() ? dst : next;
                case FastOpcode.BMI -> next = alu.negative() ? dst : next;
                case FastOpcode.BPL -> next = !alu.negative() ? dst : next;
                case FastOpcode.BVS -> next = alu.overflow() ? dst : next;
                case FastOpcode.BVC -> next = !alu.overflow() ? dst : next;
                case FastOpcode.PUSH -> next = push(m, dst, 1) ? next : FALL_BACK;
                case FastOpcode.PUSH + FastOpcode.W -> next = push(m, dst, 2) ? next : FALL_BACK;
                case FastOpcode.POP -> next = pop(m, dst, 1) ? next : FALL_BACK;
                case FastOpcode.POP + FastOpcode.W -> next = pop(m, dst, 2) ? next : FALL_BACK;
                case FastOpcode.JMP -> next = dst;
                case FastOpcode.JMP_INDIRECT -> next = wordAt(m, dst);
                case FastOpcode.JMP_TABLE -> next = tableEntry(m, dst, src);
                case FastOpcode.CALL -> next = call(m, dst, next);
                case FastOpcode.CALL_INDIRECT -> next = call(m, wordAt(m, dst), next);
                case FastOpcode.CALL_TABLE -> next = call(m, tableEntry(m, dst, src), next);
                case FastOpcode.RET -> next = ret(m);
                case FastOpcode.ENTER -> enterSystemProc();
                case FastOpcode.SEC -> alu.setCarry(true);
                case FastOpcode.CLC -> alu.setCarry(false);
                case FastOpcode.NOP -> {}
                case FastOpcode.SPIN -> {
                    int skipped = (left - 1) / cycles;
                    left -= skipped * cycles;
                    count += skipped;
                    next = pc;
                }
                case FastOpcode.POLL -> {
                    if (alu.holds(OPERATIONS[src])) {
                        next = dst;
                        // After one whole round, every other is the same. A trace lists them all.
                        int round = dst == pc ? 1 : 2;
                        if (count - countAtPoll == round && trace == null) {
                            int skipped = (left - 1) / (leftAtPoll - left);
                            left -= skipped * (leftAtPoll - left);
                            count += skipped * round;
                        }
                        countAtPoll = count;
                        leftAtPoll = left;
                    }
                }
                default -> next = FALL_BACK;
            }
            if (next < MemoryMap.ROM) {
                break;
            }
            pc = next;
            left -= cycles;
            count++;
            if (translations != null && FastOpcode.endsBlock(head & 0xFF) && translations.visit(pc)) {
                break;
            }
        }
        cpu.pc = pc;
        cpu.instructions += count;
        return budget - left;
    }

    /** The table's length is a power of two. The mask changes no index, but lets HotSpot omit the bounds check. */
    private static int read(int[] code, int index) {
        return code[index & (code.length - 1)];
    }

    private void findStackBounds() {
        stackFloor = stack.safeFloor();
        stackCeiling = stack.safeCeiling();
    }

    private boolean divide(byte[] m, int op, int dst, int src, OperandSize size) {
        int divisor = CellLayout.get(m, src, size);
        if (divisor == 0) {
            return false;
        }
        int dividend = CellLayout.get(m, dst, size);
        int bits = size == OperandSize.WORD ? 16 : 8;
        int result = op == FastOpcode.DIV ? cpu.alu.div(dividend, divisor, bits) : cpu.alu.mod(dividend, divisor, bits);
        CellLayout.set(m, dst, size, result);
        return true;
    }

    private static void step(byte[] m, int steps) {
        if (steps != 0) {
            setWord(m, CellLayout.X, wordAt(m, CellLayout.X) + (byte) steps);
            setWord(m, CellLayout.Y, wordAt(m, CellLayout.Y) + (byte) (steps >> 8));
        }
    }

    private static int tableEntry(byte[] m, int table, int indexCell) {
        int index = byteAt(m, indexCell);
        return index < table >> 16 ? wordAt(m, (table & 0xFFFF) + 2 * index) : FALL_BACK;
    }

    private boolean push(byte[] m, int from, int bytes) {
        int sp = wordAt(m, CellLayout.SP) - bytes;
        if (sp < stackFloor) {
            return false;
        }
        move(m, sp, from, bytes);
        setWord(m, CellLayout.SP, sp);
        return true;
    }

    private boolean pop(byte[] m, int to, int bytes) {
        int sp = wordAt(m, CellLayout.SP);
        if (sp + bytes > stackCeiling) {
            return false;
        }
        move(m, to, sp, bytes);
        setWord(m, CellLayout.SP, sp + bytes);
        return true;
    }

    private static void move(byte[] m, int to, int from, int bytes) {
        if (bytes == 2) {
            setWord(m, to, wordAt(m, from));
        } else {
            m[to] = m[from];
        }
    }

    private int call(byte[] m, int target, int returnAddress) {
        int sp = wordAt(m, CellLayout.SP) - 2;
        if (sp < stackFloor || target < MemoryMap.ROM) {
            return FALL_BACK;
        }
        setWord(m, sp, returnAddress);
        setWord(m, CellLayout.SP, sp);
        return target;
    }

    private int ret(byte[] m) {
        int sp = wordAt(m, CellLayout.SP);
        if (sp + 2 > stackCeiling) {
            return leaveSystemProc(m);
        }
        int target = wordAt(m, sp);
        if (target >= MemoryMap.ROM) {
            setWord(m, CellLayout.SP, sp + 2);
        }
        return target;
    }

    private void enterSystemProc() {
        stack.enterSystemProc();
        findStackBounds();
    }

    private int leaveSystemProc(byte[] m) {
        if (!stack.canLeaveSystemProc()) {
            return FALL_BACK;
        }
        stack.leaveSystemProc();
        int sp = wordAt(m, CellLayout.SP);
        setWord(m, CellLayout.SP, sp + 2);
        findStackBounds();
        return wordAt(m, sp);
    }
}
