package jobcon.assembler.layout;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.eval.BuiltinFunction;
import jobcon.assembler.eval.Condition;
import jobcon.assembler.eval.ConditionAnalyzer;
import jobcon.assembler.eval.ExpressionEvaluator;
import jobcon.assembler.eval.OperandInspector;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.debuginfo.DebugExpression;
import jobcon.spec.debuginfo.DebugExpression.Calculation;
import jobcon.spec.debuginfo.DebugExpression.Constant;
import jobcon.spec.debuginfo.DebugExpression.JobValue;
import jobcon.spec.debuginfo.DebugExpression.RegisterValue;
import jobcon.spec.debuginfo.Operator;
import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Register;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the operands of one {@code log}, {@code check} or playtest hint to {@link DebugExpression}s, and collects what they read.
 * Arithmetic is on 64-bit integers, as in a watch.
 */
final class DebugExpressionCompiler {

    /** @param size of a register, of memory, or of {@code lo} and {@code hi}; null for any other result */
    record Value(DebugExpression tree, @Nullable OperandSize size) {
        Value signed() {
            return size == null
                    ? this
                    : new Value(
                            new Calculation(
                                    size == OperandSize.BYTE ? Operator.EXTEND_BYTE : Operator.EXTEND_WORD, tree),
                            size);
        }

        boolean isNegativeConstant() {
            return tree instanceof Constant constant && constant.value() < 0;
        }
    }

    final List<OperandUse> reads = new ArrayList<>();
    final Set<CpuFlag> flags = EnumSet.noneOf(CpuFlag.class);

    /** The operands and the sides of comparisons so far, by their text. Plain numbers are left out. */
    final Map<String, DebugExpression> terms = new LinkedHashMap<>();

    /** The jobs whose fields a hint reads by the job's name, as in {@code [hero.lives]}. */
    final Set<Symbol.BlockSymbol> namedJobs = new LinkedHashSet<>();

    private final ExpressionEvaluator values;
    private final boolean isHint;
    private final String word;
    private final @Nullable OperandSize suffix;

    DebugExpressionCompiler(ExpressionEvaluator values, String word, @Nullable OperandSize suffix) {
        this(values, word, suffix, false);
    }

    private DebugExpressionCompiler(
            ExpressionEvaluator values, String word, @Nullable OperandSize suffix, boolean isHint) {
        this.values = values;
        this.word = word;
        this.suffix = suffix;
        this.isHint = isHint;
    }

    static DebugExpressionCompiler forHint(ExpressionEvaluator values, String directive) {
        return new DebugExpressionCompiler(values, directive, null, true);
    }

    /** Whether an expression reads a register, a flag or memory. */
    boolean isRunTime(Expr<SourceSite> expr) {
        if (expr instanceof Expr.Call<SourceSite> call
                && BuiltinFunction.named(call.function())
                        .filter(function -> !function.isArithmetic())
                        .isPresent()) {
            return false;
        }
        return expr instanceof Expr.Reg
                || expr instanceof Expr.Memory
                || flagNamed(expr) != null
                || (!SymbolResolver.isPath(expr) && expr.parts().stream().anyMatch(this::isRunTime));
    }

    /** @param signed whether to read every register and place in memory as signed */
    Value compile(Expr<SourceSite> expr, boolean signed) {
        values.workBudget().spend(expr.at(), 1);
        if (OperandInspector.isCall(expr, "hex")) {
            throw new Problem("argument", expr.at(), "hex gives text, but a number is needed here")
                    .help("put it around a whole operand, as in log hex(a + 1)");
        }
        CpuFlag flag = flagNamed(expr);
        if (flag != null) {
            return new Value(flag(expr.at(), flag), null);
        } else if (!isRunTime(expr)) {
            return term(expr, new Value(new Constant(values.of(expr)), null));
        } else if (expr instanceof Expr.Reg<SourceSite> reg) {
            return operand(expr, reg.register().size(), signed);
        } else if (expr instanceof Expr.Memory<SourceSite> memory) {
            return operand(expr, sizeOf(memory), signed || values.types().isDeclaredSigned(memory));
        } else if (expr instanceof Expr.Unary<SourceSite> unary) {
            return unary(unary, signed);
        } else if (expr instanceof Expr.Binary<SourceSite> binary) {
            return binary(binary, signed);
        } else if (expr instanceof Expr.Call<SourceSite> call) {
            return call(call, signed);
        }
        return new Value(new Calculation(Operator.CHOICE, trees(expr.parts(), signed)), null);
    }

