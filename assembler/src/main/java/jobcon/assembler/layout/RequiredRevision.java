package jobcon.assembler.layout;

import java.util.EnumSet;
import java.util.List;
import jobcon.assembler.eval.Evaluator;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.model.Problems;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.Unit;
import jobcon.spec.machine.Revision;

/**
 * Finds the earliest revision of the machine that a program runs on: from its {@code .machine} lines, and from the
 * built-in names in its own files. The library's use of a name does not count, because its procs serve every revision.
 */
final class RequiredRevision {
    private RequiredRevision() {}

    static Revision of(
            ExpandedProgram expanded, List<Unit.Mention> mentions, Reach reach, Evaluator values, Problems problems) {
        EnumSet<Revision> needed = EnumSet.of(Revision.ONE);
        for (Unit.Requirement line : expanded.requirements()) {
            if (line.block() == null || reach.keeps(line.block())) {
                problems.attempt(() -> needed.add(Revision.numbered(
                        values.inRange(line.revision(), 1, Revision.LATEST.number(), "a revision of the machine"))));
            }
        }
        for (Unit.Mention mention : mentions) {
            if (mention.symbol() instanceof Symbol.Builtin builtin
                    && !mention.site().inLibrary()) {
                needed.add(builtin.definition.since());
            }
        }
        return needed.stream().max(Revision::compareTo).orElseThrow();
    }
}
