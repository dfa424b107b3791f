package jobcon.assembler.prove.values;

import static jobcon.assembler.prove.values.AbstractValue.HERE;
import static jobcon.assembler.prove.values.AbstractValue.Unknown.ANYTHING;
import static jobcon.assembler.prove.values.AbstractValue.Unknown.NUMBER;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jobcon.assembler.layout.MemoryExtent;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.assembler.prove.values.AbstractValue.Address;
import jobcon.assembler.prove.values.AbstractValue.Constant;
import jobcon.assembler.prove.values.AbstractValue.Overwriter;
import jobcon.assembler.prove.values.AbstractValue.Pair;
import jobcon.assembler.prove.values.AbstractValue.Unknown;
import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/**
 * Translates an {@link AbstractState} into a callee and back. A callee receives only the values that it reads, so that
 * most calls share a summary.
 */
final class CallStateTranslator {
    /** The side effects and dependencies of a routine and its callees. */
    private static final class SideEffects {
        boolean needsKind;
        boolean namesJobs;
        boolean changesKinds;
        boolean writesStack;
        /** The {@link RegisterCells} that it reads, and that it may change. */
        int inputs;

        int changes;

        void include(SideEffects callee) {
            needsKind |= callee.needsKind;
            namesJobs |= callee.namesJobs;
            changesKinds |= callee.changesKinds;
            writesStack |= callee.writesStack;
        }
    }

    private static final MemoryExtent SOME_ROM =
            MemoryExtent.of(MemoryExtent.Space.ROM, "this data", null, MemoryMap.ROM, 0);

    private final Map<Routine, SideEffects> effects = new HashMap<>();

    CallStateTranslator(CallGraph graph) {
        for (List<Routine> group : graph.components) {
            SideEffects shared = new SideEffects();
            for (Routine routine : group) {
                for (RoutineNode node : routine.nodes) {
                    note(node, shared);
                }
                for (Routine callee : routine.callees) {
                    shared.include(effects.getOrDefault(callee, shared));
                }
            }
            for (Routine routine : group) {
                SideEffects own = new SideEffects();
                own.include(shared);
                own.changes = routine.changes();
                own.inputs = routine.inputsOf(own.changes);
                effects.put(routine, own);
            }
        }
    }

    private static void note(RoutineNode node, SideEffects effects) {
        CfgInstruction step = node.step;
        List<Operand> operands = step.instruction.operands();
        effects.namesJobs |= step.operation.group() == Operation.Group.JOBS && (step.reads & RegisterCells.ALL) != 0;
        effects.changesKinds |= step.operation == Operation.BECOME_AT;
        effects.needsKind |= step.operation == Operation.BECOME_AT || step.flow == CfgInstruction.Flow.BECOME;
        effects.writesStack |= ValueTransfer.exposesStack(step) || step.has(InstructionTrait.WRITES_SP);
        for (int i = 0; i < operands.size(); i++) {
            effects.needsKind |= operands.get(i) == Operand.JobInfo.KIND;
            effects.writesStack |= step.role(i).writes() && step.stackOffset(i) >= Math.max(node.depth, 0);
        }
    }

    /** The {@link RegisterCells} that a routine reads. */
    int inputs(Routine routine) {
        return Objects.requireNonNull(effects.get(routine)).inputs;
    }

    /** Forgets the constants that a library proc happens to leave in registers, which are not part of its contract. */
    static void dropScratch(AbstractState exit) {
        exit.replaceAll(value -> value.origin() >= 0 ? ValueAlgebra.forgetNumber(value.plain()) : value);
        exit.forgetFlags(~CpuFlag.C.bit());
    }