    /** A register, a place in memory or a constant, whose size and signedness are decided. */
    Value operand(Expr<SourceSite> expr, OperandSize size, boolean signed) {
        DebugExpression tree;
        if (expr instanceof Expr.Reg<SourceSite> reg) {
            reads.add(new OperandUse(expr, new Operand.Reg(reg.register()), size, null));
            tree = new RegisterValue(reg.register());
        } else if (expr instanceof Expr.Memory<SourceSite> memory) {
            tree = load(memory, size);
        } else {
            tree = new Constant(values.fitting(expr, size) & size.mask());
        }
        Value value = new Value(tree, size);
        return term(expr, signed ? value.signed() : value);
    }

    /** A flag, as 0 or 1. */
    DebugExpression flag(SourceSite site, CpuFlag flag) {
        flags.add(flag);
        DebugExpression bit =
                new Calculation(Operator.BIT_AND, new RegisterValue(Register.F), new Constant(flag.bit()));
        DebugExpression value = new Calculation(Operator.NOT_EQUAL, bit, new Constant(0));
        terms.putIfAbsent(site.text(), value);
        return value;
    }

    private Value term(Expr<SourceSite> expr, Value value) {
        Expr<SourceSite> magnitude = expr instanceof Expr.Unary<SourceSite> unary ? unary.operand() : expr;
        if (!(magnitude instanceof Expr.Literal)) {
            terms.putIfAbsent(expr.at().text(), value.tree());
        }
        return value;
    }

    private @Nullable CpuFlag flagNamed(Expr<SourceSite> expr) {
        return expr instanceof Expr.Name<SourceSite> name && values.resolver().find(name) == null
                ? ConditionAnalyzer.FLAGS.get(name.text().toLowerCase(Locale.ROOT))
                : null;
    }

    private List<DebugExpression> trees(List<Expr<SourceSite>> exprs, boolean signed) {
        return exprs.stream().map(expr -> compile(expr, signed).tree()).toList();
    }

    private Value unary(Expr.Unary<SourceSite> unary, boolean signed) {
        return switch (unary.operator()) {
            case "+" -> compile(unary.operand(), signed);
            case "signed" -> compile(unary.operand(), true);
            default -> new Value(new Calculation(Operator.of(unary.operator(), 1), trees(unary.parts(), signed)), null);
        };
    }

    private Value binary(Expr.Binary<SourceSite> binary, boolean signed) {
        Operator operator = Operator.of(binary.operator(), 2);
        Value left = compile(binary.left(), signed);
        Value right = compile(binary.right(), signed);
        if (Condition.Relation.of(binary.operator()) != null) {
            if (left.isNegativeConstant() || right.isNegativeConstant()) {
                left = left.signed();
                right = right.signed();
            }
            term(binary.left(), left);
            term(binary.right(), right);
        } else if (right.tree() instanceof Constant constant) {
            operator.problem(0, constant.value()).ifPresent(reason -> {
                throw new Problem("value", binary.right().at(), reason);
            });
        }
        return new Value(new Calculation(operator, left.tree(), right.tree()), null);
    }

    private Value call(Expr.Call<SourceSite> call, boolean signed) {
        BuiltinFunction function = BuiltinFunction.calledBy(call);
        Expr<SourceSite> first = call.parts().get(0);
        return switch (function) {
            case RAW -> compile(first, signed);
            case SIGNED ->
                compile(first, signed || OperandInspector.isRunTime(first)).signed();
            case ABS ->
                new Value(
                        new Calculation(
                                Operator.ABS, compile(first, signed).signed().tree()),
                        null);
            case MIN, MAX -> new Value(reduce(Operator.of(function.text(), 2), trees(call.parts(), signed)), null);
            default ->
                new Value(
                        new Calculation(
                                Operator.of(function.text(), call.parts().size()), trees(call.parts(), signed)),
                        function == BuiltinFunction.LO || function == BuiltinFunction.HI ? OperandSize.BYTE : null);
        };
    }

    /** Builds a balanced tree, so that many operands do not nest deeply. */
    private static DebugExpression reduce(Operator operator, List<DebugExpression> operands) {
        int half = operands.size() / 2;
        return half == 0
                ? operands.get(0)
                : new Calculation(
                        operator,
                        reduce(operator, operands.subList(0, half)),
                        reduce(operator, operands.subList(half, operands.size())));
    }

