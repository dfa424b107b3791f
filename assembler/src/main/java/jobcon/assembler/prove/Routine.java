package jobcon.assembler.prove;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import jobcon.assembler.model.Symbol;
import jobcon.spec.isa.Operation;

/** The code reachable from one entry point, excluding its callees, and the proofs' summaries of that code. */
final class Routine {
    final Step entry;

    /** Whether this is a job, a handler or main, which the machine starts and nothing calls. */
    final boolean root;

    /** In address order. */
    List<Node> nodes = List.of();

    /** The nodes that have callees. */
    List<Node> calls = List.of();

    List<Routine> callees = List.of();
    boolean returns;

    /** The traits of the routine and of all its callees. */
    final Set<Trait> traits = EnumSet.noneOf(Trait.class);

    /** The maximum bytes pushed on a job's stack. */
    int jobBytes;

    /** The maximum bytes pushed when system procs share the caller's stack. */
    int allBytes;

    /** The maximum bytes that the routine's system procs push on the dispatcher's stack. */
    int systemBytes;

    /** The maximum stack depth at a {@code dispatch}. */
    int dispatchBytes;

    /** The register summaries for entry with C clear and with C set. */
    final Effect[] effects = {new Effect(), new Effect()};

    Routine(Step entry, boolean root) {
        this.entry = entry;
        this.root = root;
    }

    Symbol.BlockName block() {
        return entry.block;
    }

    /** The entry node. */
    Node start() {
        return nodes.stream().filter(node -> node.from == null).findFirst().orElseThrow();
    }

    String name() {
        Symbol.BlockName block = block();
        if (block.kind == Symbol.BlockName.Kind.INTERRUPT) {
            return "the " + block.name() + " handler";
        }
        return entry.startsBlock ? block.name() : "the subroutine in " + block.name();
    }

    boolean isJob() {
        return root && block().isJob();
    }

    boolean isSystem() {
        return entry.operation == Operation.ENTER;
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** The {@link Cells} that the routine may not preserve. */
    int changes() {
        return effects[Effect.CLEAR].changes() | effects[Effect.SET].changes();
    }

    /** The {@link Cells} that may be lost when the routine returns. */
    int loses() {
        return Arrays.stream(effects)
                .flatMap(effect -> Arrays.stream(effect.exits))
                .mapToInt(exit -> exit == null ? 0 : exit.lost())
                .reduce(0, (one, other) -> one | other);
    }

    /** The sources that the routine uses, plus those that the given cells may derive from at its return. */
    int inputsOf(int cells) {
        return effects[Effect.CLEAR].inputsOf(cells) | effects[Effect.SET].inputsOf(cells);
    }

    /** The shortest chain of calls to an instruction that has the trait, including that instruction; empty if there is none. */
    List<Node> routeTo(Trait trait) {
        return routeTo(node -> node.step.has(trait));
    }

    List<Node> routeTo(Predicate<Node> wanted) {
        Routes routes = new Routes(this, callee -> true);
        for (Routine routine : routes.reached) {
            for (Node node : routine.nodes) {
                if (wanted.test(node)) {
                    return routes.to(routine, node);
                }
            }
        }
        return List.of();
    }
}
