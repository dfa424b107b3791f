package jobcon.assembler.prove.callgraph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.StronglyConnectedComponents;
import jobcon.spec.isa.Operation;
import org.jspecify.annotations.Nullable;

/** The code reachable from one entry point, excluding its callees, and the proofs' summaries of that code. */
public final class Routine extends StronglyConnectedComponents.Vertex {
    public final CfgInstruction entry;

    /** Whether this is a job, a handler or main, which the machine starts and nothing calls. */
    public final boolean root;

    /** In address order. */
    public List<RoutineNode> nodes = List.of();

    /** The nodes that have callees. */
    public List<RoutineNode> calls = List.of();

    public List<Routine> callees = List.of();
    public boolean returns;

    /** Whether this object comes from the previous build. Its nodes and summaries are then final, and so are its callees'. */
    public boolean kept;

    /** Whether its stack is unbalanced or it uses a lost register. It is then never kept, so that this is reported again. */
    public boolean faulty;

    /** The callees, in the order in which tracing met them. */
    final List<Routine> discovered = new ArrayList<>();

    /** The nodes and further edges that tracing made. */
    int size;

    /** The {@link InstructionTrait#bit}s of the routine and of all its callees. */
    int traits;

    @Nullable
    RoutineNode start;

    private int changes;

    /** The maximum bytes pushed on a job's stack. */
    public int jobBytes;

    /** The maximum bytes pushed when system procs share the caller's stack. */
    public int allBytes;

    /** The maximum bytes that the routine's system procs push on the dispatcher's stack. */
    public int systemBytes;

    /** The maximum stack depth at a {@code dispatch}. */
    public int dispatchBytes;

    /** The register summaries for entry with C clear and with C set. */
    public final RegisterSummary[] effects = {new RegisterSummary(), new RegisterSummary()};

    Routine(CfgInstruction entry, boolean root) {
        this.entry = entry;
        this.root = root;
    }

    public Symbol.BlockSymbol block() {
        return entry.block;
    }

    public RoutineNode start() {
        return Objects.requireNonNull(start);
    }

    public String name() {
        Symbol.BlockSymbol block = block();
        if (block.kind == Symbol.BlockSymbol.Kind.INTERRUPT) {
            return "the " + block.name() + " handler";
        }
        return entry.startsBlock ? block.name() : "the subroutine in " + block.name();
    }

    public boolean isJob() {
        return root && block().isJob();
    }

    public boolean isSystem() {
        return entry.operation == Operation.ENTER;
    }

    public boolean has(InstructionTrait trait) {
        return (traits & trait.bit) != 0;
    }

    /** The {@link jobcon.assembler.prove.cfg.RegisterCells} that the routine may not preserve. */
    public int changes() {
        return changes;
    }

    /** Must be called after each change to {@link #effects}. */
    public void effectsChanged() {
        changes = effects[RegisterSummary.CLEAR].changes() | effects[RegisterSummary.SET].changes();
    }

    /** The {@link jobcon.assembler.prove.cfg.RegisterCells} that may be lost when the routine returns. */
    public int loses() {
        return Arrays.stream(effects)
                .flatMap(effect -> Arrays.stream(effect.exits))
                .mapToInt(exit -> exit == null ? 0 : exit.lost())
                .reduce(0, (one, other) -> one | other);
    }

    /** The sources that the routine uses, plus those that the given cells may derive from at its return. */
    public int inputsOf(int cells) {
        return effects[RegisterSummary.CLEAR].inputsOf(cells) | effects[RegisterSummary.SET].inputsOf(cells);
    }

    /** The shortest chain of calls to an instruction that has the trait, including that instruction; empty if there is none. */
    public List<RoutineNode> callChainTo(InstructionTrait trait) {
        return callChainTo(node -> node.step.has(trait));
    }

    public List<RoutineNode> callChainTo(Predicate<RoutineNode> wanted) {
        CallChains routes = new CallChains(this, callee -> true);
        for (Routine routine : routes.reached) {
            for (RoutineNode node : routine.nodes) {
                if (wanted.test(node)) {
                    return routes.to(routine, node);
                }
            }
        }
        return List.of();
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    /** Cheaper than an identity hash, and the same in every run. */
    @Override
    public int hashCode() {
        return entry.id;
    }
}
