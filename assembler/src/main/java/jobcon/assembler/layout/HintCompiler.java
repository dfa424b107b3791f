package jobcon.assembler.layout;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import jobcon.assembler.eval.ExpressionEvaluator;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.ProblemCollector;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.SymbolTable;
import jobcon.assembler.source.Fix;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.debuginfo.DebugExpression;
import jobcon.spec.debuginfo.PlaytestHint;
import jobcon.spec.isa.Operand;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.Plural;
import org.jspecify.annotations.Nullable;

/** Compiles {@code .progress} and {@code .position}. A hint is read between frames, and keeps nothing in the program. */
final class HintCompiler {
    private static final int MAX_HINTS = 64;

    private final ExpressionEvaluator values;
    private final ReachabilityAnalysis reach;
    private final ProblemCollector problems;

    /** False for a layout of tests, which may leave out any part of the game. */
    private final boolean isGame;

    /** A set, because a macro may give the same hint at each of its calls. */
    private final Set<PlaytestHint> hints = new LinkedHashSet<>();

    HintCompiler(ExpressionEvaluator values, ReachabilityAnalysis reach, boolean isGame, ProblemCollector problems) {
        this.isGame = isGame;
        this.values = values;
        this.reach = reach;
        this.problems = problems;
    }

    List<PlaytestHint> compiled() {
        return List.copyOf(hints);
    }

    void add(ProgramBuilder.Message line) {
        PlaytestHint.Role role =
                line.directive() == Directive.PROGRESS ? PlaytestHint.Role.PROGRESS : PlaytestHint.Role.POSITION;
        Symbol.BlockSymbol block = line.site().origin().scope().block();
        line.arguments().forEach(operand -> problems.attempt(() -> add(role, operand, block)));
    }

    private void add(PlaytestHint.Role role, Expr<SourceSite> operand, Symbol.@Nullable BlockSymbol block) {
        DebugExpressionCompiler compiler = DebugExpressionCompiler.forHint(values, role.directive());
        checkTerms(role, operand, block);
        DebugExpression value = compiler.compile(operand, false).tree();
        if (!compiler.flags.isEmpty()) {
            throw betweenFrames(role, operand.at(), "a flag");
        }
        if (!compiler.isRunTime(operand)) {
            throw neverChanges(role, operand);
        }
        Symbol.BlockSymbol job = jobOf(compiler, operand, block);
        boolean isDropped =
                (block != null && !reach.keeps(block.section)) || (job != null && !reach.keeps(job.section));
        if (isDropped || !readsOnlyKeptVariables(operand)) {
            return;
        }
        OptionalInt kind = job == null
                ? OptionalInt.empty()
                : OptionalInt.of(values.addresses().kindIdOf(job));
        if (hints.add(new PlaytestHint(role, kind, value, operand.at().text())) && hints.size() == MAX_HINTS + 1) {
            throw new Problem("limit", operand.at(), "a program's hints can have at most " + MAX_HINTS + " values");
        }
    }

    /** Explains the mistakes for which an instruction's errors would give the wrong advice. */
    private void checkTerms(PlaytestHint.Role role, Expr<SourceSite> expr, Symbol.@Nullable BlockSymbol block) {
        if (expr instanceof Expr.Reg) {
            throw betweenFrames(role, expr.at(), "the register " + expr.at().text());
        }
        if (SymbolResolver.rootOf(expr).equals("me") && (block == null || !block.isJob())) {
            throw outsideSpriteJob(expr.at());
        }
        if (expr instanceof Expr.Member<SourceSite> member
                && values.resolver().find(member) == null
                && values.resolver().find(member.owner()) instanceof Symbol.BlockSymbol job
                && job.kind == Symbol.BlockSymbol.Kind.SPRITE_JOB
                && Set.of("x", "y").contains(member.name().text())) {
            String field = member.name().text();
            throw new Problem("unknown-name", member.name().at(), job.name() + " has no field " + field)
                    .help("for its sprite, write [spr." + field + "] in a hint inside .job " + job.name());
        }
        if (!SymbolResolver.isPath(expr)) {
            expr.parts().forEach(part -> checkTerms(role, part, block));
        }
    }

