package jobcon.assembler.prove.registers;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import jobcon.assembler.model.LineOrigin;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.assembler.source.Fix;
import jobcon.assembler.source.Location;
import jobcon.spec.support.Graphs;

/** The fix for a lost register: {@code push} and {@code pop} around every yield between its last write and its use. */
final class PreserveFix {
    private PreserveFix() {}

    /** @param sets whether an instruction gives a cell a value */
    static Optional<Fix> of(LostRegisterUses.Use use, int cells, BiPredicate<RoutineNode, Integer> sets) {
        Map<RoutineNode, List<RoutineNode>> predecessors = EachLoopCheck.predecessorsIn(use.routine());
        Function<RoutineNode, List<RoutineNode>> before = node -> predecessors.getOrDefault(node, List.of());
        List<RoutineNode> between = IntStream.range(0, RegisterCells.COUNT)
                .map(index -> 1 << index)
                .filter(cell -> (cells & cell) != 0)
                .boxed()
                .flatMap(cell -> Graphs.reachable(
                                before.apply(use.node()),
                                node -> sets.test(node, cell) ? List.of() : before.apply(node))
                        .stream()
                        .filter(node -> !sets.test(node, cell)))
                .toList();
        // A job that never set the register has nothing to preserve.
        if (use.routine().block().isJob() && between.stream().anyMatch(node -> node.step.equals(use.routine().entry))) {
            return Optional.empty();
        }
        List<RoutineNode> losers = between.stream()
                .filter(PreserveFix::switchesJobs)
                .sorted(Comparator.comparingInt(node -> node.index))
                .toList();
        SourceSite used = use.node().step.site();
        List<SourceSite> statements = losers.stream()
                .map(node -> statementOf(node.step.site(), used))
                .distinct()
                .toList();
        // A statement that both loses and uses the value, such as yield until, cannot be wrapped.
        if (statements.isEmpty()
                || statements.stream()
                        .anyMatch(site -> used.origin().withCallers().contains(site.origin()))) {
            return Optional.empty();
        }
        List<String> registers = RegisterCells.describe(cells).operandNames();
        List<Location> lines = statements.stream()
                .map(site -> new Location(site.origin().file(), site.origin().line(), 1, 0))
                .distinct()
                .toList();
        String around = lines.size() == 1 ? "line " + lines.get(0).line() : "the " + lines.size() + " lines that yield";
        return Optional.of(Fix.preserve(registers, around, lines));
    }

    static boolean switchesJobs(RoutineNode node) {
        return node.reaches(InstructionTrait.YIELDS) || node.reaches(InstructionTrait.DISPATCHES);
    }

    /** An instruction, or the outermost macro call that contains it but not {@code other}. */
    static SourceSite statementOf(SourceSite instruction, SourceSite other) {
        List<LineOrigin.Cause> shared = other.origin().causes();
        return instruction.origin().macroCalls().stream()
                .filter(cause -> !shared.contains(cause))
                .map(LineOrigin.Cause::site)
                .reduce(instruction, (inner, outer) -> outer);
    }
}
