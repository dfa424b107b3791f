package jobcon.assembler.syntax;

import org.jspecify.annotations.Nullable;

/** An error in the syntax of a line, or in the block structure around it. */
public record SyntaxError(
        String code,
        ColumnRange at,
        String message,
        @Nullable String help) {
    static SyntaxError syntax(ColumnRange at, String message, @Nullable String help) {
        return new SyntaxError("syntax", at, message, help);
    }

    Thrown toException() {
        return new Thrown(this);
    }

    /** Thrown to abort the parse of a line or an expression. */
    public static final class Thrown extends RuntimeException {
        private final transient SyntaxError error;

        private Thrown(SyntaxError mistake) {
            super(mistake.message(), null, false, false);
            this.error = mistake;
        }

        public SyntaxError error() {
            return error;
        }
    }
}
