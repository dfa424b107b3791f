package jobcon.assembler.syntax;

/** A lower bound on the number of tokens in a line, many times faster to compute than a parse. */
public final class TokenCountEstimate {
    private TokenCountEstimate() {}

    /** Counts words, brackets and the commonest operators, up to the first comment or quote. */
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
