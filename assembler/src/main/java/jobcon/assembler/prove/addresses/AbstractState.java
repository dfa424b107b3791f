package jobcon.assembler.prove.addresses;

import static jobcon.assembler.prove.addresses.AbstractValue.Unknown.ANYTHING;
import static jobcon.assembler.prove.addresses.AbstractValue.Unknown.NUMBER;

import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import jobcon.assembler.prove.addresses.AbstractValue.Pair;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Register;
import org.jspecify.annotations.Nullable;

/**
 * The abstract state of {@link ValueAnalysis}: what is known of the registers, the flags and a routine's own pushes, at
 * one point of one path.
 */
final class AbstractState {
    /** The origins of values that the caller passed in. */
    static final int FROM_A = -1;

    static final int FROM_B = -2;
    static final int FROM_D = -3;
    static final int FROM_X = -4;
    static final int FROM_Y = -5;
    static final int FROM_KIND = -6;

    /** A push, in an immutable list that states share. */
    private record Slot(
            AbstractValue value, int bytes, @Nullable Slot below) {}

    public AbstractValue d = ANYTHING;
    public AbstractValue x = ANYTHING;
    public AbstractValue y = ANYTHING;

    public AbstractValue kind = NUMBER;

    /** The bits of {@code f} that are known, and which of them are set. */
    int knownFlags;

    int setFlags;

    /** The latest of the known pushes. Anything under them is unknown. */
    private @Nullable Slot top;

    AbstractState copy() {
        AbstractState copy = new AbstractState();
        copy.d = d;
        copy.x = x;
        copy.y = y;
        copy.kind = kind;
        copy.knownFlags = knownFlags;
        copy.setFlags = setFlags;
        copy.top = top;
        return copy;
    }

    AbstractValue get(Register register) {
        return switch (register) {
            case A -> ValueAlgebra.half(d, true);
            case B -> ValueAlgebra.half(d, false);
            case D -> d;
            case X -> x.plain();
            case Y -> y.plain();
            case SP -> ANYTHING;
            case F -> NUMBER;
        };
    }

    void set(Register register, AbstractValue value) {
        switch (register) {
            case A -> d = new Pair(value, get(Register.B));
            case B -> d = new Pair(get(Register.A), value);
            case D -> d = value;
            case X -> x = value;
            case Y -> y = value;
            case SP -> forgetStack();
            case F -> forgetFlags(~0);
        }
    }

    /** The value in this caller's state that a callee refers to by the given origin. */
    AbstractValue passedAs(int origin) {
        return switch (origin) {
            case FROM_A -> get(Register.A);
            case FROM_B -> get(Register.B);
            case FROM_D -> d;
            case FROM_X -> x;
            case FROM_Y -> y;
            default -> kind;
        };
    }

    /** Forgets the given {@link RegisterCells}. */
    void forget(int cells) {
        if ((cells & RegisterCells.A) != 0 && (cells & RegisterCells.B) != 0) {
            d = ANYTHING;
        } else if ((cells & (RegisterCells.A | RegisterCells.B)) != 0) {
            set((cells & RegisterCells.A) != 0 ? Register.A : Register.B, NUMBER);
        }
        x = (cells & RegisterCells.X) != 0 ? ANYTHING : x;
        y = (cells & RegisterCells.Y) != 0 ? ANYTHING : y;
        if (knownFlags != 0) {
            forgetFlags(RegisterCells.flagBits(cells));
        }
    }

    void forgetFlags(int bits) {
        knownFlags &= ~bits;
        setFlags &= ~bits;
    }

    void setFlag(CpuFlag flag, boolean set) {
        knownFlags |= flag.bit();
        setFlags = set ? setFlags | flag.bit() : setFlags & ~flag.bit();
    }

    void push(AbstractValue value, OperandSize size) {
        top = new Slot(value, size.bytes(), top);
    }

    AbstractValue pop(OperandSize size) {
        AbstractValue value = pushed(0, size);
        Slot slot = slotAt(0, size);
        top = slot == null ? null : slot.below();
        return value;
    }

    /** What {@code [sp+offset]} holds. */
    AbstractValue pushed(int offset, OperandSize size) {
        Slot slot = slotAt(offset, size);
        return slot != null ? slot.value() : size == OperandSize.BYTE ? NUMBER : ANYTHING;
    }

    /** Writes {@code [sp+offset]}. Unless that is exactly one of the known pushes, they are all forgotten. */
    void overwrite(int offset, OperandSize size, AbstractValue value) {
        top = slotAt(offset, size) == null ? null : overwritten(top, offset, value);
    }

    private static @Nullable Slot overwritten(@Nullable Slot slot, int offset, AbstractValue value) {
        if (slot == null) {
            return null;
        }
        return offset == 0
                ? new Slot(value, slot.bytes(), slot.below())
                : new Slot(slot.value(), slot.bytes(), overwritten(slot.below(), offset - slot.bytes(), value));
    }

    void forgetStack() {
        top = null;
    }

    private @Nullable Slot slotAt(int offset, OperandSize size) {
        int at = 0;
        for (Slot slot = top; slot != null && at <= offset; slot = slot.below()) {
            if (at == offset && slot.bytes() == size.bytes()) {
                return slot;
            }
            at += slot.bytes();
        }
        return null;
    }

    /** Applies a function to every value in the registers and on the stack. */
    void replaceAll(UnaryOperator<AbstractValue> change) {
        d = d instanceof Pair pair ? new Pair(change.apply(pair.high()), change.apply(pair.low())) : change.apply(d);
        x = change.apply(x);
        y = change.apply(y);
        top = replaced(top, change);
    }

    private static @Nullable Slot replaced(@Nullable Slot slot, UnaryOperator<AbstractValue> change) {
        return slot == null ? null : new Slot(change.apply(slot.value()), slot.bytes(), replaced(slot.below(), change));
    }

    /** Combines two states value by value, and keeps the flags on which they agree. */
    AbstractState merge(AbstractState other, BinaryOperator<AbstractValue> combine) {
        AbstractState merged = copy();
        merged.d = combine.apply(d, other.d);
        merged.x = combine.apply(x, other.x);
        merged.y = combine.apply(y, other.y);
        merged.forgetFlags(~other.knownFlags | (setFlags ^ other.setFlags));
        merged.top = matchesStack(other, false) ? merge(top, other.top, combine) : null;
        return merged;
    }

    private static @Nullable Slot merge(
            @Nullable Slot one, @Nullable Slot other, BinaryOperator<AbstractValue> combine) {
        return one == null || other == null
                ? null
                : new Slot(
                        combine.apply(one.value(), other.value()),
                        one.bytes(),
                        merge(one.below(), other.below(), combine));
    }

    /** Whether both states have pushes of the same sizes, and optionally of the same values. */
    private boolean matchesStack(AbstractState other, boolean byValue) {
        Slot one = top;
        Slot two = other.top;
        while (one != null
                && two != null
                && one.bytes() == two.bytes()
                && (!byValue || one.value().equals(two.value()))) {
            one = one.below();
            two = two.below();
        }
        return one == null && two == null;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof AbstractState that
                && knownFlags == that.knownFlags
                && setFlags == that.setFlags
                && d.equals(that.d)
                && x.equals(that.x)
                && y.equals(that.y)
                && kind.equals(that.kind)
                && matchesStack(that, true);
    }

    @Override
    public int hashCode() {
        return ((d.hashCode() * 31 + x.hashCode()) * 31 + y.hashCode()) * 31 + kind.hashCode();
    }
}
