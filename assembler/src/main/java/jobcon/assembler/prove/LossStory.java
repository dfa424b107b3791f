package jobcon.assembler.prove;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jobcon.assembler.facts.Proof;
import jobcon.assembler.facts.Registers;
import jobcon.assembler.model.Origin;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.Location;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Flag;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;

/** Builds the error for one use of a lost value, with notes on where the value was set and where it was lost. */
final class LossStory {
    private final Losses.Use use;
    private final Step step;
    private final int cells;
    private final String name;
    private final String it;

    LossStory(Losses.Use use, int lost) {
        this.use = use;
        step = use.node().step;
        cells = (lost & Cells.ALL) == 0 ? lost : lost & Cells.ALL;
        name = listed(cells);
        it = names(cells).size() == 1 ? "it" : "them";
    }

    /** @param within the calls inside a callee that lead to the use, and then that use */
    void tell(Findings findings, CallGraph graph, List<Node> within) {
        Node loser = use.loser();
        Routine callee = use.callee();
        String cause = loser == null
                ? "a job starts with nothing in its registers"
                : loser.reaches(Trait.GIVES_WAY) ? "the job gives way before it" : "dispatch runs before it";
        String subject = callee == null ? name + half() : callee.name() + " needs " + name + ", which";
        String message = subject + is(cells) + " lost here, because " + cause;
        Problem problem = findings.add(
                Proof.LOST_REGISTER, callee == null ? place(step, cells) : step.site(), message, Stream.empty());
        if (loser == null) {
            noteStart(problem, graph);
        } else {
            noteLoss(problem, loser);
        }
        noteOnTheWay(problem);
        if (!within.isEmpty()) {
            Step last = within.get(within.size() - 1).step;
            Routes.explain(problem, within, 0).note(place(last, cells), last.block.name() + " uses " + it + " here");
        }
        if (cells == Losses.STACK) {
            problem.help("it was already lost when it was put on the stack: save it before the switch");
        }
    }

    /** Explains that a or b is half of d, if the line names only d. */
    private String half() {
        boolean asD = (cells == Cells.A || cells == Cells.B)
                && place(step, cells).text().equalsIgnoreCase(Register.D.text());
        return asD ? ", the " + (cells == Cells.A ? "high" : "low") + " byte of d," : "";
    }

    private void noteStart(Problem problem, CallGraph graph) {
        Routine job = use.routine();
        problem.note(job.block().site(), job.name() + " starts here");
        graph.routines.stream()
                .flatMap(routine -> routine.nodes.stream())
                .filter(node -> node.step.flow == Step.Flow.BECOME && node.step.targets.contains(job.entry))
                .findFirst()
                .ifPresent(node -> problem.note(node.step.site(), "become does not hand registers on"));
        problem.help(
                "set " + name + " first; to hand a value to a new job, store it in its work area or in a variable");
    }

    private void noteLoss(Problem problem, Node loser) {
        boolean yields = loser.reaches(Trait.GIVES_WAY);
        Trait trait = yields ? Trait.GIVES_WAY : Trait.DISPATCHES;
        noteSetter(problem, loser);
        Optional<Routine> callee =
                loser.callees.stream().filter(routine -> routine.has(trait)).findFirst();
        Optional<Origin.Cause> macro = macroAround(loser.step);
        if (callee.isEmpty() && macro.isEmpty()) {
            problem.note(
                    loser.step.site(), yields ? "the job gives way here" : "the jobs run here, and use every register");
        } else {
            List<Node> route = callee.map(routine -> routine.routeTo(trait)).orElse(List.of(loser));
            Location at = route.get(route.size() - 1).step.site().location();
            String who = macro.map(Origin.Cause::detail)
                    .orElseGet(() -> callee.orElseThrow().name());
            problem.note(
                    macro.map(Origin.Cause::site).orElse(loser.step.site()),
                    who + (yields ? " gives way" : " dispatches") + ", at " + at.brief());
        }
        String what = macro.map(Origin.Cause::detail)
                .orElse("the " + (callee.isEmpty() ? loser.step.operation.mnemonic() : "call"));
        boolean inRam = !yields || use.routine().block().kind == Symbol.BlockName.Kind.RESIDENT_JOB;
        problem.help(
                (cells & ~Cells.FLAGS) == 0
                        ? "compare after " + what + ", or push f before it and pop f after"
                        : "keep " + name + " in " + (inRam ? "a variable" : "the work area") + ", or push " + it
                                + " before " + what + " and pop " + it + " after");
    }

