package jobcon.assembler.layout;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jobcon.assembler.eval.ExpressionEvaluator;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.ProblemCollector;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.Advice;
import jobcon.assembler.source.Fix;
import jobcon.assembler.source.Location;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.TokenizedLine;
import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.BuiltinName;
import jobcon.spec.machine.IoRegister;
import org.jspecify.annotations.Nullable;

/** Warns of code that is legal, but is seldom what was meant. */
final class Lints {
    private static final Set<Operation> MOVES = EnumSet.of(Operation.MOV, Operation.MOVU, Operation.MOVS);
    private static final Set<Operation> TESTS_OF_A_VALUE =
            EnumSet.of(Operation.BEQ, Operation.BNE, Operation.BMI, Operation.BPL);
    /** Programs often keep the flags of these operations across a move on purpose. */
    private static final Set<Operation> COMPARISONS =
            EnumSet.of(Operation.CMP, Operation.TEST, Operation.TEST_BITS, Operation.DEC, Operation.SUB, Operation.SBC);

    private static final Set<Operation> BLOCK_MOVES = EnumSet.of(Operation.COPY, Operation.FILL, Operation.LOAD);
    /** After these the flags are lost, or the next instruction is reached from elsewhere. */
    private static final Set<Operation> BREAKS = EnumSet.of(
            Operation.YIELD, Operation.SLEEP, Operation.DISPATCH, Operation.JMP, Operation.RET, Operation.EXIT);

    private static final Set<Operation> CALLS =
            EnumSet.of(Operation.CALL, Operation.CALL_INDIRECT, Operation.CALL_TABLE);

    private final ExpressionEvaluator values;
    private final ProblemCollector problems;
    private boolean clean;

    Lints(ExpressionEvaluator values, ProblemCollector problems) {
        this.values = values;
        this.problems = problems;
    }

    /** Whether an operand is the bare name of a single byte or word in memory. */
    static boolean isScalarAddress(Expr<SourceSite> operand, ExpressionEvaluator values) {
        Symbol symbol = values.resolver().find(operand);
        if (symbol instanceof Symbol.Builtin builtin) {
            return builtin.definition.kind() == BuiltinName.Kind.REGISTER
                    && IoRegister.valueOf(builtin.name()).copies() == 1;
        }
        Expr<SourceSite> root = operand;
        while (root instanceof Expr.Member<SourceSite> member
                && values.resolver().find(root) instanceof Symbol.Field) {
            root = member.owner();
        }
        return scalarSize(operand, values) != null
                && !SymbolResolver.isSpritePath(operand)
                && values.resolver().find(root) instanceof Symbol.Var variable
                && variable.lengths.isEmpty();
    }

    static Advice bracketsAdvice(Expr<SourceSite> operand) {
        String name = operand.at().text();
        return Advice.of(
                "write [" + name + "] for what it holds, or lea x, [" + name + "] for its address",
                Fix.brackets(operand.at().location()));
    }

    /** Returns whether every statement could be checked, and none has a warning. */
    boolean checkCode(List<RelaxationItem> statements) {
        clean = true;
        for (int i = 0; i < statements.size(); i++) {
            InstructionTemplate template = statements.get(i).template;
            clean &= statements.get(i).failure == null;
            if (template != null && statements.get(i).failure == null) {
                checkOperands(template);
                checkFlags(statements, i, template);
                SectionItem.DebugOperands debug = template.code().debug();
                if (debug != null) {
                    debug.message().forEach(this::checkBrackets);
                }
            }
        }
        return clean;
    }

    void checkUnused(ExpandedProgram expanded, Mentions mentions) {
        Set<Symbol> mentioned = mentions.storage();
        List<Symbol> unused = new ArrayList<>();
        for (Symbol symbol : expanded.names().defined()) {
            if (symbol instanceof Symbol.Typed
                    && !mentioned.contains(symbol)
                    && !symbol.site().inLibrary()
                    && !symbol.name().startsWith("_")) {
                unused.add(symbol);
            }
        }
        if (unused.isEmpty()) {
            return;
        }
        // A definition in a macro counts as used if the symbol of any call is.
        Set<Location> usedDefinitions = new HashSet<>();
        for (Symbol symbol : mentioned) {
            usedDefinitions.add(symbol.site().location());
        }
        Set<Symbol> workAreas = new HashSet<>();
        for (Section section : expanded.sections()) {
            if (section.block != null) {
                workAreas.add(section.block.workArea);
            }
        }
        for (Symbol symbol : unused) {
            boolean storage = !(symbol instanceof Symbol.Field field) || workAreas.contains(field.struct);
            if (storage && !usedDefinitions.contains(symbol.site().location())) {
                warn(new Problem("unused", symbol.site(), symbol.name() + " is never used")
                        .help("remove it, or start its name with _")
                        .fixes(unusedFixes(symbol)));
            }
        }
    }

