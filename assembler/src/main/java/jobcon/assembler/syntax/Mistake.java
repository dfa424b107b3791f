package jobcon.assembler.syntax;

import org.jspecify.annotations.Nullable;

/** An error in the syntax of a line, or in the block structure around it. */
public record Mistake(
        String code, Columns at, String message, @Nullable String help) {
    static Mistake syntax(Columns at, String message, @Nullable String help) {
        return new Mistake("syntax", at, message, help);
    }

    Found found() {
        return new Found(this);
    }

    /** Thrown to abort the parse of a line or an expression. */
    public static final class Found extends RuntimeException {
        private final transient Mistake mistake;

        private Found(Mistake mistake) {
            super(mistake.message(), null, false, false);
            this.mistake = mistake;
        }

        public Mistake mistake() {
            return mistake;
        }
    }
}
