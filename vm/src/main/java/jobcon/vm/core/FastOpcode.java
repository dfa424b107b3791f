package jobcon.vm.core;

import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.OperandSize;

/** The internal opcodes of the {@link FastInterpreter}'s switch. The word form of a sized operation is its number plus {@link #W}. */
final class FastOpcode {
    /** Left to the {@link InstructionExecutor}. */
    static final int GENERAL = 0;

    /** A jump to itself. */
    static final int SPIN = 1;

    static final int W = 1;

    static final int MOV = 2;
    static final int PUSH = 4;
    static final int POP = 6;
    static final int ADD = 8;
    static final int ADC = 10;
    static final int SUB = 12;
    static final int SBC = 14;
    static final int CMP = 16;
    static final int NEG = 18;
    static final int INC = 20;
    static final int DEC = 22;
    static final int MUL = 24;
    static final int AND = 26;
    static final int OR = 28;
    static final int XOR = 30;
    static final int NOT = 32;
    static final int TEST = 34;
    static final int TEST_BITS = 36;
    static final int SHL = 38;
    static final int SHR = 40;
    static final int SAR = 42;
    static final int ROL = 44;
    static final int ROR = 46;
    static final int MOVU = 48;
    static final int MOVS = 49;
    static final int LEA = 50;
    static final int MULQ = 51;
    static final int BEQ = 52;
    static final int BNE = 53;
    static final int BCS = 54;
    static final int BCC = 55;
    static final int BHI = 56;
    static final int BLS = 57;
    static final int BLT = 58;
    static final int BGE = 59;
    static final int BGT = 60;
    static final int BLE = 61;
    static final int BMI = 62;
    static final int BPL = 63;
    static final int BVS = 64;
    static final int BVC = 65;
    static final int JMP = 66;
    static final int JMP_INDIRECT = 67;
    static final int JMP_TABLE = 68;
    static final int CALL = 69;
    static final int CALL_INDIRECT = 70;
    static final int CALL_TABLE = 71;
    static final int RET = 72;
    static final int NOP = 73;
    static final int SEC = 74;
    static final int CLC = 75;
    static final int DIV = 76;
    static final int MOD = 78;
    static final int ENTER = 80;

    /** A branch that closes one of the {@link WaitLoops}. The entry's second operand is the ordinal of its operation. */
    static final int POLL = 81;

    private FastOpcode() {}

    /** Whether this is a branch, jump, call or return. */
    static boolean endsBlock(int opcode) {
        return (opcode >= BEQ && opcode <= RET) || opcode == POLL;
    }

    static int of(Instruction instruction) {
        int width = instruction.size() == OperandSize.WORD ? W : 0;
        return switch (instruction.operation()) {
            case MOV -> MOV + width;
            case PUSH -> PUSH + width;
            case POP -> POP + width;
            case ADD -> ADD + width;
            case ADC -> ADC + width;
            case SUB -> SUB + width;
            case SBC -> SBC + width;
            case CMP -> CMP + width;
            case NEG -> NEG + width;
            case INC -> INC + width;
            case DEC -> DEC + width;
            case MUL -> MUL + width;
            case DIV -> DIV + width;
            case MOD -> MOD + width;
            case AND -> AND + width;
            case OR -> OR + width;
            case XOR -> XOR + width;
            case NOT -> NOT + width;
            case TEST -> TEST + width;
            case TEST_BITS -> TEST_BITS + width;
            case SHL -> SHL + width;
            case SHR -> SHR + width;
            case SAR -> SAR + width;
            case ROL -> ROL + width;
            case ROR -> ROR + width;
            case MOVU -> MOVU;
            case MOVS -> MOVS;
            case LEA -> LEA;
            case MULQ -> MULQ;
            case BEQ -> BEQ;
            case BNE -> BNE;
            case BCS -> BCS;
            case BCC -> BCC;
            case BHI -> BHI;
            case BLS -> BLS;
            case BLT -> BLT;
            case BGE -> BGE;
            case BGT -> BGT;
            case BLE -> BLE;
            case BMI -> BMI;
            case BPL -> BPL;
            case BVS -> BVS;
            case BVC -> BVC;
            case JMP -> JMP;
            case JMP_INDIRECT -> JMP_INDIRECT;
            case JMP_TABLE -> JMP_TABLE;
            case CALL -> CALL;
            case CALL_INDIRECT -> CALL_INDIRECT;
            case CALL_TABLE -> CALL_TABLE;
            case RET -> RET;
            case ENTER -> ENTER;
            case NOP -> NOP;
            case SEC -> SEC;
            case CLC -> CLC;
            default -> GENERAL;
        };
    }
}
