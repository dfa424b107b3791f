package jobcon.assembler.model;

import java.nio.ByteBuffer;
import java.util.List;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Size;
import jobcon.spec.machine.MemoryMap;

/**
 * The contents of a data directive. Layout asks for the length first, and for the bytes once every address is known.
 */
public interface Content {
    int length(Values values);

    /** Puts exactly {@link #length} bytes in a little-endian buffer, unless it reports or throws a problem. */
    void write(ByteBuffer out, Values values, Problems problems);

    default List<Expr<Site>> expressions() {
        return List.of();
    }

    /** {@code .byte}, {@code .word}, {@code .text} and {@code .table}. */
    record Numbers(Size size, List<Expr<Site>> expressions) implements Content {
        @Override
        public int length(Values values) {
            return expressions.size() * size.bytes();
        }

        @Override
        public void write(ByteBuffer out, Values values, Problems problems) {
            for (Expr<Site> expr : expressions) {
                try {
                    int value = values.fitting(expr, size);
                    out.put((byte) value);
                    if (size == Size.WORD) {
                        out.put((byte) (value >> 8));
                    }
                } catch (Problem problem) {
                    problems.error(problem);
                }
            }
        }
    }

    record Fill(Expr<Site> count, Expr<Site> filler) implements Content {
        @Override
        public int length(Values values) {
            return values.inRange(count, 0, MemoryMap.SIZE, "a count of bytes");
        }

        @Override
        public void write(ByteBuffer out, Values values, Problems problems) {
            byte value = (byte) values.fitting(filler, Size.BYTE);
            while (out.hasRemaining()) {
                out.put(value);
            }
        }

        @Override
        public List<Expr<Site>> expressions() {
            return List.of(count, filler);
        }
    }

    /** Bytes that are already known: those between the buffer's position and its limit. */
    record Known(ByteBuffer bytes) implements Content {
        @Override
        public int length(Values values) {
            return bytes.remaining();
        }

        @Override
        public void write(ByteBuffer out, Values values, Problems problems) {
            out.put(bytes.duplicate());
        }
    }
}