    /** The outermost macro call that contains an instruction but not the use. */
    private Optional<Origin.Cause> macroAround(Step other) {
        List<Origin.Cause> shared = step.site().origin().causes();
        return other.site().origin().causes().stream()
                .filter(cause -> cause.kind() == Origin.Cause.Kind.MACRO && !shared.contains(cause))
                .reduce((inner, outer) -> outer);
    }

    /** Adds a note for an instruction between the loss and the use that appears to set the value, but does not restore it. */
    private void noteOnTheWay(Problem problem) {
        for (Node node = use.node().from; node != null; node = node.from) {
            for (Routine callee : node.isCall() ? node.callees : List.<Routine>of()) {
                if (returnsBothWays(callee) && sets(callee, Effect.CLEAR) != sets(callee, Effect.SET)) {
                    String state = sets(callee, Effect.CLEAR) ? "clear" : "set";
                    problem.note(
                            node.step.site(),
                            callee.name() + " sets " + name + " only when it returns with C " + state);
                    problem.help("test C after the call, and use " + name + " only when it is " + state);
                    return;
                }
            }
            if (node.equals(use.loser())) {
                return;
            }
            if ((node.step.writes & cells) != 0) {
                if (node.step.operation == Operation.POP || node.step.operation == Operation.XCHG) {
                    problem.note(node.step.site(), "this puts a value that was already lost in " + name);
                    problem.help("save the value before it is lost, not after");
                }
                return;
            }
        }
    }

    private static boolean returnsBothWays(Routine callee) {
        return Arrays.stream(callee.effects)
                .anyMatch(effect -> Arrays.stream(effect.exits).allMatch(Objects::nonNull));
    }

    /** Whether a callee sets the cells whenever it returns with the given carry. */
    private boolean sets(Routine callee, int lane) {
        List<Holdings> exits = Arrays.stream(callee.effects)
                .flatMap(effect -> Stream.ofNullable(effect.exits[lane]))
                .toList();
        return exits.stream()
                .allMatch(exit -> IntStream.range(0, Cells.COUNT)
                        .allMatch(cell -> (cells >> cell & 1) == 0 || exit.get(cell) == Taint.GOOD));
    }

    private static String listed(int cells) {
        List<String> names = names(cells);
        int last = names.size() - 1;
        return (last == 0 ? "" : String.join(", ", names.subList(0, last)) + " and ") + names.get(last);
    }

    private static String is(int cells) {
        return names(cells).size() == 1 ? " is" : " are";
    }

    private static List<String> names(int cells) {
        if (cells == Losses.STACK) {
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

    /** Adds a note for the last write of one of the cells before the loss, on the first path found. */
    private void noteSetter(Problem problem, Node loser) {
        for (Node node = loser.from; node != null; node = node.from) {
            int writes = node.step.writes;
            for (Routine callee : node.isCall() ? node.callees : List.<Routine>of()) {
                writes |= callee.changes() & ~callee.loses();
            }
            int set = writes & cells;
            if (set != 0) {
                Site site = macroAround(node.step).map(Origin.Cause::site).orElse(node.step.site());
                problem.note(site, listed(set) + is(set) + " set here");
                return;
            }
        }
    }

    /** The position of one of the cells in an instruction's operands, or else of the instruction. */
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
