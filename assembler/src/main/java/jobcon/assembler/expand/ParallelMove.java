package jobcon.assembler.expand;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import jobcon.assembler.eval.OperandFacts;
import jobcon.assembler.model.Item;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Unit;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.isa.Size;
import org.jspecify.annotations.Nullable;

/** Expands {@code .move}, ordering the moves so that each source is read before anything overwrites it. A cycle is broken with {@code xchg} or through the stack. No emitted instruction changes the flags. */
final class ParallelMove {
    private static final int MOST_PAIRS = 16;
    private static final String USAGE = "destination, source, ...";

    private final Expansion expansion;
    private final Site site;
    /** In source order, which is the order in which pointers step. */
    private final List<MovePair> pending;
    /** The pairs whose values wait on the stack, the last pushed first. */
    private final Deque<MovePair> pushed = new ArrayDeque<>();

    private ParallelMove(Expansion expansion, Site site, List<MovePair> pairs) {
        this.expansion = expansion;
        this.site = site;
        pending = new ArrayList<>(pairs);
    }

    static void expand(Call call, Expansion expansion) {
        List<Expr<Site>> operands = call.values(2, 2 * MOST_PAIRS, USAGE);
        if (operands.size() % 2 != 0) {
            throw new Problem("argument", operands.get(operands.size() - 1).at(), "this destination has no source")
                    .help("write .move " + USAGE);
        }
        expansion.unit.skipped.addAll(operands);
        expansion.postponed.whenKnown(
                call,
                () -> pair(operands, expansion.values.operands()),
                pairs -> new ParallelMove(expansion, call.site, pairs).emitAll(),
                expansion.problems::error);
    }

    private static List<MovePair> pair(List<Expr<Site>> operands, OperandFacts facts) {
        List<MovePair> pairs = new ArrayList<>();
        for (int i = 0; i < operands.size(); i += 2) {
            pairs.add(MovePair.of(operands.get(i), operands.get(i + 1), facts));
        }
        for (int i = 0; i < pairs.size(); i++) {
            checkDestination(pairs.get(i), pairs.subList(0, i), pairs);
        }
        return pairs;
    }

    private static void checkDestination(MovePair pair, List<MovePair> earlier, List<MovePair> all) {
        Site to = pair.to().at();
        if (MovePair.isPush(pair.to())) {
            if (!earlier.stream().map(MovePair::to).allMatch(MovePair::isPush)) {
                throw new Problem("operand", to, "[-sp] must come before the other destinations");
            }
            return;
        }
        if (readsSp(pair.to())) {
            throw new Problem("operand", to, "a destination cannot use sp, except as [-sp]");
        }
        Set<Register> used = OperandFacts.registersIn(pair.to());
        boolean inMemory = pair.toRegister() == null;
        for (MovePair other : inMemory ? all : earlier) {
            if (other.toRegister() != null && !Collections.disjoint(used, OperandFacts.registersIn(other.to()))) {
                String message = inMemory
                        ? "a destination cannot point through a register that the .move sets"
                        : "this .move sets " + to.text() + " twice";
                throw new Problem("operand", to, message);
            }
            Register pointer = OperandFacts.steppedBy(other.from());
            if (inMemory && pointer != null && used.contains(pointer)) {
                throw new Problem(
                        "operand",
                        other.from().at(),
                        "this steps " + pointer.text() + ", which points at a destination");
            }
        }
    }

    private void emitAll() {
        mergeConstantHalves();
        while (!pending.isEmpty() && MovePair.isPush(pending.get(0).to())) {
            push(pending.get(0));
        }
        while (!pending.isEmpty()) {
            Optional<MovePair> ready = pending.stream()
                    .filter(pair -> mayRead(pair) && others(pair).stream().noneMatch(pair::overwrites))
                    .findFirst();
            if (ready.isPresent()) {
                pending.remove(ready.get());
                emit(ready.get(), ready.get().to());
            } else if (!exchange()) {
                push(holdingUpAnother());
            }
        }
        pushed.stream()
                .filter(pair -> !MovePair.isPush(pair.to()))
                .forEach(pair -> instruction(Operation.POP, pair.size(), pair.to()));
    }

    /** Constants for both {@code a} and {@code b} become one for {@code d}, which is shorter. */
    private void mergeConstantHalves() {
        MovePair high = constantFor(Register.A);
        MovePair low = constantFor(Register.B);
        if (high != null && low != null) {
            Expr<Site> shifted = new Expr.Binary<>(site, "<<", checkedByte(high.from()), number(Byte.SIZE));
            Expr<Site> both = new Expr.Binary<>(site, "|", shifted, checkedByte(low.from()));
            Expr<Site> d = new Expr.Reg<>(site, Register.D);
            pending.set(pending.indexOf(high), new MovePair(d, both, Size.WORD, Operation.MOV, false, null, null));
            pending.remove(low);
        }
    }

    private @Nullable MovePair constantFor(Register register) {
        return pending.stream()
                .filter(pair -> pair.toRegister() == register && pair.isConstant())
                .findFirst()
                .orElse(null);
    }

