package jobcon.assembler.prove;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import jobcon.assembler.model.Symbol;
import jobcon.spec.isa.Operation;

/** The code that runs from one entry up to its returns, without what it calls; and the proofs' summaries of it. */
final class Routine {
    final Step entry;

    /** Whether the machine starts it, as a job, a handler or main, and not a call. */
    final boolean root;

    /** In address order. */
    List<Node> nodes = List.of();

    /** The nodes that have callees. */
    List<Node> calls = List.of();

    List<Routine> callees = List.of();
    boolean returns;

    /** Its own, and those of everything that it calls. */
    final Set<Trait> traits = EnumSet.noneOf(Trait.class);

    /** The most bytes that it puts on a job's stack. */
    int jobBytes;

    /** The same where the system procs that it calls share its stack. */
    int allBytes;

    /** The most bytes that its system procs put on the dispatcher's stack. */
    int systemBytes;

    /** The most bytes that it has on the stack at a {@code dispatch}. */
    int dispatchBytes;

    /** What it does to the registers when entered with C clear, and with C set. */
    final Effect[] effects = {new Effect(), new Effect()};

    Routine(Step entry, boolean root) {
        this.entry = entry;
        this.root = root;
    }

    Symbol.BlockName block() {
        return entry.block;
    }

    /** The node of its entry. */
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

    /** The {@link Cells} that it may not give back as they were. */
    int changes() {
        return effects[RegisterFlow.CLEAR].changes() | effects[RegisterFlow.SET].changes();
    }

    /** The {@link Cells} that it may give back lost. */
    int loses() {
        return Arrays.stream(effects)
                .flatMap(effect -> Arrays.stream(effect.exits))
                .mapToInt(exit -> exit == null ? 0 : exit.lost())
                .reduce(0, (one, other) -> one | other);
    }

    /** The sources that it uses, or that some cells may be made from when it returns. */
    int inputsOf(int cells) {
        return effects[RegisterFlow.CLEAR].inputsOf(cells) | effects[RegisterFlow.SET].inputsOf(cells);
    }

    /** The shortest chain of calls to an instruction that has the trait, ending with that one; empty if there is none. */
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
