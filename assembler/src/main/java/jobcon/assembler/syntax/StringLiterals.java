package jobcon.assembler.syntax;

import jobcon.spec.support.Hex;

/** Writes text as a string literal of the assembly language. */
public final class StringLiterals {
    private StringLiterals() {}

    /** A literal, with its quotes, that parses back to the text. */
    public static String quoted(String text) {
        StringBuilder literal = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                literal.append('\\').append(c);
            } else if ((c >= ' ' && c <= '~') || Character.isLetterOrDigit(c)) {
                literal.append(c);
            } else {
                literal.append("\\u").append(Hex.digits(c, 4));
            }
        }
        return literal.append('"').toString();
    }
}