    private Expr<Site> checkedByte(Expr<Site> value) {
        Expr<Site> fits = new Expr.Binary<>(
                site,
                "&&",
                new Expr.Binary<>(site, ">=", value, number(Size.BYTE.min())),
                new Expr.Binary<>(site, "<=", value, number(Size.BYTE.mask())));
        Expr<Site> complaint = new Expr.Text<>(site, " does not fit in a byte (-128 to 255)", false);
        expansion.unit.messages.add(new Unit.Message(value.at(), ".assert", List.of(fits, value, complaint)));
        return new Expr.Call<>(site, "lo", List.of(value));
    }

    /** Sources that share a stepped pointer are read from left to right. */
    private boolean mayRead(MovePair pair) {
        return pending.subList(0, pending.indexOf(pair)).stream()
                .noneMatch(earlier -> earlier.stepsPointerOf(pair) || pair.stepsPointerOf(earlier));
    }

    private List<MovePair> others(MovePair pair) {
        return pending.stream().filter(other -> !other.equals(pair)).toList();
    }

    /** Swaps two registers that are each other's source, if no other pair reads them. */
    private boolean exchange() {
        for (MovePair one : pending) {
            for (MovePair other : others(one)) {
                if (one.copiedRegister() != null
                        && one.copiedRegister() == other.toRegister()
                        && other.copiedRegister() != null
                        && other.copiedRegister() == one.toRegister()
                        && others(one).stream().filter(one::overwrites).count() == 1
                        && others(other).stream().filter(other::overwrites).count() == 1) {
                    instruction(Operation.XCHG, null, one.to(), other.to());
                    pending.removeAll(List.of(one, other));
                    return true;
                }
            }
        }
        return false;
    }

    private MovePair holdingUpAnother() {
        return pending.stream()
                .filter(candidate ->
                        mayRead(candidate) && others(candidate).stream().anyMatch(other -> other.overwrites(candidate)))
                .findFirst()
                .orElse(pending.get(0));
    }

    private void push(MovePair pair) {
        pending.remove(pair);
        if (pair.operation() == Operation.MOV && !pair.lowByte() && (pushed.isEmpty() || !readsSp(pair.from()))) {
            instruction(Operation.PUSH, pair.size(), pair.from());
            pushed.push(pair);
        } else {
            instruction(Operation.PUSH, pair.size(), number(0));
            pushed.push(pair);
            emit(pair, topOfStack(0));
        }
    }

    private void emit(MovePair pair, Expr<Site> to) {
        int depth = pushed.stream().mapToInt(waiting -> waiting.size().bytes()).sum();
        Expr<Site> from = pair.from();
        Size suffix = pair.operation() == Operation.MOV ? pair.size() : null;
        if (pair.lowByte()) {
            emitLowByte(pair, to, suffix);
        } else if (depth > 0 && from instanceof Expr.Memory<Site> memory && readsSp(memory)) {
            Expr<Site> deeper = new Expr.Binary<>(from.at(), "+", memory.address(), number(depth));
            instruction(pair.operation(), suffix, to, new Expr.Memory<>(from.at(), deeper, memory.steps()));
        } else if (depth > 0 && readsSp(from)) {
            instruction(Operation.LEA, null, to, topOfStack(depth));
        } else if (pair.operation() == Operation.LEA && from.parts().get(0) instanceof Expr.Reg<Site> pointer) {
            if (!(to instanceof Expr.Reg<Site> reg && reg.register() == pointer.register())) {
                instruction(Operation.LEA, null, to, from);
            }
        } else if (!(to instanceof Expr.Reg<Site> reg && reg.register() == pair.copiedRegister())) {
            // With a register to give the size, a suffix would only hide the warnings about the source.
            instruction(pair.operation(), to instanceof Expr.Reg ? null : suffix, to, from);
        }
    }

    /** The halves of {@code x} and {@code y} can be reached only in memory. */
    private void emitLowByte(MovePair pair, Expr<Site> to, @Nullable Size suffix) {
        if (readsSp(pair.from())) {
            throw new Problem("operand", pair.from().at(), "sp is a word, but a byte is needed");
        }
        int word = Size.WORD.bytes();
        instruction(Operation.PUSH, null, pair.from());
        if (to instanceof Expr.Reg<Site> reg
                && OperandFacts.registersIn(pair.from()).contains(reg.register())) {
            instruction(pair.operation(), null, topOfStack(0), topOfStack(0));
        } else {
            instruction(pair.operation(), suffix, readsSp(to) ? topOfStack(word) : to, topOfStack(0));
        }
        instruction(Operation.POP, null, pair.from());
    }

    private static boolean readsSp(Expr<Site> operand) {
        return OperandFacts.registersIn(operand).contains(Register.SP);
    }

    private Expr<Site> topOfStack(int offset) {
        return new Expr.Memory<>(
                site, new Expr.Binary<>(site, "+", new Expr.Reg<>(site, Register.SP), number(offset)), false);
    }

    private Expr<Site> number(int value) {
        return new Expr.Literal<>(site, value);
    }

    private void instruction(Operation operation, @Nullable Size suffix, Expr<Site> only) {
        expansion.output.code(new Item.Code(site, List.of(operation), suffix, List.of(only)));
    }

    private void instruction(Operation operation, @Nullable Size suffix, Expr<Site> first, Expr<Site> second) {
        expansion.output.code(new Item.Code(site, List.of(operation), suffix, List.of(first, second)));
    }
}
