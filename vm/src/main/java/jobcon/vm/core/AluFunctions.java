package jobcon.vm.core;

/**
 * The meaning of each calculation and flag, as pure functions that the {@link Alu} and translated code both call.
 *
 * <p>Operands are unsigned and {@code bits} wide. A result has its value in the low {@code bits} and, if the operation
 * sets C, the carry in the next bit. The flags are three ints, in the form that is cheapest to set:
 *
 * <ul>
 *   <li>{@code nz}: the sign bit is N, and Z is set if all the other bits are 0;
 *   <li>{@code v}: the sign bit is V;
 *   <li>{@code c}: 0 or 1.
 * </ul>
 */
public final class AluFunctions {
    private AluFunctions() {}

    public static int add(int left, int right) {
        return left + right;
    }

    public static int adc(int left, int right, int c) {
        return left + right + c;
    }

    public static int sub(int left, int right) {
        return left - right;
    }

    public static int sbc(int left, int right, int c) {
        return left - right - c;
    }

    public static int neg(int value) {
        return -value;
    }

    public static int inc(int value) {
        return value + 1;
    }

    public static int dec(int value) {
        return value - 1;
    }

    public static int mul(int left, int right) {
        return left * right;
    }

    public static int div(int left, int right) {
        return left / right;
    }

    public static int mod(int left, int right) {
        return left % right;
    }

    public static int mulq(int left, int right) {
        return (short) left * (short) right >> 8;
    }

    public static int and(int left, int right) {
        return left & right;
    }

    public static int or(int left, int right) {
        return left | right;
    }

    public static int xor(int left, int right) {
        return left ^ right;
    }

    public static int not(int value) {
        return ~value;
    }

    public static int shl(int value, int count, int bits) {
        return count > bits ? 0 : value << count;
    }

    public static int shr(int value, int count, int bits) {
        return rotateLowBitIntoCarry(value << 1 >> Math.min(count, bits + 1), bits);
    }

    public static int sar(int value, int count, int bits) {
        return shr(value << 32 - bits >> 32 - bits, count, bits);
    }

    public static int rol(int value, int c) {
        return value << 1 | c;
    }

    public static int ror(int value, int c, int bits) {
        return rotateLowBitIntoCarry(c << bits | value, bits);
    }

    public static int nzOf(int result, int bits) {
        return result << 32 - bits >> 1;
    }

    public static int carryOf(int result, int bits) {
        return result >> bits & 1;
    }

    public static int addOverflow(int left, int right, int result, int bits) {
        return ((left ^ result) & (right ^ result)) << 32 - bits;
    }

    public static int subOverflow(int left, int right, int result, int bits) {
        return ((left ^ result) & (left ^ right)) << 32 - bits;
    }

    public static int negOverflow(int value, int result, int bits) {
        return (value & result) << 32 - bits;
    }

    public static int incOverflow(int value, int result, int bits) {
        return (~value & result) << 32 - bits;
    }

    public static int decOverflow(int value, int result, int bits) {
        return (value & ~result) << 32 - bits;
    }

    public static boolean zero(int nz) {
        return nz << 1 == 0;
    }

    public static boolean negative(int nz) {
        return nz < 0;
    }

    public static boolean overflow(int v) {
        return v < 0;
    }

    public static boolean less(int nz, int v) {
        return (nz ^ v) < 0;
    }

    public static boolean lessOrEqual(int nz, int v) {
        return less(nz, v) || zero(nz);
    }

    public static boolean lowerOrSame(int nz, int c) {
        return c != 0 || zero(nz);
    }

    private static int rotateLowBitIntoCarry(int value, int bits) {
        return value >> 1 & (1 << bits) - 1 | (value & 1) << bits;
    }
}