    private void warn(Problem problem) {
        clean = false;
        problems.warning(problem);
    }

    private static List<Fix> unusedFixes(Symbol symbol) {
        Location name = symbol.site().location();
        // A name that is a macro's argument is not on the line that declares it.
        if (!TokenizedLine.of(name.file().line(name.line())).is(Directive.VAR)) {
            return List.of();
        }
        return List.of(
                Fix.of("Remove " + name.text(), Fix.Kind.DELETE_LINE, name, ""),
                Fix.replace(name, "_" + name.text()).titled("Rename to _" + name.text()));
    }

    private static @Nullable OperandSize scalarSize(Expr<SourceSite> path, ExpressionEvaluator values) {
        return values.resolver().find(path) instanceof Symbol.Typed typed && typed.lengths.isEmpty()
                ? SymbolResolver.scalar(typed.element)
                : null;
    }

    private void checkOperands(InstructionTemplate template) {
        for (int i = 0; i < template.terms().size(); i++) {
            Expr<SourceSite> operand = template.operand(i);
            OperandRole role = template.operation().roles().get(i);
            boolean wantsAddress = role == OperandRole.TARGET
                    || (role == OperandRole.READ_WORD && BLOCK_MOVES.contains(template.operation()));
            if (!wantsAddress) {
                checkBrackets(operand);
            }
            if (operand instanceof Expr.Memory<SourceSite> memory
                    && role.followsSize()
                    && template.size() == OperandSize.WORD
                    && template.code().suffix() == null
                    && scalarSize(memory.address(), values) == OperandSize.BYTE) {
                String name = memory.address().at().text();
                String help =
                        role.writes() ? "use a or b, or declare " + name + " as a word" : OperandSizeInference.WIDEN;
                warn(new Problem("overrun", operand.at(), name + " is a byte, so this word takes in the byte after it")
                        .help(help)
                        .fixes(OperandSizeInference.widenings(template.code())));
            }
        }
    }

    private void checkBrackets(Expr<SourceSite> operand) {
        if (isScalarAddress(operand, values)) {
            String message = "this is the address of " + operand.at().text() + ", not what it holds";
            warn(new Problem("brackets", operand.at(), message).advice(bracketsAdvice(operand)));
        }
    }

    private void checkFlags(List<RelaxationItem> statements, int at, InstructionTemplate branch) {
        InstructionTemplate move = at > 0 ? statements.get(at - 1).template : null;
        if (move == null || !TESTS_OF_A_VALUE.contains(branch.operation()) || !MOVES.contains(move.operation())) {
            return;
        }
        boolean restoresFlags = move.operand(0) instanceof Expr.Reg<SourceSite> reg && reg.register() == Register.F;
        if (!restoresFlags && !flagsAreCarried(statements, at - 1, move)) {
            String message = branch.code().site().text() + " does not test the "
                    + move.operation().mnemonic() + " before it, which sets no flags";
            warn(new Problem("flags", branch.code().site(), message)
                    .help("put test " + move.operand(0).at().text() + " between them")
                    .fix(Fix.insertBefore(
                            branch.code().site().location(),
                            "test " + move.operand(0).at().text())));
        }
    }

    /** Whether the flags before a move seem to be meant for the branch after it. */
    private static boolean flagsAreCarried(List<RelaxationItem> statements, int at, InstructionTemplate move) {
        boolean loads = move.operand(0) instanceof Expr.Reg && move.operand(1) instanceof Expr.Memory;
        boolean consumed = false;
        for (int i = at - 1; i >= 0; i--) {
            InstructionTemplate earlier = statements.get(i).template;
            if (earlier == null) {
                // A jump to this label may bring flags, and nobody would test a constant.
                return move.terms().get(1) instanceof OperandTemplate.Immediate;
            }
            Operation operation = earlier.operation();
            if (BREAKS.contains(operation)) {
                return false;
            }
            boolean restores = !earlier.terms().isEmpty()
                    && operation.roles().get(0).writes()
                    && earlier.operand(0) instanceof Expr.Reg<SourceSite> reg
                    && reg.register() == Register.F;
            if (restores || CALLS.contains(operation) || operation.flagsSet().contains(CpuFlag.Z)) {
                return !loads || restores || (COMPARISONS.contains(operation) && !consumed);
            }
            consumed |= operation.group() == Operation.Group.BRANCH;
        }
        return false;
    }
}
