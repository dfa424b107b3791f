package jobcon.assembler.prove.callgraph;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.SymbolTable;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.CfgInstruction.Flow;
import jobcon.assembler.prove.cfg.ControlFlowGraph;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.ProofDiagnostics;
import jobcon.assembler.source.Fix;
import jobcon.assembler.source.Location;
import jobcon.assembler.syntax.BlockMatcher;
import jobcon.assembler.syntax.SourceBlock;
import jobcon.assembler.syntax.TokenizedLine;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.support.Plural;

/** Checks each routine's stack balance: pops match pushes, depths agree where paths join, and control never falls off the end. */
public final class StackBalanceCheck {
    private final ControlFlowGraph code;
    private final ProofDiagnostics findings;

    StackBalanceCheck(ControlFlowGraph code, ProofDiagnostics findings) {
        this.code = code;
        this.findings = findings;
    }

    void reportEmpty(Symbol.BlockSymbol block) {
        boolean empty = code.program.addresses().lengthOf(block.section) == 0;
        String message = block.name() + " runs straight into " + (empty ? "its .end" : "data");
        findings.add(ProofKind.STACK, block.site(), message, Stream.of(block))
                .help(empty ? helpForEnding(block) : "put the data after the code")
                .fixes(empty ? findings.costlyFixes(() -> ending(block)) : List.of());
    }

    void check(Routine routine) {
        // A mismatch at a join makes all later depths unreliable, so only the first is reported.
        boolean broken =
                anyOf(routine, this::reportUnevenJoin) || anyOf(routine, node -> reportBadDepth(routine, node));
        for (RoutineNode node : routine.nodes) {
            broken |= reportBadExit(routine, node) || node.depth == RoutineNode.UNKNOWN;
            broken |= warnOfUnknownTarget(routine, node);
        }
        if (broken) {
            routine.traits |= InstructionTrait.UNBOUNDED.bit;
            routine.faulty = true;
        }
    }

    private static boolean anyOf(Routine routine, Predicate<RoutineNode> refused) {
        for (RoutineNode node : routine.nodes) {
            if (node.depth != RoutineNode.UNKNOWN && refused.test(node)) {
                return true;
            }
        }
        return false;
    }

    private boolean reportUnevenJoin(RoutineNode node) {
        for (int i = 0; i < node.jumps.size(); i++) {
            if (reportUnevenJoin(node, node.jumps.get(i))) {
                return true;
            }
        }
        return node.next != null && reportUnevenJoin(node, node.next);
    }

    private boolean reportUnevenJoin(RoutineNode from, RoutineNode join) {
        OptionalInt growth = from.step.stackGrowth();
        int depth = from.depth + growth.orElse(0);
        boolean dropsStack = (join.step.flow == Flow.END || join.step.flow == Flow.BECOME)
                && join.step.operation != Operation.RETI
                && !join.step.usesStackOperand;
        if (dropsStack || growth.isEmpty() || depth < 0 || join.depth == RoutineNode.UNKNOWN || join.depth == depth) {
            return false;
        }
        String message = "the stack holds " + Plural.count(Math.min(depth, join.depth), "byte")
                + " on one way here and " + Math.max(depth, join.depth) + " on another";
        Problem problem =
                findings.add(ProofKind.STACK, join.step.site(), message, Stream.of(join.step.block, from.step.block));
        if (join.from != null) {
            problem.note(join.from.step.site(), "it comes from here with " + Plural.count(join.depth, "byte"));
        }
        problem.note(from.step.site(), "it comes from here with " + Plural.count(depth, "byte"));
        if (growth.getAsInt() <= 0 || depth < join.depth) {
            noteTop(problem, depth > join.depth ? from : join);
        }
        problem.help("pop what was pushed on every way, before the ways meet");
        return true;
    }

