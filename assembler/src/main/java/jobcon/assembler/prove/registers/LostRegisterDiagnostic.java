package jobcon.assembler.prove.registers;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.facts.RegisterSet;
import jobcon.assembler.model.LineOrigin;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.callgraph.CallChains;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.RegisterSummary;
import jobcon.assembler.prove.callgraph.RegisterTaint;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.callgraph.TaintState;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.ProofDiagnostics;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.assembler.source.Location;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;

/** Builds the error for one use of a lost value, with notes on where the value was set and where it was lost. */
final class LostRegisterDiagnostic {
    private final LostRegisterUses.Use use;
    private final CfgInstruction step;
    private final int cells;
    private final String name;
    private final String it;

    LostRegisterDiagnostic(LostRegisterUses.Use use, int lost) {
        this.use = use;
        step = use.node().step;
        cells = (lost & RegisterCells.ALL) == 0 ? lost : lost & RegisterCells.ALL;
        name = listed(cells);
        it = names(cells).size() == 1 ? "it" : "them";
    }

    /** @param within the calls inside a callee that lead to the use, and then that use */
    void report(ProofDiagnostics findings, CallGraph graph, List<RoutineNode> within) {
        RoutineNode loser = use.loser();
        Routine callee = use.callee();
        String cause = loser == null
                ? "a job starts with nothing in its registers"
                : loser.reaches(InstructionTrait.YIELDS) ? "the job yields before it" : "dispatch runs before it";
        String subject = callee == null ? name + half() : callee.name() + " needs " + name + ", which";
        String message = subject + is(cells) + " lost here, because " + cause;
        Problem problem = findings.add(
                ProofKind.LOST_REGISTER, callee == null ? place(step, cells) : step.site(), message, Stream.empty());
        if (loser == null) {
            noteStart(problem, graph);
        } else {
            noteLoss(problem, loser);
        }
        boolean explained = noteOnTheWay(problem);
        if (loser != null && !explained && cells != LostRegisterUses.STACK) {
            problem.fixes(
                    findings.costlyFixes(() -> PreserveFix.of(use, cells, LostRegisterDiagnostic::setsCell).stream()
                            .toList()));
        }
        if (!within.isEmpty()) {
            CfgInstruction last = within.get(within.size() - 1).step;
            CallChains.addNotes(problem, within, 0)
                    .note(place(last, cells), last.block.name() + " uses " + it + " here");
        }
        if (cells == LostRegisterUses.STACK) {
            problem.help("it was already lost when it was put on the stack: save it before the switch");
        }
    }

    /** Explains that a or b is half of d, if the line names only d. */
    private String half() {
        boolean asD = (cells == RegisterCells.A || cells == RegisterCells.B)
                && place(step, cells).text().equalsIgnoreCase(Register.D.text());
        return asD ? ", the " + (cells == RegisterCells.A ? "high" : "low") + " byte of d," : "";
    }

    private void noteStart(Problem problem, CallGraph graph) {
        Routine job = use.routine();
        problem.note(job.block().site(), job.name() + " starts here");
        graph.routines.stream()
                .flatMap(routine -> routine.nodes.stream())
                .filter(node -> node.step.flow == CfgInstruction.Flow.BECOME && node.step.targets.contains(job.entry))
                .findFirst()
                .ifPresent(node -> problem.note(node.step.site(), "become does not hand registers on"));
        problem.help(
                "set " + name + " first; to hand a value to a new job, store it in its work area or in a variable");
    }

    private void noteLoss(Problem problem, RoutineNode loser) {
        boolean yields = loser.reaches(InstructionTrait.YIELDS);
        InstructionTrait trait = yields ? InstructionTrait.YIELDS : InstructionTrait.DISPATCHES;
        noteSetter(problem, loser);
        Optional<Routine> callee =
                loser.callees.stream().filter(routine -> routine.has(trait)).findFirst();
        Optional<LineOrigin.Cause> macro = macroAround(loser.step);
        if (callee.isEmpty() && macro.isEmpty()) {
            problem.note(
                    loser.step.site(), yields ? "the job yields here" : "the jobs run here, and use every register");
        } else {
            List<RoutineNode> route =
                    callee.map(routine -> routine.callChainTo(trait)).orElse(List.of(loser));
            Location at = route.get(route.size() - 1).step.site().location();
            String who = macro.map(LineOrigin.Cause::detail)
                    .orElseGet(() -> callee.orElseThrow().name());
            problem.note(
                    macro.map(LineOrigin.Cause::site).orElse(loser.step.site()),
                    who + (yields ? " yields" : " dispatches") + ", at " + at.brief());
        }
        String what = macro.map(LineOrigin.Cause::detail)
                .orElse("the " + (callee.isEmpty() ? loser.step.operation.mnemonic() : "call"));
        boolean inRam = !yields || use.routine().block().kind == Symbol.BlockSymbol.Kind.RESIDENT_JOB;
        problem.help(
                (cells & ~RegisterCells.FLAGS) == 0
                        ? "compare after " + what + ", or push f before it and pop f after"
                        : "keep " + name + " in " + (inRam ? "a variable" : "the work area") + ", or push " + it
                                + " before " + what + " and pop " + it + " after");
    }