    /** The callee's entry state.
     * @param informed false to pass no known values */
    AbstractState entry(Routine callee, AbstractState caller, boolean informed) {
        SideEffects of = Objects.requireNonNull(effects.get(callee));
        int inputs = informed ? of.inputs : 0;
        AbstractState entry = new AbstractState();
        int both = RegisterCells.A | RegisterCells.B;
        if ((inputs & both) == both && !(caller.d instanceof Pair)) {
            entry.d = caller.d.from(AbstractState.FROM_D);
        } else {
            entry.d = new Pair(
                    ((inputs & RegisterCells.A) != 0 ? caller.get(Register.A) : NUMBER).from(AbstractState.FROM_A),
                    ((inputs & RegisterCells.B) != 0 ? caller.get(Register.B) : NUMBER).from(AbstractState.FROM_B));
        }
        entry.x = ((inputs & RegisterCells.X) != 0 ? caller.x : ANYTHING).from(AbstractState.FROM_X);
        entry.y = ((inputs & RegisterCells.Y) != 0 ? caller.y : ANYTHING).from(AbstractState.FROM_Y);
        entry.kind = informed && of.needsKind ? caller.kind.from(AbstractState.FROM_KIND) : NUMBER;
        return entry;
    }

    /** Generalises a library proc's entry state so that many calls share it: such a proc accepts any number, string or tune. Values that could be the caller's mistake are kept: variables, offsets, jobs, kinds and groups.
     * @param libraryCaller the caller's state if the caller is also in the library; its own values are never reported */
    void generalize(Routine callee, AbstractState entry, @Nullable AbstractState libraryCaller) {
        boolean keepsNumbers = Objects.requireNonNull(effects.get(callee)).namesJobs;
        entry.replaceAll(given -> {
            AbstractValue value = given.plain();
            if (libraryCaller != null
                    && !keepsNumbers
                    && libraryCaller.passedAs(value.origin()).origin() >= 0) {
                return ANYTHING.from(value.origin());
            }
            if (value instanceof Address address && address.extent().space() == MemoryExtent.Space.ROM) {
                return new Address(SOME_ROM, Address.VARIES, value.origin());
            }
            boolean blurs = value instanceof Address address
                    ? address.extent().symbol() instanceof Symbol.Builtin
                    : value instanceof Constant && !keepsNumbers;
            return blurs ? ValueAlgebra.forgetNumber(value).from(value.origin()) : value;
        });
    }

    /** The caller's state after the call, given the callee's entry and exit states. */
    AbstractState after(
            CfgInstruction call, Routine callee, AbstractState caller, AbstractState entry, AbstractState exit) {
        SideEffects of = Objects.requireNonNull(effects.get(callee));
        AbstractState before = caller.copy();
        if (of.changesKinds) {
            ValueTransfer.forgetKinds(before);
        }
        AbstractState after = before.copy();
        Overwriter by = callee.entry.site().inLibrary() ? Overwriter.LIBRARY : Overwriter.PROC;
        boolean lost = callee.has(InstructionTrait.YIELDS) || callee.has(InstructionTrait.DISPATCHES);
        if (!exit.d.equals(entry.d)) {
            after.d = result(exit.d, before, call);
        }
        if ((of.changes & RegisterCells.X) != 0 && !exit.x.equals(entry.x)) {
            after.x = ValueTransfer.replace(lost ? ANYTHING : before.x, result(exit.x, before, call), by, call);
        }
        if ((of.changes & RegisterCells.Y) != 0 && !exit.y.equals(entry.y)) {
            after.y = ValueTransfer.replace(lost ? ANYTHING : before.y, result(exit.y, before, call), by, call);
        }
        for (CpuFlag flag : CpuFlag.values()) {
            if ((of.changes & RegisterCells.of(flag)) != 0 || callee.has(InstructionTrait.UNBOUNDED)) {
                after.forgetFlags(flag.bit());
                if ((exit.knownFlags & flag.bit()) != 0) {
                    after.setFlag(flag, (exit.setFlags & flag.bit()) != 0);
                }
            }
        }
        if (of.writesStack) {
            after.forgetStack();
        }
        return after;
    }

    /** Translates a callee's value to the caller's origins. */
    private static AbstractValue result(AbstractValue returned, AbstractState caller, CfgInstruction call) {
        AbstractValue value = returned.plain();
        if (value instanceof Pair pair) {
            return new Pair(result(pair.high(), caller, call), result(pair.low(), caller, call));
        } else if (value.origin() >= 0) {
            return value.from(value instanceof Unknown ? HERE : call.id);
        }
        AbstractValue passed = caller.passedAs(value.origin()).plain();
        return value instanceof Unknown ? passed : value.from(Math.min(passed.origin(), call.id));
    }
}
