package jobcon.assembler.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.assembler.eval.Evaluator;
import jobcon.assembler.model.Item;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Role;
import jobcon.spec.isa.Size;

/**
 * Infers whether an instruction works on bytes or words: from a register, else a suffix, else the operands'
 * declarations.
 */
final class Sizing {
    static final String WIDEN = "widen a byte to a word with movu or movs";

    private record SizeHint(Size size, Expr<Site> operand) {
        String describe() {
            return operand.at().text() + " is a " + size.text();
        }
    }

    private Sizing() {}

    static Size decide(Item.Code code, Operation operation, List<Term> terms, Evaluator values) {
        Size suffix = code.suffix();
        if (!operation.sized()) {
            if (suffix != null) {
                throw new Problem(
                        "size", code.site(), operation.mnemonic() + " has only one size, so it takes no suffix");
            }
            return Size.BYTE;
        }
        List<SizeHint> registers = new ArrayList<>(2);
        List<SizeHint> declarations = new ArrayList<>(2);
        boolean plainCount = false;
        for (int i = 0; i < terms.size(); i++) {
            Role role = operation.roles().get(i);
            Expr<Site> operand = code.expressions().get(i);
            if (!role.followsSize()) {
                continue;
            }
            if (operand instanceof Expr.Reg<Site> reg) {
                registers.add(new SizeHint(reg.register().size(), operand));
            } else if (operand instanceof Expr.Memory<Site> memory) {
                declared(memory, terms.get(i), values).ifPresent(size -> declarations.add(new SizeHint(size, operand)));
            } else {
                plainCount = role == Role.COUNT;
            }
        }
        if (!registers.isEmpty()) {
            SizeHint register = agreed(registers, WIDEN);
            if (suffix != null && suffix != register.size()) {
                throw new Problem(
                        "size",
                        register.operand().at(),
                        register.describe() + ", but the suffix says " + suffix.text());
            }
            return register.size();
        }
        if (suffix != null) {
            return suffix;
        }
        if (!declarations.isEmpty()) {
            return agreed(declarations, WIDEN + ", or choose with " + suffixes(operation))
                    .size();
        }
        if (plainCount) {
            return Size.WORD;
        }
        throw missing(code, operation, terms, values);
    }

    private static Optional<Size> declared(Expr.Memory<Site> memory, Term term, Evaluator values) {
        return term.shape() instanceof Operand.JobInfo
                ? Optional.of(Size.BYTE)
                : values.types().declared(memory.address());
    }

    private static SizeHint agreed(List<SizeHint> hints, String help) {
        SizeHint first = hints.get(0);
        SizeHint last = hints.get(hints.size() - 1);
        if (first.size() != last.size()) {
            throw new Problem("size", last.operand().at(), first.describe() + ", but " + last.describe()).help(help);
        }
        return first;
    }

    private static Problem missing(Item.Code code, Operation operation, List<Term> terms, Evaluator values) {
        // A misspelt name or forgotten brackets would explain why nothing declares a size.
        new Template(code, operation, Size.WORD, terms).check(values);
        return new Problem(
                        "size",
                        code.site(),
                        "nothing says whether this " + operation.mnemonic() + " is of a byte or a word")
                .help("write " + suffixes(operation));
    }

    private static String suffixes(Operation operation) {
        return operation.mnemonic() + ".b or " + operation.mnemonic() + ".w";
    }
}
