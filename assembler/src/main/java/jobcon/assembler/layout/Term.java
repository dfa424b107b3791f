package jobcon.assembler.layout;

import jobcon.assembler.eval.Evaluator;
import jobcon.assembler.model.Site;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Register;
import jobcon.spec.isa.Size;
import org.jspecify.annotations.Nullable;

/** An operand whose addressing mode is known, but whose value may still change. */
sealed interface Term {
    Operand evaluate(Evaluator values, Size size);

    /** The same addressing mode, with a value of 0. */
    Operand shape();

    /** A register, an auto-increment or auto-decrement operand, or {@code [me.slot]}. */
    record Fixed(Operand shape) implements Term {
        @Override
        public Operand evaluate(Evaluator values, Size size) {
            return shape;
        }
    }

    record Immediate(Expr<Site> expr) implements Term {
        @Override
        public Operand evaluate(Evaluator values, Size size) {
            return new Operand.Value(values.fitting(expr, size));
        }

        @Override
        public Operand shape() {
            return new Operand.Value(0);
        }
    }

    /**
     * {@code [base + path + offset + index]}.
     *
     * @param path the part that starts with {@code me} or {@code spr}, if the base is the job's
     * @param offset the sum of the other values
     */
    record Place(
            Site site,
            Operand.Base base,
            @Nullable Register index,
            @Nullable Expr<Site> path,
            Expr<Site> offset) implements Term {
        @Override
        public Operand evaluate(Evaluator values, Size size) {
            long sum = (path == null ? 0 : values.offsetOf(path)) + values.of(offset);
            return new Operand.Memory(base, values.fitting(new Expr.Literal<>(site, sum), Size.WORD), index);
        }

        @Override
        public Operand shape() {
            return new Operand.Memory(base, 0, index);
        }
    }

    record JumpTable(Expr<Site> expr, int entries) implements Term {
        @Override
        public Operand evaluate(Evaluator values, Size size) {
            return new Operand.Table(values.fitting(expr, Size.WORD), entries);
        }

        @Override
        public Operand shape() {
            return new Operand.Table(0, entries);
        }
    }
}
