package jobcon.assembler.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import jobcon.assembler.eval.ExpressionEvaluator;
import jobcon.assembler.eval.FixedPointCheck;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.model.AddressTable;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.ProblemCollector;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.cart.JobKind;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.machine.MachineRevision;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/** The layout pass. Each step continues after an error, so that one build reports them all. */
public final class LayoutPass {
    /**
     * What layout found. A failed build has a result too, from which its symbol index is made.
     *
     * @param program empty if the build has had an error
     * @param values evaluates with whatever addresses were assigned
     * @param mentions every use of a name, those that expansion found included
     */
    public record Result(Optional<LaidOutProgram> program, ExpressionEvaluator values, Mentions mentions) {}

    private final ExpandedProgram expanded;
    private final LayoutScope scope;
    private final ExpressionEvaluator values;
    private final ExpressionEvaluator withoutAddresses;
    private final ProblemCollector problems;
    private final Lints lints;
    private final LayoutCache cache;
    private final AddressTable.Builder addresses = new AddressTable.Builder();
    private final Mentions mentions = new Mentions();

    private LayoutPass(ExpandedProgram expanded, LayoutScope scope, ProblemCollector problems) {
        this.scope = scope;
        scope.game().ifPresent(game -> addresses.copyPlaces(game.addresses()));
        this.expanded = expanded;
        this.problems = problems;
        cache = LayoutCache.of(expanded);
        values = ExpressionEvaluator.afterExpanding(expanded.names(), addresses.table(), cache.stable());
        withoutAddresses = ExpressionEvaluator.afterExpanding(expanded.names(), AddressTable.EMPTY, cache.stable());
        cache.mentionsOf(expanded).forEach(mentions::add);
        lints = new Lints(values, problems);
    }

    public static Result run(ExpandedProgram expanded, LayoutScope scope, ProblemCollector problems) {
        LayoutPass layout = new LayoutPass(expanded, scope, problems);
        Optional<LaidOutProgram> program = problems.callPass(layout::layOut);
        return new Result(program, layout.values, layout.mentions);
    }

    /** Whether a scope has room in the memories and among the kind ids. Reports nothing. */
    public static boolean fits(ExpandedProgram expanded, LayoutScope scope) {
        ProblemCollector trial = new ProblemCollector();
        trial.runPass(new LayoutPass(expanded, scope, trial)::allocate);
        return trial.inSourceOrder().stream().noneMatch(found -> found.code().equals("full"));
    }

    /** The kind ids and addresses that one layout gave out. */
    private record Allocation(
            ReachabilityAnalysis reach,
            List<Section> dropped,
            List<Symbol.BlockSymbol> jobs,
            List<VariableInfo> variables,
            BranchRelaxation placement,
            boolean fits) {}

    private Allocation allocate() {
        Optional<LaidOutProgram> game = scope.game();
        ReachabilityAnalysis reach = new ReachabilityAnalysis(expanded, scope, cache, values.resolver(), mentions);
        List<Section> kept = new ArrayList<>();
        List<Section> dropped = new ArrayList<>();
        for (Section section : expanded.sections()) {
            if (!reach.keeps(section)) {
                dropped.add(section);
            } else if (!scope.isFixed(section)) {
                kept.add(section);
            }
        }

        List<Symbol.BlockSymbol> jobs = KindIdAllocator.number(
                jobsOf(kept), game.map(LaidOutProgram::kinds).orElse(Map.of()), values, addresses, problems);
        jobsOf(dropped).forEach(job -> addresses.setKindId(job, 0));
        checkStructs(kept, dropped);
        List<VariableInfo> variables = VariableAllocator.place(
                expanded,
                game.map(LaidOutProgram::variables).orElse(List.of()),
                reach,
                values.types(),
                addresses,
                problems);

        cache.useAllocation(expanded.names().defined(), addresses.table());
        BranchRelaxation placement = new BranchRelaxation(kept, true, cache, values, addresses);
        game.ifPresent(placement::startAfter);
        placement.relax();
        boolean fits = RomCapacityCheck.check(placement.statements, addresses.table(), problems);
        return new Allocation(reach, dropped, jobs, variables, placement, fits);
    }

