package jobcon.vm.debug;

import jobcon.spec.debuginfo.Type;
import jobcon.spec.isa.Size;
import org.jspecify.annotations.Nullable;

/**
 * The value of a {@link Term}.
 *
 * @param declared what lies at the number, if that is an address or an offset with a declaration
 * @param size of the byte or word that it was read from
 */
record Datum(
        long number,
        @Nullable Type declared,
        @Nullable Size size,
        @Nullable Location location) {
    static final Type BYTE = new Type.Scalar(Size.BYTE);

    static Datum plain(long number) {
        return address(number, null);
    }

    static Datum truth(boolean holds) {
        return plain(holds ? 1 : 0);
    }

    static Datum address(long number, @Nullable Type declared) {
        return new Datum(number, declared, null, null);
    }

    /** What lies at this address. An array or a struct stands for its address. */
    Datum load(Type type, Subject subject) {
        if (size != null && location == null) {
            // Such as me.slot, which lies nowhere.
            return this;
        }
        int at = (int) number & 0xFFFF;
        Location place = new Location.InMemory(at, type);
        if (!(type instanceof Type.Scalar scalar)) {
            return new Datum(at, null, null, place);
        }
        int high = scalar.size() == Size.WORD ? subject.memory().applyAsInt((at + 1) & 0xFFFF) : 0;
        return new Datum(subject.memory().applyAsInt(at) | high << 8, null, scalar.size(), place);
    }

    /** As in an operand, an array declares its element, and with no declaration it is a byte. */
    Type element() {
        Type type = declared == null ? BYTE : declared;
        while (type instanceof Type.Array array) {
            type = array.element();
        }
        return type;
    }

    long signed() {
        if (size == null) {
            return number;
        }
        return size == Size.BYTE ? (byte) number : (short) number;
    }
}
