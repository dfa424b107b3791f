package jobcon.assembler.prove.yields;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import jobcon.assembler.facts.RegisterSet;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.assembler.prove.yields.TurnFlowGraph.Point;
import jobcon.assembler.source.Fix;
import jobcon.assembler.source.Location;
import jobcon.assembler.syntax.StatementWord;
import jobcon.assembler.syntax.TokenizedLine;
import jobcon.spec.support.Graphs;

/** The fixes for a loop that never yields. */
final class YieldFixes {
    private YieldFixes() {}

    static List<Fix> waitToYield(SourceSite wait) {
        return wait.text().equalsIgnoreCase("wait") ? List.of(Fix.replace(wait.location(), "yield")) : List.of();
    }

    /** Puts a yield first in the body of a structured loop, or else at the loop's label, and preserves the live registers. */
    static List<Fix> addYield(NonYieldingLoop loop) {
        Symbol.BlockSymbol block = loop.points.get(loop.points.size() - 1).node.step.block;
        Point first = loop.points.stream()
                .filter(point -> point.node.step.block.equals(block))
                .min(Comparator.comparingInt(
                        point -> YieldProof.usersSite(point).origin().line()))
                .orElseThrow();
        RegisterSet live = RegisterCells.describe(liveCells(first.node));
        List<String> statements = new ArrayList<>(List.of("yield"));
        for (String register : live.operandNames()) {
            statements.add(0, "push " + register);
            statements.add("pop " + register);
        }
        Location at = YieldProof.usersSite(first).location();
        StatementWord word = TokenizedLine.of(at.file().line(at.line())).statementWord();
        boolean heading =
                word != null && word != StatementWord.IF && word.nesting().opensBlock();
        String[] lines = statements.toArray(String[]::new);
        return List.of(heading ? Fix.insertAfter(at, lines) : Fix.insertBefore(at, lines));
    }

    /** The cells that some path from a node reads before it writes them or yields. */
    private static int liveCells(RoutineNode start) {
        int live = 0;
        for (int index = 0; index < RegisterCells.COUNT; index++) {
            int cell = 1 << index;
            for (RoutineNode node : Graphs.reachable(
                    List.of(start),
                    from -> (from.step.writes & cell) != 0 || from.reaches(InstructionTrait.YIELDS)
                            ? List.<RoutineNode>of()
                            : from.successors())) {
                live |= node.inputs() & cell;
            }
        }
        return live;
    }
}
