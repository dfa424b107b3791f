package jobcon.assembler.layout;

import java.util.EnumSet;
import java.util.List;
import jobcon.assembler.eval.ExpressionEvaluator;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.model.ProblemCollector;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.Symbol;
import jobcon.spec.machine.MachineRevision;

/**
 * Finds the earliest revision of the machine that a program runs on: from its {@code .machine} lines, and from the
 * built-in names in its own files. The library's use of a name does not count, because its procs serve every revision.
 */
final class RequiredRevision {
    private RequiredRevision() {}

    static MachineRevision of(
            ExpandedProgram expanded,
            List<ProgramBuilder.Mention> mentions,
            ReachabilityAnalysis reach,
            ExpressionEvaluator values,
            ProblemCollector problems) {
        EnumSet<MachineRevision> needed = EnumSet.of(MachineRevision.ONE);
        for (ProgramBuilder.Requirement line : expanded.requirements()) {
            if (line.block() == null || reach.keeps(line.block())) {
                problems.attempt(() -> needed.add(MachineRevision.numbered(values.inRange(
                        line.revision(), 1, MachineRevision.LATEST.number(), "a revision of the machine"))));
            }
        }
        for (ProgramBuilder.Mention mention : mentions) {
            if (mention.symbol() instanceof Symbol.Builtin builtin
                    && !mention.site().inLibrary()) {
                needed.add(builtin.definition.since());
            }
        }
        return needed.stream().max(MachineRevision::compareTo).orElseThrow();
    }
}
