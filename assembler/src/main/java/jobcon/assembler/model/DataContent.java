package jobcon.assembler.model;

import java.nio.ByteBuffer;
import java.util.List;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.machine.MemoryMap;

/**
 * The contents of a data directive. Layout asks for the length first, and for the bytes once every address is known.
 */
public interface DataContent {
    int length(ConstantEvaluator values);

    /** Puts exactly {@link #length} bytes in a little-endian buffer, unless it reports or throws a problem. */
    void write(ByteBuffer out, ConstantEvaluator values, ProblemCollector problems);

    default List<Expr<SourceSite>> expressions() {
        return List.of();
    }

    /** {@code .byte}, {@code .word}, {@code .text} and {@code .table}. */
    record Numbers(OperandSize size, List<Expr<SourceSite>> expressions) implements DataContent {
        @Override
        public int length(ConstantEvaluator values) {
            return expressions.size() * size.bytes();
        }

        @Override
        public void write(ByteBuffer out, ConstantEvaluator values, ProblemCollector problems) {
            for (Expr<SourceSite> expr : expressions) {
                try {
                    int value = values.fitting(expr, size);
                    out.put((byte) value);
                    if (size == OperandSize.WORD) {
                        out.put((byte) (value >> 8));
                    }
                } catch (Problem problem) {
                    problems.error(problem);
                }
            }
        }
    }

    record Fill(Expr<SourceSite> count, Expr<SourceSite> filler) implements DataContent {
        @Override
        public int length(ConstantEvaluator values) {
            return values.inRange(count, 0, MemoryMap.SIZE, "a count of bytes");
        }

        @Override
        public void write(ByteBuffer out, ConstantEvaluator values, ProblemCollector problems) {
            byte value = (byte) values.fitting(filler, OperandSize.BYTE);
            while (out.hasRemaining()) {
                out.put(value);
            }
        }

        @Override
        public List<Expr<SourceSite>> expressions() {
            return List.of(count, filler);
        }
    }

    /** Bytes that are already known: those between the buffer's position and its limit. */
    record RawBytes(ByteBuffer bytes) implements DataContent {
        @Override
        public int length(ConstantEvaluator values) {
            return bytes.remaining();
        }

        @Override
        public void write(ByteBuffer out, ConstantEvaluator values, ProblemCollector problems) {
            out.put(bytes.duplicate());
        }
    }
}
