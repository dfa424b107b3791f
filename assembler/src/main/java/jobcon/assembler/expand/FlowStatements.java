package jobcon.assembler.expand;

import java.util.List;
import java.util.Locale;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SectionItem.Flow.Kind;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.source.Fix;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.StatementWord;
import jobcon.assembler.syntax.TokenizedLine;
import jobcon.spec.isa.OperandSize;
import org.jspecify.annotations.Nullable;

/**
 * Records the statements of structured flow in their section. They are paired and lowered only when expansion ends,
 * so a block may span macros and conditional assembly, and a condition may use a name that is defined further down.
 */
final class FlowStatements {
    private final ExpansionContext expansion;
    private boolean misplaced;

    FlowStatements(ExpansionContext expansion) {
        this.expansion = expansion;
    }

    /** Lets a misplaced block be reported again, by the next build. */
    void forgetErrors() {
        misplaced = false;
    }

    void statement(StatementCall call) {
        Kind kind = call.keyword().isEmpty() ? Kind.valueOf(call.word().name()) : Kind.EACH_GROUP;
        int most = switch (kind) {
            case IF, ELIF, WHILE, UNTIL, EACH, EACH_GROUP -> 1;
            case TIMES -> 2;
            default -> 0;
        };
        call.operands(kind == Kind.EACH ? 0 : most, most);
        if (call.suffix() != null && (most == 0 || kind == Kind.EACH || kind == Kind.EACH_GROUP)) {
            throw new Problem("size", call.site(), call.word().text() + " takes no suffix");
        }
        emit(call.site(), kind, call.suffix(), call.operands());
    }

    /**
     * Expands a line that opens, continues or closes a block.
     *
     * @param guard its trailing {@code if}, which is an error
     */
    void inBlockLine(SourceSite site, @Nullable SourceSite guard, Runnable statement) {
        String word = site.text().toLowerCase(Locale.ROOT);
        if (!expansion.output.acceptsCode()) {
            // One error is enough for a misplaced block.
            boolean follows = misplaced && !word.equals(StatementWord.IF.text());
            misplaced = true;
            String instead = Directive.named("." + word) == null ? "" : "; or did you mean ." + word + "?";
            throw follows
                    ? Problem.alreadyReported(site)
                    : new Problem("block", site, word + " is code, which cannot stand here")
                            .help("put it in .main, a .proc, a .job or an .interrupt" + instead)
                            .fixes(
                                    instead.isEmpty()
                                            ? List.of()
                                            : List.of(Fix.replace(
                                                    site.location().through(site.column() - 1 + word.length()),
                                                    "." + word)));
        }
        try {
            if (guard != null) {
                throw new Problem("syntax", guard, word + " cannot have a trailing if")
                        .help(word.equals(StatementWord.ELSE.text()) ? "did you mean elif?" : null)
                        .fixes(word.equals(StatementWord.ELSE.text()) ? elif(site, guard) : List.of());
            }
            statement.run();
        } catch (Problem problem) {
            malformed(site);
            throw problem;
        }
    }

    /** Notes a line with an error, which may have been meant to open or close a block. */
    void malformed(SourceSite site) {
        if (expansion.output.acceptsCode()) {
            emit(site, Kind.BROKEN, null, List.of());
        }
    }

    void yieldUntil(SourceSite site, @Nullable OperandSize suffix, List<Expr<SourceSite>> operands) {
        if (operands.size() > 1) {
            throw new Problem("operand", operands.get(1).at(), "yield until takes one condition")
                    .help("join conditions with && or ||");
        }
        emit(site, Kind.YIELD_UNTIL, suffix, operands);
    }

    /** Expands a statement with a trailing {@code if}. */
    void guarded(SourceSite site, @Nullable OperandSize suffix, Expr<SourceSite> condition, Runnable statement) {
        emit(site, Kind.GUARD, suffix, List.of(condition));
        expansion.problems.attempt(statement);
        emit(site, Kind.END_GUARD, null, List.of());
    }

    private void emit(SourceSite site, Kind kind, @Nullable OperandSize suffix, List<Expr<SourceSite>> operands) {
        // Optimisation may drop an operand, which still counts as a use of its names.
        expansion.program.skipped.addAll(operands);
        expansion.output.code(new SectionItem.Flow(site, kind, suffix, operands));
    }

    private static List<Fix> elif(SourceSite statement, SourceSite guard) {
        TokenizedLine line =
                TokenizedLine.of(guard.origin().file().line(guard.origin().line()));
        return line.trailingIf() == line.head() + 1
                ? List.of(Fix.replace(statement.location().through(line.end(line.trailingIf())), "elif"))
                : List.of();
    }
}
