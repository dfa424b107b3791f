package jobcon.vm.core;

import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.Operation;

/** The arithmetic logic unit: the flags, in the form that {@link AluFunctions} describes, and the operations that set them. */
final class Alu {
    int nz;
    int v;
    int c;

    boolean negative() {
        return AluFunctions.negative(nz);
    }

    boolean zero() {
        return AluFunctions.zero(nz);
    }

    boolean overflow() {
        return AluFunctions.overflow(v);
    }

    boolean carry() {
        return c != 0;
    }

    boolean less() {
        return AluFunctions.less(nz, v);
    }

    boolean lessOrEqual() {
        return AluFunctions.lessOrEqual(nz, v);
    }

    boolean lowerOrSame() {
        return AluFunctions.lowerOrSame(nz, c);
    }

    void setCarry(boolean set) {
        c = set ? 1 : 0;
    }

    /** The flags, at their bit positions in register f. */
    int flags() {
        return (negative() ? CpuFlag.N.bit() : 0)
                | (zero() ? CpuFlag.Z.bit() : 0)
                | (overflow() ? CpuFlag.V.bit() : 0)
                | (carry() ? CpuFlag.C.bit() : 0);
    }

    void setFlags(int flags) {
        nz = ((flags & CpuFlag.N.bit()) != 0 ? Integer.MIN_VALUE : 0) | ((flags & CpuFlag.Z.bit()) != 0 ? 0 : 1);
        v = (flags & CpuFlag.V.bit()) != 0 ? -1 : 0;
        setCarry((flags & CpuFlag.C.bit()) != 0);
    }

    /** Sets N and Z from a value, and returns the value. */
    int test(int value, int bits) {
        nz = AluFunctions.nzOf(value, bits);
        return value;
    }

    int add(int left, int right, int bits) {
        int result = AluFunctions.add(left, right);
        v = AluFunctions.addOverflow(left, right, result, bits);
        return testWithCarry(result, bits);
    }

    int adc(int left, int right, int bits) {
        int result = AluFunctions.adc(left, right, c);
        v = AluFunctions.addOverflow(left, right, result, bits);
        return testWithCarry(result, bits);
    }

    int sub(int left, int right, int bits) {
        int result = AluFunctions.sub(left, right);
        v = AluFunctions.subOverflow(left, right, result, bits);
        return testWithCarry(result, bits);
    }

    int sbc(int left, int right, int bits) {
        int result = AluFunctions.sbc(left, right, c);
        v = AluFunctions.subOverflow(left, right, result, bits);
        return testWithCarry(result, bits);
    }

    int neg(int value, int bits) {
        int result = AluFunctions.neg(value);
        v = AluFunctions.negOverflow(value, result, bits);
        return testWithCarry(result, bits);
    }

    int inc(int value, int bits) {
        int result = AluFunctions.inc(value);
        v = AluFunctions.incOverflow(value, result, bits);
        return test(result, bits);
    }

    int dec(int value, int bits) {
        int result = AluFunctions.dec(value);
        v = AluFunctions.decOverflow(value, result, bits);
        return test(result, bits);
    }

    int mul(int left, int right, int bits) {
        return test(AluFunctions.mul(left, right), bits);
    }

    int div(int left, int right, int bits) {
        return test(AluFunctions.div(left, right), bits);
    }

    int mod(int left, int right, int bits) {
        return test(AluFunctions.mod(left, right), bits);
    }

    int mulq(int left, int right, int bits) {
        return test(AluFunctions.mulq(left, right), bits);
    }

    int and(int left, int right, int bits) {
        return test(AluFunctions.and(left, right), bits);
    }

    int or(int left, int right, int bits) {
        return test(AluFunctions.or(left, right), bits);
    }

    int xor(int left, int right, int bits) {
        return test(AluFunctions.xor(left, right), bits);
    }

    int not(int value, int bits) {
        return test(AluFunctions.not(value), bits);
    }

    int shl(int value, int count, int bits) {
        return testWithCarry(AluFunctions.shl(value, count, bits), bits);
    }

    int shr(int value, int count, int bits) {
        return testWithCarry(AluFunctions.shr(value, count, bits), bits);
    }

    int sar(int value, int count, int bits) {
        return testWithCarry(AluFunctions.sar(value, count, bits), bits);
    }

    int rol(int value, int bits) {
        return testWithCarry(AluFunctions.rol(value, c), bits);
    }

    int ror(int value, int bits) {
        return testWithCarry(AluFunctions.ror(value, c, bits), bits);
    }

    /** Applies any arithmetic, logic or shift operation. Unary operations ignore {@code right}. */
    int apply(Operation operation, int left, int right, int bits) {
        return switch (operation) {
            case ADD -> add(left, right, bits);
            case ADC -> adc(left, right, bits);
            case SUB, CMP -> sub(left, right, bits);
            case SBC -> sbc(left, right, bits);
            case NEG -> neg(left, bits);
            case INC -> inc(left, bits);
            case DEC -> dec(left, bits);
            case MUL -> mul(left, right, bits);
            case DIV -> div(left, divisor(right), bits);
            case MOD -> mod(left, divisor(right), bits);
            case MULQ -> mulq(left, right, bits);
            case AND, TEST_BITS -> and(left, right, bits);
            case OR -> or(left, right, bits);
            case XOR -> xor(left, right, bits);
            case NOT -> not(left, bits);
            case TEST -> test(left, bits);
            case SHL -> shl(left, right, bits);
            case SHR -> shr(left, right, bits);
            case SAR -> sar(left, right, bits);
            case ROL -> rol(left, bits);
            case ROR -> ror(left, bits);
            default -> throw new IllegalArgumentException(operation + " is no calculation");
        };
    }

    boolean holds(Operation branch) {
        return switch (branch) {
            case BEQ -> zero();
            case BNE -> !zero();
            case BCS -> carry();
            case BCC -> !carry();
            case BHI -> !lowerOrSame();
            case BLS -> lowerOrSame();
            case BLT -> less();
            case BGE -> !less();
            case BGT -> !lessOrEqual();
            case BLE -> lessOrEqual();
            case BMI -> negative();
            case BPL -> !negative();
            case BVS -> overflow();
            case BVC -> !overflow();
            default -> throw new IllegalArgumentException(branch + " is no branch");
        };
    }

    private int testWithCarry(int result, int bits) {
        c = AluFunctions.carryOf(result, bits);
        return test(result, bits);
    }

    private static int divisor(int value) {
        if (value == 0) {
            throw new CpuFault(FaultCause.DIVISION_BY_ZERO, "the second operand is 0");
        }
        return value;
    }
}
