package jobcon.ide.service.debug.expression;

import jobcon.spec.debuginfo.Type;
import jobcon.spec.isa.Size;
import jobcon.vm.debug.Location;
import jobcon.vm.debug.Subject;
import org.jspecify.annotations.Nullable;

/**
 * The value of a {@link CompiledNode}.
 *
 * @param declared the type at that address or offset, if the number is one and has a declaration
 * @param size the size of the byte or word that the number was read from
 */
record TypedValue(
        long number,
        @Nullable Type declared,
        @Nullable Size size,
        @Nullable Location location) {
    static final Type BYTE = new Type.Scalar(Size.BYTE);

    static TypedValue plain(long number) {
        return address(number, null);
    }

    static TypedValue truth(boolean holds) {
        return plain(holds ? 1 : 0);
    }

    static TypedValue address(long number, @Nullable Type declared) {
        return new TypedValue(number, declared, null, null);
    }

    /** Reads the memory at this address. An array or a struct stands for its address. */
    TypedValue load(Type type, Subject subject) {
        if (size != null && location == null) {
            // Such as me.slot, which has no address.
            return this;
        }
        int at = (int) number & 0xFFFF;
        Location place = new Location.InMemory(at, type);
        if (!(type instanceof Type.Scalar scalar)) {
            return new TypedValue(at, null, null, place);
        }
        int high = scalar.size() == Size.WORD ? subject.memory().applyAsInt((at + 1) & 0xFFFF) : 0;
        return new TypedValue(subject.memory().applyAsInt(at) | high << 8, null, scalar.size(), place);
    }

    /** The type to load, as in an operand: an array's element type, or a byte if nothing is declared. */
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
