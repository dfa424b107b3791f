package jobcon.assembler.prove;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jobcon.assembler.Location;
import jobcon.assembler.Proof;
import jobcon.assembler.Registers;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Flag;
import jobcon.spec.isa.Operand;
import org.jspecify.annotations.Nullable;

/** Gathers the uses of lost values, and tells each one's story: where it was set, what lost it, and the use. */
final class Losses {
    /** Stands among the cells for any byte of the stack. */
    private static final int STACK = 1 << Cells.COUNT;

    /** @param loser null for the start of a job */
    private record Use(
            Routine routine,
            Node node,
            @Nullable Routine callee,
            @Nullable Node loser) {}

    /** For each use, the cells that were lost. */
    private final Map<Use, Integer> uses = new LinkedHashMap<>();

    void add(Routine routine, Node node, @Nullable Routine callee, int source, @Nullable Node loser) {
        uses.merge(
                new Use(routine, node, callee, loser), 1 << Math.min(source, Cells.COUNT), (one, other) -> one | other);
    }

    /** One error for each instruction at most, and none for a loss that has already had one. */
    void report(Findings findings) {
        Map<Step, Integer> told = new HashMap<>();
        Set<Step> blamed = new HashSet<>();
        List<Use> inOrder = new ArrayList<>(uses.keySet());
        inOrder.sort(Comparator.comparingInt(use -> use.node().step.id));
        for (Use use : inOrder) {
            Step loser = use.loser() == null ? use.routine().entry : use.loser().step;
            int cells = uses.getOrDefault(use, 0) & ~told.getOrDefault(loser, 0);
            List<Node> within = usesWithin(use.callee(), cells);
            boolean waived = Stream.concat(Stream.of(use.node().step.block, loser.block), Routes.blocks(within))
                    .anyMatch(block -> block.allowed.contains(Proof.LOST_REGISTER));
            if (cells != 0 && !waived) {
                told.merge(loser, cells, (one, other) -> one | other);
                if (blamed.add(use.node().step)) {
                    tell(findings, use, cells, within);
                }
            }
        }
    }

    private static void tell(Findings findings, Use use, int lost, List<Node> within) {
        int cells = (lost & Cells.ALL) == 0 ? lost : lost & Cells.ALL;
        List<String> names = names(cells);
        String name = String.join(" and ", names);
        String is = names.size() > 1 ? " are" : " is";
        String it = names.size() > 1 ? "them" : "it";
        Node loser = use.loser();
        Step step = use.node().step;
        boolean yields = loser != null && loser.reaches(Trait.GIVES_WAY);
        String cause = loser == null
                ? "a job starts with nothing in its registers"
                : yields ? "the job gives way before it" : "dispatch runs before it";
        Routine callee = use.callee();
        String message = callee == null
                ? name + is + " lost here, because " + cause
                : callee.name() + " needs " + name + ", which" + is + " lost here, because " + cause;
        Problem problem = findings.add(
                Proof.LOST_REGISTER, callee == null ? place(step, cells) : step.site(), message, Stream.empty());
        if (loser == null) {
            problem.note(use.routine().block().site(), use.routine().name() + " starts here");
        } else {
            setter(loser, cells).ifPresent(node -> problem.note(node.step.site(), name + is + " set here"));
            problem.note(loser.step.site(), loss(loser, yields ? Trait.GIVES_WAY : Trait.DISPATCHES));
        }
        if (!within.isEmpty()) {
            Step last = within.get(within.size() - 1).step;
            Routes.explain(problem, within, 0).note(place(last, cells), last.block.name() + " uses " + it + " here");
        }
        problem.help(help(use, cells, name, it));
    }

    private static String help(Use use, int cells, String name, String it) {
        Node loser = use.loser();
        if (cells == STACK) {
            return "it was already lost when it was put on the stack: save it before the switch";
        }
        if (loser == null) {
            return "set " + name + " first; to hand a value to a new job, store it in its work area or in a variable";
        }
        String what = loser.callees.isEmpty() ? loser.step.operation.mnemonic() : "call";
        if ((cells & ~Cells.FLAGS) == 0) {
            return "compare after the " + what + ", or push f before it and pop f after";
        }
        boolean inRam = loser.step.has(Trait.DISPATCHES)
                || !loser.reaches(Trait.GIVES_WAY)
                || use.routine().block().kind == Symbol.BlockName.Kind.RESIDENT_JOB;
        return "keep " + name + " in " + (inRam ? "a variable" : "the work area") + ", or push " + it + " before the "
                + what + " and pop " + it + " after";
    }

    private static List<String> names(int cells) {
        if (cells == STACK) {
            return List.of("a value on the stack");
        }
        Registers lost = Cells.describe(cells);
        List<String> names = new ArrayList<>(lost.registerNames());
        if (lost.flags().size() == Flag.values().length) {
            names.add("f");
        } else {
            lost.flags().forEach(flag -> names.add("flag " + flag));
        }
        return names;
    }

    private static String loss(Node loser, Trait trait) {
        boolean yields = trait == Trait.GIVES_WAY;
        for (Routine callee : loser.callees) {
            List<Node> route = callee.routeTo(trait);
            if (!route.isEmpty()) {
                Location at = route.get(route.size() - 1).step.site().location();
                return callee.name() + (yields ? " gives way" : " dispatches") + ", at " + at.file() + ":" + at.line();
            }
        }
        return yields ? "the job gives way here" : "the jobs run here, and use every register";
    }

    /** The last instruction before a loss that wrote one of the cells, on the first way that was found there. */
    private static Optional<Node> setter(Node loser, int cells) {
        for (Node node = loser.from; node != null; node = node.from) {
            int writes = node.step.writes;
            for (Routine callee : node.isCall() ? node.callees : List.<Routine>of()) {
                writes |= callee.changes() & ~callee.loses();
            }
            if ((writes & cells) != 0) {
                return Optional.of(node);
            }
        }
        return Optional.empty();
    }

    /** The calls inside a callee that lead to its use of one of the cells, and then that use. */
    private static List<Node> usesWithin(@Nullable Routine callee, int cells) {
        Set<Node> route = new LinkedHashSet<>();
        List<Routine> next = callee == null ? List.of() : List.of(callee);
        int wanted = cells == STACK ? ~Cells.ALL : cells & Cells.ALL;
        while (true) {
            Optional<Node> user = next.stream()
                    .flatMap(routine -> Arrays.stream(routine.effects))
                    .filter(effect -> (effect.needs & wanted) != 0)
                    .flatMap(effect ->
                            Stream.ofNullable(effect.users[Integer.numberOfTrailingZeros(effect.needs & wanted)]))
                    .findFirst();
            if (user.isEmpty() || !route.add(user.get())) {
                return List.copyOf(route);
            }
            next = (user.get().step.reads & wanted) != 0 ? List.of() : user.get().callees;
        }
    }

    /** Where one of the cells is named in an instruction's operands; otherwise the instruction. */
    private static Site place(Step step, int cells) {
        Deque<Expr<Site>> pending = new ArrayDeque<>();
        for (int i = 0; i < step.placed.item().expressions().size(); i++) {
            if (step.operation.roles().get(i).reads() || !(step.operand(i) instanceof Operand.Reg)) {
                pending.add(step.written(i));
            }
        }
        while (!pending.isEmpty()) {
            Expr<Site> expr = pending.pop();
            if (expr instanceof Expr.Reg<Site> reg
                    && (Cells.of(reg.register()) & cells) != 0
                    && reg.at().origin().equals(step.site().origin())) {
                return reg.at();
            }
            pending.addAll(expr.parts());
        }
        return step.site();
    }
}
