package jobcon.spec.debuginfo;

import java.util.List;
import jobcon.spec.isa.Size;

/** The declared type of a variable or field. */
public sealed interface Type {
    int bytes();

    /** A byte or a word. */
    record Scalar(Size size) implements Type {
        @Override
        public int bytes() {
            return size.bytes();
        }
    }

    record Array(Type element, int length) implements Type {
        @Override
        public int bytes() {
            return element.bytes() * length;
        }
    }

    record Struct(String name, int bytes, List<Variable> fields) implements Type {
        public Struct {
            fields = List.copyOf(fields);
        }
    }
}
