package jobcon.assembler.layout;

import jobcon.assembler.model.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * The variable and field that an operand refers to. {@code [fleet + 2 * sizeof(ship) + ship.name + 1]} has the base {@code fleet}
 * and the field {@code ship.name} with a displacement of 1.
 *
 * @param base the one variable, label or region that is added
 * @param field the first field's offset that is added; {@code me.hp} and {@code spr.x} count
 * @param owner the struct or job in whose name the field's path starts
 * @param displacement the sum of the terms after the field
 * @param measured whether the value is computed from addresses or from several sizes, as {@code end - start} is
 */
public record OperandReference(
        @Nullable MemoryExtent base,
        @Nullable MemoryExtent field,
        @Nullable Symbol owner,
        int displacement,
        boolean measured) {
    public static final OperandReference NONE = new OperandReference(null, null, null, 0, false);
    static final OperandReference MEASURED = new OperandReference(null, null, null, 0, true);

    public boolean hasName() {
        return base != null || field != null;
    }

    /** The part of the operand's value that the field and its displacement make. */
    public int fieldOffset() {
        return field == null ? 0 : field.start() + displacement;
    }

    public boolean isSpriteField() {
        return owner instanceof Symbol.Struct && owner.name().equals("spr");
    }

    /** Whether the field is named through a kind of job, as in {@code shot.speed}. */
    public boolean isJobField() {
        return owner instanceof Symbol.BlockSymbol block && block.isJob();
    }
}