    private static Problem outsideSpriteJob(SourceSite site) {
        return new Problem("operand", site, "this hint is not in a sprite job, so it has no " + site.text())
                .help("move the line into the .job that it describes");
    }

    private void checkJobOperand(OperandUse read, Symbol.BlockSymbol job) {
        if (!(read.operand() instanceof Operand.Memory memory)) {
            return;
        }
        int sprites = KindIdAllocator.describe(job, values, values.addresses()).sprites();
        if (sprites == 0) {
            throw outsideSpriteJob(read.written().at());
        }
        if (memory.base() == Operand.Base.SPR && memory.offset() >= sprites * MemoryMap.SPRITE_SIZE) {
            throw new Problem(
                    "operand", read.written().at(), job.name() + " has only " + Plural.count(sprites, "sprite"));
        }
    }

    private static Problem betweenFrames(PlaytestHint.Role role, SourceSite site, String what) {
        return new Problem("operand", site, role.directive() + " is read between frames, so it cannot use " + what)
                .help("read a variable, as in [score]; inside a sprite job, also [me.field] or [spr.x]");
    }

    private Problem neverChanges(PlaytestHint.Role role, Expr<SourceSite> operand) {
        Expr<SourceSite> storage = storageIn(operand);
        if (storage == null) {
            return new Problem("operand", operand.at(), operand.at().text() + " never changes, so it is no hint")
                    .help("read a variable, as in " + role.directive() + " [score]");
        }
        String name = storage.at().text();
        return new Problem("operand", storage.at(), name + " is an address, which never changes")
                .help("write [" + name + "] for the value there")
                .fixes(List.of(Fix.replace(storage.at().location(), "[" + name + "]")));
    }

    /** The first variable or field that an expression names. */
    private @Nullable Expr<SourceSite> storageIn(Expr<SourceSite> expr) {
        if (SymbolResolver.isPath(expr)) {
            return values.resolver().find(expr) instanceof Symbol.Typed || SymbolResolver.isSpritePath(expr)
                    ? expr
                    : null;
        }
        for (Expr<SourceSite> part : expr.parts()) {
            Expr<SourceSite> storage = storageIn(part);
            if (storage != null) {
                return storage;
            }
        }
        return null;
    }

    /** The kind of job whose fields or sprite an operand reads, if any. */
    private Symbol.@Nullable BlockSymbol jobOf(
            DebugExpressionCompiler compiler, Expr<SourceSite> operand, Symbol.@Nullable BlockSymbol block) {
        Set<Symbol.BlockSymbol> jobs = new LinkedHashSet<>(compiler.namedJobs);
        for (OperandUse read : compiler.reads) {
            if (read.usesJob()) {
                if (block == null || !block.isJob()) {
                    throw outsideSpriteJob(read.written().at());
                }
                checkJobOperand(read, block);
                jobs.add(block);
            }
        }
        List<Symbol.BlockSymbol> found = new ArrayList<>(jobs);
        if (found.size() > 1) {
            String both = found.get(0).name() + " and " + found.get(1).name();
            throw new Problem("operand", operand.at(), "one value of a hint cannot read two kinds of job: " + both)
                    .help("give each kind a value of its own");
        }
        return found.isEmpty() ? null : found.get(0);
    }

    /** A library variable that no code uses has no address. */
    private boolean readsOnlyKeptVariables(Expr<SourceSite> operand) {
        for (ProgramBuilder.Mention use : References.of(List.of(operand), values.resolver()).mentions) {
            if (use.symbol() instanceof Symbol.Var variable
                    && variable.site().inLibrary()
                    && !SymbolTable.isReserved(variable.name())
                    && !reach.keeps(variable)) {
                if (isGame) {
                    problems.warning(new Problem(
                            "unused", use.site(), "no code uses " + variable.name() + ", so this hint is left out"));
                }
                return false;
            }
        }
        return true;
    }
}