    /** The suffix, else the declared size, else a byte. */
    private OperandSize sizeOf(Expr.Memory<SourceSite> memory) {
        if (suffix != null) {
            return suffix;
        }
        if (values.operands().declaration(memory) instanceof Symbol.Typed typed
                && SymbolResolver.scalar(typed.element) == null) {
            throw new Problem("size", memory.at(), memory.at().text() + " is a struct, not a byte or a word")
                    .help("name one of its fields" + (isHint ? "" : ", or write " + word + ".b or " + word + ".w"));
        }
        return values.types().declared(memory.address()).orElse(OperandSize.BYTE);
    }

    private DebugExpression load(Expr.Memory<SourceSite> memory, OperandSize size) {
        if (memory.steps() || OperandInspector.steppedBy(memory) != null) {
            String message = memory.at().text() + " would step its register, but " + word + " changes nothing";
            throw new Problem("operand", memory.at(), message).help("read it without the step, as in [x] or [x-1]");
        }
        List<DebugExpression> sum = new ArrayList<>();
        Expr<SourceSite> encodable = splitAddress(memory.address(), false, sum);
        Symbol.BlockSymbol job = isHint ? jobNamedBy(encodable) : null;
        if (job != null) {
            namedJobs.add(job);
            sum.add(new Constant(values.of(encodable)));
            sum.add(JobValue.WORK_AREA);
            return new DebugExpression.Load(reduce(Operator.ADD, sum), size);
        }
        OperandTemplate template =
                MemoryOperandParser.read(new Expr.Memory<>(memory.at(), encodable, false), values.resolver());
        Operand operand = template.evaluate(values, size);
        reads.add(new OperandUse(memory, operand, size, template.ownField(values.resolver())));
        if (!(operand instanceof Operand.Memory place)) {
            return operand == Operand.JobInfo.SLOT ? JobValue.SLOT : JobValue.KIND;
        }
        sum.add(new Constant(place.offset()));
        Register index = place.index();
        if (index != null) {
            sum.add(new RegisterValue(index));
        }
        switch (place.base()) {
            case ABSOLUTE -> {}
            case X -> sum.add(new RegisterValue(Register.X));
            case Y -> sum.add(new RegisterValue(Register.Y));
            case SP -> sum.add(new RegisterValue(Register.SP));
            case ME -> sum.add(JobValue.WORK_AREA);
            case SPR -> sum.add(JobValue.SPRITE);
        }
        return new DebugExpression.Load(reduce(Operator.ADD, sum), size);
    }

    /** The sprite job whose field starts an address, as in {@code hero.keys+1}. */
    private Symbol.@Nullable BlockSymbol jobNamedBy(Expr<SourceSite> address) {
        if (address instanceof Expr.Binary<SourceSite> sum && OperandInspector.isSum(sum)) {
            return jobNamedBy(sum.left());
        }
        if (!(address instanceof Expr.Member<SourceSite> member)
                || SymbolResolver.rootOf(address).equals("me")
                || !(values.resolver().find(address) instanceof Symbol.Field)) {
            return null;
        }
        return values.resolver().find(member.owner()) instanceof Symbol.BlockSymbol block
                        && block.kind == Symbol.BlockSymbol.Kind.SPRITE_JOB
                ? block
                : jobNamedBy(member.owner());
    }

    /**
     * Moves the terms of an address that no instruction could have, such as {@code [i]} in {@code [table+[i]]}, to
     * {@code calculated}. Returns the address with 0 in their place.
     */
    private Expr<SourceSite> splitAddress(Expr<SourceSite> term, boolean negative, List<DebugExpression> calculated) {
        if (!isRunTime(term) || (term instanceof Expr.Reg && !negative)) {
            return term;
        }
        if (term instanceof Expr.Binary<SourceSite> sum && OperandInspector.isSum(sum)) {
            return new Expr.Binary<>(
                    sum.at(),
                    sum.operator(),
                    splitAddress(sum.left(), negative, calculated),
                    splitAddress(sum.right(), negative != sum.operator().equals("-"), calculated));
        }
        // The statement's suffix is for the value, and not for what its address is made of.
        DebugExpressionCompiler inner = new DebugExpressionCompiler(values, word, null, isHint);
        DebugExpression tree = inner.compile(term, false).tree();
        reads.addAll(inner.reads);
        flags.addAll(inner.flags);
        namedJobs.addAll(inner.namedJobs);
        terms.putIfAbsent(term.at().text(), tree);
        calculated.add(negative ? new Calculation(Operator.NEGATE, tree) : tree);
        return new Expr.Literal<>(term.at(), 0);
    }
}
