package jobcon.assembler.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.ColumnRange;
import org.jspecify.annotations.Nullable;

/**
 * A source line in the context of one expansion. A line in a macro has a different origin for each call.
 *
 * <p>An origin follows its line through the edits of an incremental build: {@link #file} and {@link #line} are always
 * those of the file's latest version.
 */
public final class LineOrigin {
    private final String code;
    private final LocalScope scope;
    private final @Nullable Cause cause;
    private SourceFile file;
    private int line;

    /**
     * @param code the line's {@linkplain jobcon.assembler.syntax.ParsedLine#code() statement as text}
     * @param scope where its names are looked up
     * @param cause the macro call, repeat or include that led to it
     */
    public LineOrigin(SourceFile file, int line, String code, LocalScope scope, @Nullable Cause cause) {
        this.file = file;
        this.line = line;
        this.code = code;
        this.scope = scope;
        this.cause = cause;
    }

    public SourceFile file() {
        followEdits();
        return file;
    }

    public int line() {
        followEdits();
        return line;
    }

    public String code() {
        return code;
    }

    public LocalScope scope() {
        return scope;
    }

    public @Nullable Cause cause() {
        return cause;
    }

    private void followEdits() {
        for (SourceFile.Successor next = file.successor(); next != null; next = file.successor()) {
            file = next.file();
            line = next.lines()[line];
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LineOrigin origin
                && scope.equals(origin.scope)
                && line() == origin.line()
                && file().equals(origin.file())
                && code.equals(origin.code)
                && Objects.equals(cause, origin.cause);
    }

    /** Leaves out what an edit can change. */
    @Override
    public int hashCode() {
        return 31 * scope.hashCode() + code.hashCode();
    }

    /**
     * Why lines are being expanded.
     *
     * @param detail the macro's name, or the iteration number of a repeat
     */
    public record Cause(Kind kind, String detail, SourceSite site) {
        public enum Kind {
            MACRO,
            REPEAT,
            INCLUDE
        }

        public boolean isMacroCall() {
            return kind == Kind.MACRO;
        }

        String describe() {
            return switch (kind) {
                case MACRO -> "in macro " + detail + ", called here";
                case REPEAT -> "in round " + detail + " of this .repeat";
                case INCLUDE -> "included here";
            };
        }
    }

    public SourceSite at(ColumnRange columns) {
        return new SourceSite(this, columns.start(), columns.length());
    }

    /** The expansion stack of this line, innermost first. */
    public List<Cause> causes() {
        List<Cause> causes = new ArrayList<>();
        for (Cause next = cause; next != null; next = next.site().origin().cause()) {
            causes.add(next);
        }
        return causes;
    }

    /** The macro calls among the {@link #causes}, innermost first. */
    public List<Cause> macroCalls() {
        return causes().stream().filter(Cause::isMacroCall).toList();
    }

    /** This line, then the line of each macro call that led to it, innermost first. */
    public List<LineOrigin> withCallers() {
        return Stream.concat(
                        Stream.of(this),
                        macroCalls().stream().map(call -> call.site().origin()))
                .toList();
    }
}
