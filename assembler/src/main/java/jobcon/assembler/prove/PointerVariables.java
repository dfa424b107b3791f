package jobcon.assembler.prove;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.layout.Extent;
import jobcon.assembler.layout.Reference;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.AbstractValue.Sort;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.isa.Role;
import jobcon.spec.isa.Size;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/** A flow-insensitive analysis of which variables and fields may hold an address, based on every store in the program. */
final class PointerVariables {
    private final OperandValues operands;
    private final Map<Symbol, Sort> sorts = new HashMap<>();

    PointerVariables(Code code, OperandValues operands) {
        this.operands = operands;
        // Job pointers arrive in x and y, so d holds a job pointer only in a block that puts an
        // address there.
        Set<Symbol.BlockName> pointersInD = new HashSet<>();
        for (Step step : code.steps) {
            boolean takesAddress = step.operation == Operation.LEA
                    || step.operation == Operation.POP
                    || (step.reads & (Cells.X | Cells.Y) & ~step.addressing) != 0
                    || (step.operation == Operation.ADD && mayBeJob(step, 1));
            if (takesAddress && (step.writes & Cells.A) != 0 && (step.writes & Cells.B) != 0) {
                pointersInD.add(step.block);
            }
        }
        Map<Symbol, List<Symbol>> copiedTo = new HashMap<>();
        for (Step step : code.steps) {
            for (int i = 0; i < step.instruction.operands().size(); i++) {
                Symbol storage = operands.storage(step, i);
                Role role = step.operation.roles().get(i);
                if (storage instanceof Symbol.Typed
                        && (step.operand(i) instanceof Operand.Value || role == Role.ADDRESS)) {
                    raise(storage, Sort.ANYTHING);
                } else if (storage instanceof Symbol.Typed && role.writes()) {
                    Symbol source = copiedFrom(step);
                    raise(storage, source != null ? Sort.NO_JOB : stored(step, pointersInD.contains(step.block)));
                    if (source != null) {
                        copiedTo.computeIfAbsent(source, key -> new ArrayList<>())
                                .add(storage);
                    }
                }
            }
        }
        Deque<Symbol> pending = new ArrayDeque<>(copiedTo.keySet());
        while (!pending.isEmpty()) {
            Symbol source = pending.pop();
            for (Symbol copy :
                    sorts.get(source) == Sort.ANYTHING ? copiedTo.getOrDefault(source, List.of()) : List.<Symbol>of()) {
                if (sorts.put(copy, Sort.ANYTHING) != Sort.ANYTHING) {
                    pending.push(copy);
                }
            }
        }
    }

    /** The category of a word that is read from a memory operand. */
    Sort sortAt(Reference reference) {
        Extent named = reference.field() != null ? reference.field() : reference.base();
        Symbol symbol = named == null ? null : named.symbol();
        if (reference.isSpriteField()
                || (named != null && symbol instanceof Symbol.Builtin && named.start() >= MemoryMap.IO)) {
            return Sort.NUMBER;
        } else if (named == null || !(symbol instanceof Symbol.Typed)) {
            return Sort.ANYTHING;
        }
        Sort sort = sorts.getOrDefault(symbol, Sort.NUMBER);
        // A field or an array may also be filled from a table, or by a copy of the whole.
        return sort == Sort.NUMBER && !(named.isScalar() && symbol instanceof Symbol.Var) ? Sort.NO_JOB : sort;
    }

    private void raise(Symbol storage, Sort sort) {
        if (sort.compareTo(sorts.getOrDefault(storage, Sort.NUMBER)) > 0) {
            sorts.put(storage, sort);
        }
    }

    private @Nullable Symbol copiedFrom(Step step) {
        return step.operation == Operation.MOV
                        && step.operand(1).inMemory()
                        && operands.storage(step, 1) instanceof Symbol.Typed source
                ? source
                : null;
    }

    private Sort stored(Step step, boolean pointerInD) {
        return switch (step.operation) {
            case POP, XCHG, LEA -> Sort.ANYTHING;
            case MOV, ADD, OR -> {
                Operand source = step.operand(1);
                if (source instanceof Operand.Value value) {
                    boolean small = Math.abs((short) value.value()) < AbstractValue.SMALL
                            && operands.reference(step, 1).base() == null;
                    yield mayBeJob(step, 1) ? Sort.ANYTHING : small ? Sort.NUMBER : Sort.NO_JOB;
                }
                boolean inD = source instanceof Operand.Reg reg && reg.register() == Register.D;
                boolean noJob =
                        step.operation != Operation.MOV || step.instruction.size() == Size.BYTE || (inD && !pointerInD);
                yield noJob ? Sort.NO_JOB : Sort.ANYTHING;
            }
            default -> Sort.NUMBER;
        };
    }

    private static boolean mayBeJob(Step step, int index) {
        return step.operand(index) instanceof Operand.Value value && ValueAlgebra.isAmongJobs(value.value());
    }
}
