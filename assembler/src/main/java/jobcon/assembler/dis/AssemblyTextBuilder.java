package jobcon.assembler.dis;

/** Builds assembly source text, aligned in the columns that the samples use. */
final class AssemblyTextBuilder {
    private static final int COLUMN = 8;
    private static final int COMMENT_COLUMN = 40;

    private final StringBuilder out = new StringBuilder();
    private String label = "";

    /** A mnemonic or directive, with its operands in the next column. */
    static String columns(String word, String operands) {
        return operands.isEmpty() ? word : pad(word, COLUMN) + operands;
    }

    /** Puts a label before the next statement. */
    void label(String name) {
        label = name + ":";
    }

    void statement(String statement) {
        statement(statement, "");
    }

    void statement(String statement, String comment) {
        if (label.length() >= COLUMN) {
            flushLabel();
        }
        String start = pad(label, COLUMN);
        label = "";
        line(start + statement, comment);
    }

    /** Adds an indented directive. */
    void directive(String word, String operands) {
        statement(columns(word, operands));
    }

    /** Adds a directive in the first column. */
    void declaration(String word, String operands) {
        line(columns(word, operands));
    }

    void line(String line) {
        line(line, "");
    }

    void line(String line, String comment) {
        flushLabel();
        out.append(comment.isEmpty() ? line : pad(line, COMMENT_COLUMN) + "; " + comment)
                .append('\n');
    }

    /** Adds an empty line, unless the text already ends with one. */
    void gap() {
        if (out.length() > 1 && out.charAt(out.length() - 2) != '\n') {
            line("");
        }
    }

    @Override
    public String toString() {
        return out.toString().stripTrailing() + "\n";
    }

    private void flushLabel() {
        if (!label.isEmpty()) {
            out.append(label).append('\n');
            label = "";
        }
    }

    private static String pad(String text, int width) {
        return text + " ".repeat(Math.max(1, width - text.length()));
    }
}