    private Optional<LaidOutProgram> layOut() {
        Allocation allocation = allocate();
        boolean fits = allocation.fits();
        BranchRelaxation unused = new BranchRelaxation(
                allocation.dropped().stream()
                        .filter(allocation.reach()::needsAddresses)
                        .toList(),
                false,
                cache,
                values,
                addresses);
        unused.relax();

        Map<Section, List<PlacedItem>> rom = new LinkedHashMap<>();
        Map<Section, List<PlacedItem>> dataRom = new LinkedHashMap<>();
        Map<Section, SectionMemo> memos = new HashMap<>();
        if (scope.game().isPresent()) {
            LaidOutProgram game = scope.game().get();
            rom.putAll(game.rom());
            dataRom.putAll(game.dataRom());
            game.memos().keySet().forEach(section -> memos.put(section, cache.memoOf(section, values.resolver())));
        }
        for (Section section : allocation.placement().statements.keySet()) {
            (section.inDataRom() ? dataRom : rom).put(section, finish(section, fits));
            memos.put(section, cache.memoOf(section, values.resolver()));
        }
        for (Section section : unused.statements.keySet()) {
            if (!section.library) {
                finish(section, fits && addresses.table().lengthOf(section) <= MemoryMap.ROM_SIZE);
            }
        }

        Map<Symbol.BlockSymbol, JobKind> kinds = new LinkedHashMap<>();
        allocation
                .jobs()
                .forEach(job -> problems.attempt(
                        () -> kinds.put(job, KindIdAllocator.describe(job, values, addresses.table()))));
        checkConstants();
        HintCompiler hints = new HintCompiler(values, allocation.reach(), scope.equals(LayoutScope.GAME), problems);
        for (ProgramBuilder.Message message : expanded.messages()) {
            switch (message.directive()) {
                case PROGRESS, POSITION -> hints.add(message);
                default -> problems.attempt(() -> MessageDirectiveEvaluator.evaluate(message, values, problems));
            }
        }

        MachineRevision revision = requiredRevision(allocation.reach());
        if (problems.hasErrors()) {
            return Optional.empty();
        }
        lints.checkUnused(expanded, mentions);
        SoundDriverCheck.run(expanded, allocation.reach(), mentions, problems);
        checkFixedPoint();
        return Optional.of(new LaidOutProgram(
                expanded, values, rom, dataRom, kinds, allocation.variables(), revision, hints.compiled(), memos));
    }

    private void checkFixedPoint() {
        FixedPointCheck check = new FixedPointCheck(values, problems);
        for (LayoutCache.Definitions run : cache.definitionsOf(expanded)) {
            run.passesFixedPointCheck = run.passesFixedPointCheck || check.checkConstants(run.constants);
        }
        for (Section section : expanded.sections()) {
            if (!section.library) {
                SectionMemo memo = cache.memoOf(section, values.resolver());
                memo.passesFixedPointCheck = memo.passesFixedPointCheck || check.check(section);
            }
        }
        for (LayoutCache.Messages run : cache.messagesOf(expanded, values.resolver())) {
            run.passesFixedPointCheck = run.passesFixedPointCheck || check.checkArguments(run.arguments);
        }
    }

    private static List<Symbol.BlockSymbol> jobsOf(List<Section> sections) {
        List<Symbol.BlockSymbol> jobs = new ArrayList<>();
        for (Section section : sections) {
            if (section.block != null && section.block.isJob()) {
                jobs.add(section.block);
            }
        }
        return jobs;
    }

