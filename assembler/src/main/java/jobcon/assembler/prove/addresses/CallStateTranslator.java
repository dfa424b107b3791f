package jobcon.assembler.prove.addresses;

import static jobcon.assembler.prove.addresses.AbstractValue.HERE;
import static jobcon.assembler.prove.addresses.AbstractValue.Unknown.ANYTHING;
import static jobcon.assembler.prove.addresses.AbstractValue.Unknown.NUMBER;

import java.util.HashMap;
import java.util.Map;
import jobcon.assembler.layout.MemoryExtent;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.addresses.AbstractValue.Address;
import jobcon.assembler.prove.addresses.AbstractValue.Constant;
import jobcon.assembler.prove.addresses.AbstractValue.Overwriter;
import jobcon.assembler.prove.addresses.AbstractValue.Pair;
import jobcon.assembler.prove.addresses.AbstractValue.Unknown;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/**
 * Translates an {@link AbstractState} into a callee and back. A callee receives only the values that it reads, so that
 * most calls share a summary.
 */
final class CallStateTranslator {
    private static final MemoryExtent SOME_ROM =
            MemoryExtent.of(MemoryExtent.Space.ROM, "this data", null, MemoryMap.ROM, 0);

    private final Map<Routine, Integer> inputCells = new HashMap<>();

    /** The {@link RegisterCells} that a routine reads. */
    int inputs(Routine routine) {
        return inputCells.computeIfAbsent(routine, key -> key.inputsOf(key.changes()));
    }

    /** Forgets the constants that a library proc happens to leave in registers, which are not part of its contract. */
    static void dropScratch(AbstractState exit) {
        exit.replaceAll(value -> value.origin() >= 0 ? ValueAlgebra.forgetNumber(value.plain()) : value);
        exit.forgetFlags(~CpuFlag.C.bit());
    }

    /** The callee's entry state.
     * @param informed false to pass no known values */
    AbstractState entry(Routine callee, AbstractState caller, boolean informed) {
        int inputs = informed ? inputs(callee) : 0;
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
        entry.kind = informed && callee.has(InstructionTrait.NEEDS_KIND)
                ? caller.kind.from(AbstractState.FROM_KIND)
                : NUMBER;
        return entry;
    }

    /** Generalises a library proc's entry state so that many calls share it: such a proc accepts any number, string or tune. Values that could be the caller's mistake are kept: variables, offsets, jobs, kinds and groups.
     * @param libraryCaller the caller's state if the caller is also in the library; its own values are never reported */
    static void generalize(Routine callee, AbstractState entry, @Nullable AbstractState libraryCaller) {
        boolean keepsNumbers = callee.has(InstructionTrait.NAMES_JOBS);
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
        int changes = callee.changes();
        AbstractState before = caller.copy();
        if (callee.has(InstructionTrait.CHANGES_KINDS)) {
            ValueTransfer.forgetKinds(before);
        }
        AbstractState after = before.copy();
        Overwriter by = callee.entry.inLibrary ? Overwriter.LIBRARY : Overwriter.PROC;
        boolean lost = callee.has(InstructionTrait.YIELDS) || callee.has(InstructionTrait.DISPATCHES);
        if (!exit.d.equals(entry.d)) {
            after.d = result(exit.d, before, call);
        }
        if ((changes & RegisterCells.X) != 0 && !exit.x.equals(entry.x)) {
            after.x = ValueTransfer.replace(lost ? ANYTHING : before.x, result(exit.x, before, call), by, call);
        }
        if ((changes & RegisterCells.Y) != 0 && !exit.y.equals(entry.y)) {
            after.y = ValueTransfer.replace(lost ? ANYTHING : before.y, result(exit.y, before, call), by, call);
        }
        int flags = RegisterCells.flagBits(callee.has(InstructionTrait.UNBOUNDED) ? RegisterCells.ALL : changes);
        after.forgetFlags(flags);
        after.knownFlags |= exit.knownFlags & flags;
        after.setFlags |= exit.setFlags & exit.knownFlags & flags;
        if (callee.has(InstructionTrait.CLOBBERS_STACK)) {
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
