package jobcon.assembler.syntax;

/** Counts a line's tokens without parsing it, which is many times quicker. It never counts more than there are. */
public final class RoughCount {
    private RoughCount() {}

    /** Words, brackets and the commonest operators, as far as the first comment or quote. */
    public static int tokensIn(String line) {
        int tokens = 0;
        boolean inWord = false;
        for (int i = 0; i < line.length() && ";\"'".indexOf(line.charAt(i)) < 0; i++) {
            char c = line.charAt(i);
            if ("+-*()[]".indexOf(c) >= 0) {
                tokens++;
                inWord = false;
            } else if (c == ' ' || c == '\t' || c == ',') {
                inWord = false;
            } else if (!inWord && c < 0x80 && Character.isLetterOrDigit(c)) {
                tokens++;
                inWord = true;
            }
        }
        return tokens;
    }
}
