package jobcon.ide.service.language;

import java.util.List;
import java.util.function.Supplier;

/**
 * The completions at a caret.
 *
 * @param start the offset of the part that is already typed, which a choice replaces up to the caret
 * @param choices those that match what is typed, best first
 */
public record Completions(int start, List<Choice> choices) {
    /**
     * @param detail a few words to show beside it
     * @param help computed on demand
     */
    public record Choice(String text, Kind kind, String detail, Supplier<HoverInfo> help) {}

    public enum Kind {
        INSTRUCTION,
        MACRO,
        DIRECTIVE,
        KEYWORD,
        REGISTER,
        CONSTANT,
        VARIABLE,
        FIELD,
        TYPE,
        LABEL,
        PROC,
        JOB,
        ASSET,
        FUNCTION,
        FILE
    }
}