    private boolean reportBadDepth(Routine routine, RoutineNode node) {
        CfgInstruction step = node.step;
        int popped = -step.stackGrowth().orElse(0);
        if (popped > node.depth && !(step.has(InstructionTrait.WRITES_SP) && routine.root)) {
            String pushed = node.depth == 0 ? "nothing" : "only " + Plural.count(node.depth, "byte");
            String message =
                    "this pops " + Plural.count(popped, "byte") + ", but " + routine.name() + " has pushed " + pushed;
            String help = routine.root
                    ? "each pop needs a push of the same size"
                    : "under them lies the return address; a caller's pushes are at [sp+2] and up";
            findings.add(ProofKind.STACK, step, message).help(help);
            return true;
        }
        boolean leaves = step.operation == Operation.ENTER || (!routine.root && returns(node));
        if (leaves && node.depth > 0) {
            String what = step.targets.isEmpty() ? step.operation.mnemonic() : "this tail call";
            Problem problem = findings.add(
                    ProofKind.STACK, step, what + " finds " + Plural.count(node.depth, "byte") + " still on the stack");
            noteTop(problem, node);
            problem.help("pop them first, or they are taken for the return address")
                    .fixes(missingPops(node));
            return true;
        }
        return false;
    }

    public static void noteTop(Problem problem, RoutineNode node) {
        if (node.top != null) {
            problem.note(node.top.step.site(), "this push is not undone");
        }
    }

    /** The fix that undoes the pushes before an unconditional return, if all of them are of registers. */
    public static List<Fix> missingPops(RoutineNode exit) {
        List<String> pops = new ArrayList<>();
        int bytes = 0;
        for (RoutineNode push = exit.top; push != null; push = push.top) {
            if (push.step.operation != Operation.PUSH || !(push.step.operand(0) instanceof Operand.Reg pushed)) {
                return List.of();
            }
            pops.add("pop " + pushed.register().text());
            bytes += pushed.register().size().bytes();
        }
        Location at = exit.step.site().location();
        boolean conditional = TokenizedLine.of(at.file().line(at.line())).trailingIf() >= 0;
        return conditional || pops.isEmpty() || bytes != exit.depth
                ? List.of()
                : List.of(Fix.insertBefore(at, pops.toArray(String[]::new)));
    }

    private static boolean returns(RoutineNode node) {
        if (node.isCall() || node.callees.isEmpty()) {
            return node.step.flow == Flow.RETURN;
        }
        return node.callees.stream().anyMatch(callee -> callee.returns);
    }

    private boolean reportBadExit(Routine routine, RoutineNode node) {
        CfgInstruction step = node.step;
        if (step.invalidTarget != null && SymbolTable.isGenerated(step.written(0))) {
            boolean atEnd = code.program.values().of(step.written(0))
                    == code.program.addresses().endOf(step.block.section);
            String message = step.block.name() + " can run into " + (atEnd ? "its .end" : "data") + " from here";
            findings.add(ProofKind.STACK, step, message)
                    .help(helpForEnding(step.block))
                    .fixes(atEnd ? findings.costlyFixes(() -> ending(step.block)) : List.of());
        } else if (step.invalidTarget != null) {
            String message = "this can go to " + step.invalidTarget + ", where there is no instruction";
            String help = step.operand(0) instanceof Operand.Value || step.operand(0) instanceof Operand.Table
                    ? "a label that is jumped to must stand on code, not on data or just before .end"
                    : ".targets takes procs, labels on code, tables of them, and variables that are"
                            + " only ever given those by name";
            Problem problem = findings.add(ProofKind.STACK, step, message).help(help);
            boolean direct = step.operand(0) instanceof Operand.Value;
            if (direct && code.program.values().resolver().findTarget(step.written(0)) instanceof Symbol.Var) {
                problem.fix(Fix.brackets(step.written(0).at().location()));
            }
        } else if (step.next == null && fallsThrough(node)) {
            boolean atEnd = step.placed.end() == code.program.addresses().endOf(step.block.section);
            String message = step.block.name() + " runs into " + (atEnd ? "its .end" : "data") + " after this";
            findings.add(ProofKind.STACK, step, message)
                    .help(helpForEnding(step.block))
                    .fixes(atEnd ? findings.costlyFixes(() -> ending(step.block)) : List.of());
        } else if (routine.root && node.depth != RoutineNode.UNKNOWN && returns(node)) {
            String message = routine.name() + " returns here, but nothing called it";
            Problem problem =
                    findings.add(ProofKind.STACK, step.site(), message, Stream.of(step.block, routine.block()));
            node.callees.stream()
                    .filter(callee -> callee.returns)
                    .findFirst()
                    .ifPresent(callee -> problem.note(callee.block().site(), callee.name() + " can return"));
            problem.help(node.callees.isEmpty() ? helpForEnding(routine.block()) : "call it instead of jumping to it");
            if (step.site().text().equalsIgnoreCase("jmp") && !node.callees.isEmpty() && step.next != null) {
                problem.replaceWith("call");
            }
            if (step.site().text().equalsIgnoreCase("ret")
                    && step.block.equals(routine.block())
                    && (step.block.isJob() || step.block.kind == Symbol.BlockSymbol.Kind.INTERRUPT)) {
                problem.replaceWith(step.block.isJob() ? "exit" : "reti");
            }
        } else {
            return false;
        }
        return true;
    }