    /** The outermost macro call that contains an instruction but not the use. */
    private Optional<LineOrigin.Cause> macroAround(CfgInstruction other) {
        List<LineOrigin.Cause> shared = step.site().origin().causes();
        return other.site().origin().macroCalls().stream()
                .filter(cause -> !shared.contains(cause))
                .reduce((inner, outer) -> outer);
    }

    /** Adds a note for an instruction between the loss and the use that appears to set the value, but does not restore it. Returns whether there is one. */
    private boolean noteOnTheWay(Problem problem) {
        for (RoutineNode node = use.node().from; node != null; node = node.from) {
            for (Routine callee : node.calledRoutines()) {
                if (returnsBothWays(callee)
                        && sets(callee, cells, RegisterSummary.CLEAR) != sets(callee, cells, RegisterSummary.SET)) {
                    String state = sets(callee, cells, RegisterSummary.CLEAR) ? "clear" : "set";
                    problem.note(
                            node.step.site(),
                            callee.name() + " sets " + name + " only when it returns with C " + state);
                    problem.help("test C after the call, and use " + name + " only when it is " + state);
                    return true;
                }
            }
            if (Objects.equals(node, use.loser())) {
                return false;
            }
            if ((node.step.writes & cells) != 0) {
                if (node.step.operation == Operation.POP || node.step.operation == Operation.XCHG) {
                    problem.note(node.step.site(), "this puts a value that was already lost in " + name);
                    problem.help("save the value before it is lost, not after");
                    return true;
                }
                return false;
            }
        }
        return false;
    }

    private static boolean setsCell(RoutineNode node, int cell) {
        return node.callees.isEmpty()
                ? (node.step.writes & cell) != 0 && !PreserveFix.switchesJobs(node)
                : node.callees.stream()
                        .allMatch(callee ->
                                sets(callee, cell, RegisterSummary.CLEAR) && sets(callee, cell, RegisterSummary.SET));
    }

    private static boolean returnsBothWays(Routine callee) {
        return Arrays.stream(callee.effects)
                .anyMatch(effect -> Arrays.stream(effect.exits).allMatch(Objects::nonNull));
    }

    /** Whether a callee sets the cells whenever it returns with the given carry. */
    private static boolean sets(Routine callee, int cells, int lane) {
        List<TaintState> exits = Arrays.stream(callee.effects)
                .flatMap(effect -> Stream.ofNullable(effect.exits[lane]))
                .toList();
        return exits.stream()
                .allMatch(exit -> IntStream.range(0, RegisterCells.COUNT)
                        .allMatch(cell -> (cells >> cell & 1) == 0 || exit.get(cell) == RegisterTaint.VALID));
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
        if (cells == LostRegisterUses.STACK) {
            return List.of("a value on the stack");
        }
        RegisterSet lost = RegisterCells.describe(cells);
        List<String> names = new ArrayList<>(lost.registerNames());
        if (lost.flags().size() == CpuFlag.values().length) {
            names.add("f");
        } else {
            lost.flags().forEach(flag -> names.add("flag " + flag));
        }
        return names;
    }

    /** Adds a note for the last write of one of the cells before the loss, on the first path found. */
    private void noteSetter(Problem problem, RoutineNode loser) {
        for (RoutineNode node = loser.from; node != null; node = node.from) {
            int writes = node.step.writes;
            for (Routine callee : node.calledRoutines()) {
                writes |= callee.changes() & ~callee.loses();
            }
            int set = writes & cells;
            if (set != 0) {
                SourceSite site =
                        macroAround(node.step).map(LineOrigin.Cause::site).orElse(node.step.site());
                problem.note(site, listed(set) + is(set) + " set here");
                return;
            }
        }
    }

    /** The position of one of the cells in an instruction's operands, or else of the instruction. */
    private static SourceSite place(CfgInstruction step, int cells) {
        Deque<Expr<SourceSite>> pending = new ArrayDeque<>();
        for (int i = 0; i < step.placed.item().expressions().size(); i++) {
            if (step.role(i).reads() || !(step.operand(i) instanceof Operand.Reg)) {
                pending.add(step.written(i));
            }
        }
        if (step.placed.debug() != null) {
            pending.addAll(step.placed.item().allExpressions());
        }
        while (!pending.isEmpty()) {
            Expr<SourceSite> expr = pending.pop();
            if (expr instanceof Expr.Reg<SourceSite> reg
                    && (RegisterCells.of(reg.register()) & cells) != 0
                    && reg.at().origin().equals(step.site().origin())) {
                return reg.at();
            }
            pending.addAll(expr.parts());
        }
        return step.site();
    }
}
