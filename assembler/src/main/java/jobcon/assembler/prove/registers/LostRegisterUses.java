package jobcon.assembler.prove.registers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.prove.callgraph.CallChains;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.ProofDiagnostics;
import jobcon.assembler.prove.cfg.RegisterCells;
import org.jspecify.annotations.Nullable;

final class LostRegisterUses {
    /** The pseudo-cell for any byte of the stack. */
    static final int STACK = 1 << RegisterCells.COUNT;

    /** @param loser the node that lost the value; null for the start of a job */
    record Use(
            Routine routine,
            RoutineNode node,
            @Nullable Routine callee,
            @Nullable RoutineNode loser) {}

    /** For each use, the cells that were lost. */
    private final Map<Use, Integer> uses = new LinkedHashMap<>();

    void add(Routine routine, RoutineNode node, @Nullable Routine callee, int source, @Nullable RoutineNode loser) {
        routine.faulty = true;
        uses.merge(
                new Use(routine, node, callee, loser),
                1 << Math.min(source, RegisterCells.COUNT),
                (one, other) -> one | other);
    }

    /** Reports at most one error per instruction, and each loss only once. */
    void report(ProofDiagnostics findings, CallGraph graph) {
        Map<CfgInstruction, Integer> told = new HashMap<>();
        Set<CfgInstruction> blamed = new HashSet<>();
        List<Use> inOrder = new ArrayList<>(uses.keySet());
        inOrder.sort(Comparator.comparingInt(use -> use.node().step.id));
        for (Use use : inOrder) {
            CfgInstruction loser = use.loser() == null ? use.routine().entry : use.loser().step;
            int cells = uses.getOrDefault(use, 0) & ~told.getOrDefault(loser, 0);
            List<RoutineNode> within = usesWithin(use.callee(), cells);
            boolean waived = Stream.concat(Stream.of(use.node().step.block, loser.block), CallChains.blocks(within))
                    .anyMatch(block -> block.allowed.contains(ProofKind.LOST_REGISTER));
            if (cells != 0 && !waived) {
                told.merge(loser, cells, (one, other) -> one | other);
                if (blamed.add(use.node().step)) {
                    new LostRegisterDiagnostic(use, cells).report(findings, graph, within);
                }
            }
        }
    }

    /** The calls inside a callee that lead to its use of one of the cells, and then that use. */
    private static List<RoutineNode> usesWithin(@Nullable Routine callee, int cells) {
        Set<RoutineNode> route = new LinkedHashSet<>();
        List<Routine> next = callee == null ? List.of() : List.of(callee);
        int wanted = cells == STACK ? ~RegisterCells.ALL : cells & RegisterCells.ALL;
        while (true) {
            Optional<RoutineNode> user = next.stream()
                    .flatMap(routine -> Arrays.stream(routine.effects))
                    .filter(effect -> (effect.needs & wanted) != 0)
                    .flatMap(effect ->
                            Stream.ofNullable(effect.users[Integer.numberOfTrailingZeros(effect.needs & wanted)]))
                    .findFirst();
            if (user.isEmpty() || !route.add(user.get())) {
                return List.copyOf(route);
            }
            next = (user.get().step.reads & wanted) != 0 ? List.of() : user.get().callees;
        }
    }
}
