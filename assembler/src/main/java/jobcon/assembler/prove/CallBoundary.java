package jobcon.assembler.prove;

import static jobcon.assembler.prove.AbstractValue.HERE;
import static jobcon.assembler.prove.AbstractValue.Unknown.ANYTHING;
import static jobcon.assembler.prove.AbstractValue.Unknown.NUMBER;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jobcon.assembler.layout.Extent;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.AbstractValue.Address;
import jobcon.assembler.prove.AbstractValue.Constant;
import jobcon.assembler.prove.AbstractValue.Culprit;
import jobcon.assembler.prove.AbstractValue.Pair;
import jobcon.assembler.prove.AbstractValue.Unknown;
import jobcon.spec.isa.Flag;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/** Translates an {@link AbstractState} into a callee and back. A callee receives only the values that it reads, so that most calls share a summary. */
final class CallBoundary {
    /** The side effects and dependencies of a routine and its callees. */
    private static final class Habits {
        boolean needsKind;
        boolean namesJobs;
        boolean changesKinds;
        boolean writesStack;
        /** The {@link Cells} that it reads, and that it may change. */
        int inputs;

        int changes;

        void include(Habits callee) {
            needsKind |= callee.needsKind;
            namesJobs |= callee.namesJobs;
            changesKinds |= callee.changesKinds;
            writesStack |= callee.writesStack;
        }
    }

    private static final Extent SOME_ROM = Extent.of(Extent.Space.ROM, "this data", null, MemoryMap.ROM, 0);

    private final Map<Routine, Habits> habits = new HashMap<>();

    CallBoundary(CallGraph graph) {
        for (List<Routine> group : graph.groups) {
            Habits shared = new Habits();
            for (Routine routine : group) {
                for (Node node : routine.nodes) {
                    note(node, shared);
                }
                for (Routine callee : routine.callees) {
                    shared.include(habits.getOrDefault(callee, shared));
                }
            }
            for (Routine routine : group) {
                Habits own = new Habits();
                own.include(shared);
                own.changes = routine.changes();
                own.inputs = routine.inputsOf(own.changes);
                habits.put(routine, own);
            }
        }
    }

    private static void note(Node node, Habits habits) {
        Step step = node.step;
        List<Operand> operands = step.instruction.operands();
        habits.namesJobs |= step.operation.group() == Operation.Group.JOBS && (step.reads & Cells.ALL) != 0;
        habits.changesKinds |= step.operation == Operation.BECOME_AT;
        habits.needsKind |= step.operation == Operation.BECOME_AT || step.flow == Step.Flow.BECOME;
        habits.writesStack |= ValueTransfer.exposesStack(step) || step.has(Trait.WRITES_SP);
        for (int i = 0; i < operands.size(); i++) {
            habits.needsKind |= operands.get(i) == Operand.JobInfo.KIND;
            habits.writesStack |=
                    step.operation.roles().get(i).writes() && step.stackOffset(i) >= Math.max(node.depth, 0);
        }
    }

    /** The {@link Cells} that a routine reads. */
    int inputs(Routine routine) {
        return Objects.requireNonNull(habits.get(routine)).inputs;
    }

    /** Forgets the constants that a library proc happens to leave in registers, which are not part of its contract. */
    static void dropScratch(AbstractState exit) {
        exit.replaceAll(value -> value.origin() >= 0 ? ValueAlgebra.blur(value.plain()) : value);
        exit.forgetFlags(~Flag.C.bit());
    }

    /** The callee's entry state.
     * @param informed false to pass no known values */
    AbstractState entry(Routine callee, AbstractState caller, boolean informed) {
        Habits of = Objects.requireNonNull(habits.get(callee));
        int inputs = informed ? of.inputs : 0;
        AbstractState entry = new AbstractState();
        int both = Cells.A | Cells.B;
        if ((inputs & both) == both && !(caller.d instanceof Pair)) {
            entry.d = caller.d.from(AbstractState.FROM_D);
        } else {
            entry.d = new Pair(
                    ((inputs & Cells.A) != 0 ? caller.get(Register.A) : NUMBER).from(AbstractState.FROM_A),
                    ((inputs & Cells.B) != 0 ? caller.get(Register.B) : NUMBER).from(AbstractState.FROM_B));
        }
        entry.x = ((inputs & Cells.X) != 0 ? caller.x : ANYTHING).from(AbstractState.FROM_X);
        entry.y = ((inputs & Cells.Y) != 0 ? caller.y : ANYTHING).from(AbstractState.FROM_Y);
        entry.kind = informed && of.needsKind ? caller.kind.from(AbstractState.FROM_KIND) : NUMBER;
        return entry;
    }

    /** Generalises a library proc's entry state so that many calls share it: such a proc accepts any number, string or tune. Values that could be the caller's mistake are kept: variables, offsets, jobs, kinds and groups.
     * @param libraryCaller the caller's state if the caller is also in the library; its own values are never reported */
    void generalize(Routine callee, AbstractState entry, @Nullable AbstractState libraryCaller) {
        boolean keepsNumbers = Objects.requireNonNull(habits.get(callee)).namesJobs;
        entry.replaceAll(given -> {
            AbstractValue value = given.plain();
            if (libraryCaller != null
                    && !keepsNumbers
                    && libraryCaller.passedAs(value.origin()).origin() >= 0) {
                return ANYTHING.from(value.origin());
            }
            if (value instanceof Address address && address.extent().space() == Extent.Space.ROM) {
                return new Address(SOME_ROM, Address.VARIES, value.origin());
            }
            boolean blurs = value instanceof Address address
                    ? address.extent().symbol() instanceof Symbol.Builtin
                    : value instanceof Constant && !keepsNumbers;
            return blurs ? ValueAlgebra.blur(value).from(value.origin()) : value;
        });
    }

    /** The caller's state after the call, given the callee's entry and exit states. */
    AbstractState after(Step call, Routine callee, AbstractState caller, AbstractState entry, AbstractState exit) {
        Habits of = Objects.requireNonNull(habits.get(callee));
        AbstractState before = caller.copy();
        if (of.changesKinds) {
            ValueTransfer.forgetKinds(before);
        }
        AbstractState after = before.copy();
        Culprit by = callee.entry.site().inLibrary() ? Culprit.LIBRARY : Culprit.PROC;
        boolean lost = callee.has(Trait.GIVES_WAY) || callee.has(Trait.DISPATCHES);
        if (!exit.d.equals(entry.d)) {
            after.d = result(exit.d, before, call);
        }
        if ((of.changes & Cells.X) != 0 && !exit.x.equals(entry.x)) {
            after.x = ValueTransfer.replace(lost ? ANYTHING : before.x, result(exit.x, before, call), by, call);
        }
        if ((of.changes & Cells.Y) != 0 && !exit.y.equals(entry.y)) {
            after.y = ValueTransfer.replace(lost ? ANYTHING : before.y, result(exit.y, before, call), by, call);
        }
        for (Flag flag : Flag.values()) {
            if ((of.changes & Cells.of(flag)) != 0 || callee.has(Trait.UNBOUNDED)) {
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
    private static AbstractValue result(AbstractValue returned, AbstractState caller, Step call) {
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
