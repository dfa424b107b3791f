package jobcon.vm.core;

import static jobcon.vm.core.Cells.byteAt;
import static jobcon.vm.core.Cells.setByte;
import static jobcon.vm.core.Cells.setWord;
import static jobcon.vm.core.Cells.wordAt;

import jobcon.spec.isa.Size;
import jobcon.spec.machine.MemoryMap;

/**
 * The CPU's fast path: one flat switch over the {@link CodeTable}, in which every operand is a cell. This loop never faults, accesses a device or changes the CPU's execution state. It stops before any instruction that might, and leaves that instruction to the {@link Executor}.
 *
 * <p>HotSpot does not compile a method of more than 8,000 bytes of bytecode, so the cases stay short.
 */
final class Interpreter {
    /** A value of the next address which means that the instruction was not executed. */
    private static final int GIVE_UP = 0;

    private final Cpu cpu;
    private final CpuStack stack;
    private final int[] entries;

    private int stackFloor;
    private int stackCeiling;

    Interpreter(Cpu cpu, CpuStack stack, CodeTable code) {
        this.cpu = cpu;
        this.stack = stack;
        this.entries = code.entries;
    }

    /** Runs the instructions that start within a budget of cycles, up to the first that needs the executor. Returns the cycles used. */
    int run(int budget) {
        byte[] m = cpu.cells;
        int[] code = entries;
        Alu alu = cpu.alu;
        int pc = cpu.pc;
        int left = budget;
        int count = 0;
        findStackBounds();
        while (left > 0) {
            int entry = pc * CodeTable.ENTRY_SIZE;
            int head = read(code, entry + CodeTable.HEAD);
            int dst = read(code, entry + CodeTable.FIRST);
            int src = read(code, entry + CodeTable.SECOND);
            if ((dst | src) < 0) {
                dst = Locator.locate(m, dst);
                src = Locator.locate(m, src);
                if ((dst | src) < 0) {
                    break;
                }
                step(m, read(code, entry + CodeTable.STEPS));
            }
            int cycles = head >> 8 & 0xFF;
            int next = head >>> 16;
            switch (head & 0xFF) {
                case Op.MOV -> setByte(m, dst, byteAt(m, src));
                case Op.MOV + Op.W -> setWord(m, dst, wordAt(m, src));
                case Op.MOVU -> setWord(m, dst, byteAt(m, src));
                case Op.MOVS -> setWord(m, dst, m[src]);
                case Op.LEA -> setWord(m, dst, src);
                case Op.ADD -> setByte(m, dst, alu.add(byteAt(m, dst), byteAt(m, src), 8));
                case Op.ADD + Op.W -> setWord(m, dst, alu.add(wordAt(m, dst), wordAt(m, src), 16));
                case Op.ADC -> setByte(m, dst, alu.adc(byteAt(m, dst), byteAt(m, src), 8));
                case Op.ADC + Op.W -> setWord(m, dst, alu.adc(wordAt(m, dst), wordAt(m, src), 16));
                case Op.SUB -> setByte(m, dst, alu.sub(byteAt(m, dst), byteAt(m, src), 8));
                case Op.SUB + Op.W -> setWord(m, dst, alu.sub(wordAt(m, dst), wordAt(m, src), 16));
                case Op.SBC -> setByte(m, dst, alu.sbc(byteAt(m, dst), byteAt(m, src), 8));
                case Op.SBC + Op.W -> setWord(m, dst, alu.sbc(wordAt(m, dst), wordAt(m, src), 16));
                case Op.CMP -> alu.sub(byteAt(m, dst), byteAt(m, src), 8);
                case Op.CMP + Op.W -> alu.sub(wordAt(m, dst), wordAt(m, src), 16);
                case Op.NEG -> setByte(m, dst, alu.sub(0, byteAt(m, dst), 8));
                case Op.NEG + Op.W -> setWord(m, dst, alu.sub(0, wordAt(m, dst), 16));
                case Op.INC -> setByte(m, dst, alu.inc(byteAt(m, dst), 8));
                case Op.INC + Op.W -> setWord(m, dst, alu.inc(wordAt(m, dst), 16));
                case Op.DEC -> setByte(m, dst, alu.dec(byteAt(m, dst), 8));
                case Op.DEC + Op.W -> setWord(m, dst, alu.dec(wordAt(m, dst), 16));
                case Op.MUL -> setByte(m, dst, alu.test(byteAt(m, dst) * byteAt(m, src), 8));
                case Op.MUL + Op.W -> setWord(m, dst, alu.test(wordAt(m, dst) * wordAt(m, src), 16));
                case Op.DIV, Op.MOD -> next = divide(m, head & 0xFF, dst, src, Size.BYTE) ? next : GIVE_UP;
                case Op.DIV + Op.W, Op.MOD + Op.W ->
                    next = divide(m, (head & 0xFF) - Op.W, dst, src, Size.WORD) ? next : GIVE_UP;
                case Op.MULQ -> setWord(m, dst, alu.mulq(wordAt(m, dst), wordAt(m, src)));
                case Op.AND -> setByte(m, dst, alu.test(byteAt(m, dst) & byteAt(m, src), 8));
                case Op.AND + Op.W -> setWord(m, dst, alu.test(wordAt(m, dst) & wordAt(m, src), 16));
                case Op.OR -> setByte(m, dst, alu.test(byteAt(m, dst) | byteAt(m, src), 8));
                case Op.OR + Op.W -> setWord(m, dst, alu.test(wordAt(m, dst) | wordAt(m, src), 16));
                case Op.XOR -> setByte(m, dst, alu.test(byteAt(m, dst) ^ byteAt(m, src), 8));
                case Op.XOR + Op.W -> setWord(m, dst, alu.test(wordAt(m, dst) ^ wordAt(m, src), 16));
                case Op.NOT -> setByte(m, dst, alu.test(~byteAt(m, dst), 8));
                case Op.NOT + Op.W -> setWord(m, dst, alu.test(~wordAt(m, dst), 16));
                case Op.TEST -> alu.test(byteAt(m, dst), 8);
                case Op.TEST + Op.W -> alu.test(wordAt(m, dst), 16);
                case Op.TEST_BITS -> alu.test(byteAt(m, dst) & byteAt(m, src), 8);
                case Op.TEST_BITS + Op.W -> alu.test(wordAt(m, dst) & wordAt(m, src), 16);
                case Op.SHL -> setByte(m, dst, alu.shl(byteAt(m, dst), byteAt(m, src), 8));
                case Op.SHL + Op.W -> setWord(m, dst, alu.shl(wordAt(m, dst), byteAt(m, src), 16));
                case Op.SHR -> setByte(m, dst, alu.shr(byteAt(m, dst), byteAt(m, src), 8));
                case Op.SHR + Op.W -> setWord(m, dst, alu.shr(wordAt(m, dst), byteAt(m, src), 16));
                case Op.SAR -> setByte(m, dst, alu.sar(byteAt(m, dst), byteAt(m, src), 8));
                case Op.SAR + Op.W -> setWord(m, dst, alu.sar(wordAt(m, dst), byteAt(m, src), 16));
                case Op.ROL -> setByte(m, dst, alu.rol(byteAt(m, dst), 8));
                case Op.ROL + Op.W -> setWord(m, dst, alu.rol(wordAt(m, dst), 16));
                case Op.ROR -> setByte(m, dst, alu.ror(byteAt(m, dst), 8));
                case Op.ROR + Op.W -> setWord(m, dst, alu.ror(wordAt(m, dst), 16));
                case Op.BEQ -> next = alu.zero() ? dst : next;
                case Op.BNE -> next = !alu.zero() ? dst : next;
                case Op.BCS -> next = alu.carry() ? dst : next;
                case Op.BCC -> next = !alu.carry() ? dst : next;
                case Op.BHI -> next = !alu.carry() && !alu.zero() ? dst : next;
                case Op.BLS -> next = alu.carry() || alu.zero() ? dst : next;
                case Op.BLT -> next = alu.less() ? dst : next;
                case Op.BGE -> next = !alu.less() ? dst : next;
                case Op.BGT -> next = !alu.less() && !alu.zero() ? dst : next;
                case Op.BLE -> next = alu.less() || alu.zero() ? dst : next;
                case Op.BMI -> next = alu.negative() ? dst : next;
                case Op.BPL -> next = !alu.negative() ? dst : next;
                case Op.BVS -> next = alu.overflow() ? dst : next;
                case Op.BVC -> next = !alu.overflow() ? dst : next;
                case Op.PUSH -> next = push(m, dst, 1) ? next : GIVE_UP;
                case Op.PUSH + Op.W -> next = push(m, dst, 2) ? next : GIVE_UP;
                case Op.POP -> next = pop(m, dst, 1) ? next : GIVE_UP;
                case Op.POP + Op.W -> next = pop(m, dst, 2) ? next : GIVE_UP;
                case Op.JMP -> next = dst;
                case Op.JMP_INDIRECT -> next = wordAt(m, dst);
                case Op.JMP_TABLE -> next = tableEntry(m, dst, src);
                case Op.CALL -> next = call(m, dst, next);
                case Op.CALL_INDIRECT -> next = call(m, wordAt(m, dst), next);
                case Op.CALL_TABLE -> next = call(m, tableEntry(m, dst, src), next);
                case Op.RET -> next = ret(m);
                case Op.ENTER -> enterSystemProc();
                case Op.SEC -> alu.setCarry(true);
                case Op.CLC -> alu.setCarry(false);
                case Op.NOP -> {}
                case Op.SPIN -> {
                    int skipped = (left - 1) / cycles;
                    left -= skipped * cycles;
                    count += skipped;
                    next = pc;
                }
                default -> next = GIVE_UP;
            }
            if (next < MemoryMap.ROM) {
                break;
            }
            pc = next;
            left -= cycles;
            count++;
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

    private boolean divide(byte[] m, int op, int dst, int src, Size size) {
        int divisor = Cells.get(m, src, size);
        if (divisor == 0) {
            return false;
        }
        int dividend = Cells.get(m, dst, size);
        int result = op == Op.DIV ? dividend / divisor : dividend % divisor;
        Cells.set(m, dst, size, cpu.alu.test(result, size == Size.WORD ? 16 : 8));
        return true;
    }

    private static void step(byte[] m, int steps) {
        if (steps != 0) {
            setWord(m, Cells.X, wordAt(m, Cells.X) + (byte) steps);
            setWord(m, Cells.Y, wordAt(m, Cells.Y) + (byte) (steps >> 8));
        }
    }

    private static int tableEntry(byte[] m, int table, int indexCell) {
        int index = byteAt(m, indexCell);
        return index < table >> 16 ? wordAt(m, (table & 0xFFFF) + 2 * index) : GIVE_UP;
    }

    private boolean push(byte[] m, int from, int bytes) {
        int sp = wordAt(m, Cells.SP) - bytes;
        if (sp < stackFloor) {
            return false;
        }
        move(m, sp, from, bytes);
        setWord(m, Cells.SP, sp);
        return true;
    }

    private boolean pop(byte[] m, int to, int bytes) {
        int sp = wordAt(m, Cells.SP);
        if (sp + bytes > stackCeiling) {
            return false;
        }
        move(m, to, sp, bytes);
        setWord(m, Cells.SP, sp + bytes);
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
        int sp = wordAt(m, Cells.SP) - 2;
        if (sp < stackFloor || target < MemoryMap.ROM) {
            return GIVE_UP;
        }
        setWord(m, sp, returnAddress);
        setWord(m, Cells.SP, sp);
        return target;
    }

    private int ret(byte[] m) {
        int sp = wordAt(m, Cells.SP);
        if (sp + 2 > stackCeiling) {
            return leaveSystemProc(m);
        }
        int target = wordAt(m, sp);
        if (target >= MemoryMap.ROM) {
            setWord(m, Cells.SP, sp + 2);
        }
        return target;
    }

    private void enterSystemProc() {
        stack.enterSystemProc();
        findStackBounds();
    }

    private int leaveSystemProc(byte[] m) {
        if (!stack.canLeaveSystemProc()) {
            return GIVE_UP;
        }
        stack.leaveSystemProc();
        int sp = wordAt(m, Cells.SP);
        setWord(m, Cells.SP, sp + 2);
        findStackBounds();
        return wordAt(m, sp);
    }
}