    private static boolean fallsThrough(RoutineNode node) {
        return node.isCall()
                ? node.step.hasUnknownTargets || node.callees.stream().anyMatch(callee -> callee.returns)
                : node.step.fallsThrough();
    }

    /** The fix that ends a block properly, just above its {@code .end}. */
    private static List<Fix> ending(Symbol.BlockSymbol block) {
        Location start = block.site().location();
        SourceBlock source =
                BlockMatcher.match(start.file().lines(), TokenizedLine::of).at(start.line());
        Location end = new Location(start.file(), source.last(), 1, 0);
        if (source.first() != start.line() || block.kind == Symbol.BlockSymbol.Kind.TEST) {
            return List.of();
        }
        return List.of(
                switch (block.kind) {
                    case MAIN ->
                        Fix.insertBefore(end, "loop", "wait", "dispatch", "end").titled("Add a main loop");
                    case INTERRUPT -> Fix.insertBefore(end, "reti");
                    case SPRITE_JOB, RESIDENT_JOB -> Fix.insertBefore(end, "exit");
                    default -> Fix.insertBefore(end, "ret");
                });
    }

    public static String helpForEnding(Symbol.BlockSymbol block) {
        return switch (block.kind) {
            case MAIN -> "main never ends: close it with loop, wait and end";
            case TEST -> "a test passes when it reaches its .end";
            case INTERRUPT -> "end a handler with reti";
            case SPRITE_JOB, RESIDENT_JOB -> "end a job with exit or become, or jump back to a yield";
            default -> "end a proc with ret or jmp";
        };
    }

    private boolean warnOfUnknownTarget(Routine routine, RoutineNode node) {
        CfgInstruction step = node.step;
        if (code.lacksTargets(step)) {
            String message = "the proofs cannot tell where this " + step.operation.mnemonic() + " goes";
            findings.add(ProofKind.UNPROVED, step, message)
                    .help("list the places on the next line, as in .targets first, second");
            return true;
        }
        if (step.omittedTarget != null) {
            String message = "this can go to " + step.omittedTarget.text() + ", but its .targets do not list that";
            findings.add(ProofKind.UNPROVED, step, message)
                    .note(step.omittedTarget, "this puts it where the " + step.operation.mnemonic() + " reads")
                    .help("add it to the list; or, if this never goes there, say .allow unproved")
                    .fix(ProofDiagnostics.allow(ProofKind.UNPROVED, step.block));
        }
        if (node.depth == RoutineNode.UNKNOWN
                && step.flow == Flow.RETURN
                && !step.block.allowed.contains(ProofKind.STACK)
                && switchesStack(routine)) {
            findings.add(ProofKind.UNPROVED, step, "the proofs cannot tell where this returns to, since sp was written")
                    .help("if the block switches stacks on purpose, say .allow stack in it")
                    .fix(ProofDiagnostics.allow(ProofKind.STACK, step.block));
            return true;
        }
        return false;
    }

    private static boolean switchesStack(Routine routine) {
        return routine.nodes.stream().anyMatch(node -> node.step.stackGrowth().isEmpty());
    }
}
