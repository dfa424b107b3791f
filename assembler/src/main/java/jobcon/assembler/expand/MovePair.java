package jobcon.assembler.expand;

import java.util.Collections;
import jobcon.assembler.eval.OperandFacts;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.isa.Size;
import org.jspecify.annotations.Nullable;

/**
 * One destination and source of a {@code .move}.
 *
 * @param size that of the destination
 * @param operation {@code mov}, {@code movu}, {@code movs} or {@code lea}
 * @param lowByte whether the source is a word register, of which only the low byte is wanted
 * @param written the variable or field that the destination names
 * @param read the variable or field that the source names
 */
record MovePair(
        Expr<Site> to,
        Expr<Site> from,
        Size size,
        Operation operation,
        boolean lowByte,
        @Nullable Symbol written,
        @Nullable Symbol read) {

    static MovePair of(Expr<Site> to, Expr<Site> source, OperandFacts facts) {
        Size size = isPush(to) ? Size.WORD : destinationSize(to, facts);
        Symbol written = to instanceof Expr.Memory<Site> memory ? facts.declaration(memory) : null;
        Expr<Site> from = OperandFacts.unwrapped(source);
        boolean signed = OperandFacts.isWrappedIn(source, "signed");
        boolean low = OperandFacts.isWrappedIn(source, "lo");
        if (OperandFacts.isCall(from, "address") && !low) {
            return new MovePair(to, addressable(from.parts().get(0), size), size, Operation.LEA, false, written, null);
        }
        if (!OperandFacts.isRunTime(from)) {
            Operation operation = low && signed && size == Size.WORD ? Operation.MOVS : Operation.MOV;
            return new MovePair(to, source, size, operation, false, written, null);
        }
        int bytes = low ? 1 : facts.size(from);
        if (bytes > size.bytes()) {
            String found = bytes == Size.WORD.bytes() ? "a word" : bytes + " bytes long";
            throw new Problem(
                    "operand", from.at(), from.at().text() + " is " + found + ", but a " + size.text() + " is needed");
        }
        Operation operation =
                bytes != 1 || size == Size.BYTE ? Operation.MOV : signed ? Operation.MOVS : Operation.MOVU;
        if (low && from instanceof Expr.Reg<Site> reg && reg.register() == Register.D) {
            from = new Expr.Reg<>(reg.at(), Register.B);
        }
        boolean lowByte =
                low && from instanceof Expr.Reg<Site> reg && reg.register().size() == Size.WORD;
        Symbol read = from instanceof Expr.Memory<Site> memory ? facts.declaration(memory) : null;
        return new MovePair(to, from, size, operation, lowByte, written, read);
    }

    /** Whether a destination is {@code [-sp]}. */
    static boolean isPush(Expr<Site> to) {
        return to instanceof Expr.Memory<Site> memory && !memory.steps() && OperandFacts.steppedBy(to) == Register.SP;
    }

    /** Whether writing this destination changes what another pair reads. */
    boolean overwrites(MovePair other) {
        return to instanceof Expr.Reg
                ? !Collections.disjoint(OperandFacts.registersIn(to), OperandFacts.registersIn(other.from))
                : written != null && written.equals(other.read);
    }

    /** Whether this source steps a pointer that another source reads. */
    boolean stepsPointerOf(MovePair other) {
        Register pointer = OperandFacts.steppedBy(from);
        return pointer != null && OperandFacts.registersIn(other.from).contains(pointer);
    }

    boolean isConstant() {
        return !(from instanceof Expr.Reg || from instanceof Expr.Memory);
    }

    @Nullable
    Register toRegister() {
        return to instanceof Expr.Reg<Site> reg ? reg.register() : null;
    }

    /** The source, if it is a register that is copied as it is. */
    @Nullable
    Register copiedRegister() {
        return operation == Operation.MOV && !lowByte && from instanceof Expr.Reg<Site> reg ? reg.register() : null;
    }

    private static Size destinationSize(Expr<Site> to, OperandFacts facts) {
        int bytes = facts.size(to);
        if (bytes != Size.BYTE.bytes() && bytes != Size.WORD.bytes()) {
            throw new Problem(
                    "operand", to.at(), to.at().text() + " is not a register, or memory declared as a byte or a word");
        }
        return bytes == Size.BYTE.bytes() ? Size.BYTE : Size.WORD;
    }

    private static Expr<Site> addressable(Expr<Site> place, Size size) {
        if (!(place instanceof Expr.Memory) || OperandFacts.steppedBy(place) != null) {
            throw new Problem("operand", place.at(), "a place in brackets is needed, with no stepped pointer")
                    .help(
                            place instanceof Expr.Memory
                                    ? null
                                    : "did you mean [" + place.at().text() + "]?");
        }
        if (size != Size.WORD) {
            throw new Problem("operand", place.at(), "an address does not fit in a byte");
        }
        return place;
    }
}