    /** Lays out the structs before any label has an address, so that none can depend on one. */
    private void checkStructs(List<Section> kept, List<Section> dropped) {
        List<Symbol.Struct> structs = new ArrayList<>();
        for (Section section : kept) {
            if (section.block != null && !section.block.workArea.parts.isEmpty()) {
                structs.add(section.block.workArea);
            }
        }
        for (Section section : dropped) {
            if (section.block != null && !section.library) {
                structs.add(section.block.workArea);
            }
        }
        for (Symbol symbol : expanded.names().defined()) {
            if (symbol instanceof Symbol.Struct struct && !symbol.site().inLibrary()) {
                structs.add(struct);
            } else if (symbol instanceof Symbol.Field field && !symbol.site().inLibrary()) {
                problems.attempt(() -> values.types().of(field));
            }
        }
        structs.forEach(struct -> problems.attempt(() -> values.types().layout(struct)));
    }

    private void checkConstants() {
        SymbolResolver resolver = values.resolver();
        for (LayoutCache.Definitions run : cache.definitionsOf(expanded)) {
            for (Symbol.Constant constant : run.constants) {
                if (!cache.stable().hasValue(constant)
                        && resolver.text(constant.value) == null
                        && !(resolver.findTarget(constant.value) instanceof Symbol.Struct)) {
                    problems.attempt(() -> values.valueOf(constant, constant.site()));
                }
            }
        }
    }

    /**
     * The earliest revision of the machine that the program runs on: from its {@code .machine} lines, its pictures' sizes, and the
     * built-in names in its own files. The library's use of a name does not count, as its procs serve every revision.
     */
    private MachineRevision requiredRevision(ReachabilityAnalysis reach) {
        Set<MachineRevision> needed = EnumSet.of(MachineRevision.ONE);
        if (!expanded.graphics().pictures().isEmpty()) {
            needed.add(MachineRevision.TWO);
        }
        for (ProgramBuilder.Requirement line : expanded.requirements()) {
            if (line.block() == null || reach.keeps(line.block())) {
                problems.attempt(() -> needed.add(MachineRevision.numbered(values.inRange(
                        line.revision(), 1, MachineRevision.LATEST.number(), "a revision of the machine"))));
            }
        }
        needed.add(mentions.revision());
        return Collections.max(needed);
    }

    /** Reports a section's errors, and encodes its statements if the program fits in memory. */
    private List<PlacedItem> finish(Section section, boolean fits) {
        SectionMemo memo = cache.memoOf(section, values.resolver());
        List<RelaxationItem> statements = memo.statements;
        List<PlacedItem> placed = new ArrayList<>(statements.size());
        for (RelaxationItem statement : statements) {
            if (statement.failure != null && (fits || !statement.movable)) {
                if (statement.item.expressions().stream().noneMatch(expanded.names()::isMisnamed)) {
                    problems.error(statement.failure);
                }
                statement.item.expressions().forEach(this::checkNames);
            } else if (fits) {
                try {
                    placed.add(statement.place(values, problems, compileDebug(statement)));
                } catch (Problem problem) {
                    problems.error(problem);
                }
            }
        }
        if (!section.library && !memo.passesLints) {
            memo.passesLints = lints.checkCode(statements);
        }
        return placed;
    }

    /** Evaluation stops at its first error. This finds the unknown names that it would have met after that. */
    private void checkNames(Expr<SourceSite> expr) {
        if (SymbolResolver.isPath(expr)) {
            if (values.resolver().jobInfo(expr) == null) {
                problems.attempt(() -> values.resolver().resolve(expr));
            }
        } else if (expr instanceof Expr.Memory
                || expr instanceof Expr.Unary
                || (expr instanceof Expr.Binary<SourceSite> binary
                        && !Set.of("&&", "||").contains(binary.operator()))) {
            expr.parts().forEach(this::checkNames);
        }
    }

    private @Nullable CompiledDebugStatement compileDebug(RelaxationItem statement) {
        SectionItem.DebugOperands debug = statement.item instanceof SectionItem.Code code ? code.debug() : null;
        return debug == null
                ? null
                : new DebugStatementCompiler(debug, values, withoutAddresses).compile(statement.address);
    }
}
