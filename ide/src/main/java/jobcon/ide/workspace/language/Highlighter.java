package jobcon.ide.workspace.language;

import java.util.List;

/** Says what each piece of a line is. */
public final class Highlighter {
    private Highlighter() {}

    /** The tokens of a line, which together cover all of it. */
    public static List<Token> tokens(String line, boolean inEnum) {
        return line.isEmpty() ? List.of() : List.of(new Token(0, line, Token.Kind.NAME));
    }

    /** Whether the line after this one is inside an {@code .enum} block: all that one line passes to the next. */
    public static boolean inEnumAfter(String line, boolean inEnum) {
        return false;
    }
}
