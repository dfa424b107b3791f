package jobcon.assembler.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import jobcon.assembler.eval.ExpressionEvaluator;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.Advice;
import jobcon.assembler.source.Fix;
import jobcon.assembler.source.Location;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.TokenizedLine;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import org.jspecify.annotations.Nullable;

/** An instruction whose operation, size and addressing modes are decided, but whose operand values may still change. */
record InstructionTemplate(SectionItem.Code code, Operation operation, OperandSize size, List<OperandTemplate> terms) {
    static InstructionTemplate of(SectionItem.Code code, ExpressionEvaluator values) {
        Operation operation = choose(code);
        List<OperandTemplate> terms = new ArrayList<>(code.expressions().size());
        for (int i = 0; i < code.expressions().size(); i++) {
            terms.add(term(code.expressions().get(i), operation.roles().get(i), values));
        }
        return new InstructionTemplate(
                code, operation, OperandSizeInference.decide(code, operation, terms, values), terms);
    }

    Expr<SourceSite> operand(int index) {
        return code.expressions().get(index);
    }

    OperandSize sizeOf(int index) {
        return operation.roles().get(index).size(size);
    }

    /** The label or proc that is the whole operand of a branch, jump or call; otherwise null. */
    @Nullable
    Symbol plainTarget(SymbolResolver resolver) {
        Symbol symbol =
                terms.size() == 1 && operation.roles().get(0) == OperandRole.TARGET ? resolver.find(operand(0)) : null;
        return symbol instanceof Symbol.Label || (symbol instanceof Symbol.BlockSymbol block && block.isProc())
                ? symbol
                : null;
    }

    /** For each operand that names a field through {@code me}, by its index, that field. */
    Map<Integer, Symbol.Field> ownFields(SymbolResolver resolver) {
        Map<Integer, Symbol.Field> fields = Map.of();
        for (int i = 0; i < terms.size(); i++) {
            Symbol.Field field = terms.get(i).ownField(resolver);
            if (field != null && fields.isEmpty()) {
                fields = Map.of(i, field);
            } else if (field != null) {
                Map<Integer, Symbol.Field> more = new HashMap<>(fields);
                more.put(i, field);
                fields = Map.copyOf(more);
            }
        }
        return fields;
    }

    Instruction evaluate(ExpressionEvaluator values) {
        Operand[] operands = new Operand[terms.size()];
        for (int i = 0; i < terms.size(); i++) {
            try {
                operands[i] = terms.get(i).evaluate(values, sizeOf(i));
            } catch (Problem problem) {
                boolean forgot = problem.code().equals("range") && Lints.isScalarAddress(operand(i), values);
                throw forgot ? problem.advice(Lints.bracketsAdvice(operand(i))) : problem;
            }
        }
        Instruction instruction = Instruction.of(operation, size, operands);
        for (int i = 0; i < terms.size(); i++) {
            Optional<String> problem = instruction.problem(i);
            if (problem.isPresent()) {
                throw new Problem("operand", operand(i).at(), problem.get()).advice(adviceFor(i));
            }
        }
        return instruction;
    }

    private @Nullable Advice adviceFor(int index) {
        OperandRole role = operation.roles().get(index);
        if (terms.get(index) instanceof OperandTemplate.Immediate && SymbolResolver.isPath(operand(index))) {
            return Advice.didYouMean(
                    operand(index).at().location(), "[" + operand(index).at().text() + "]");
        }
        if (terms.get(index) instanceof OperandTemplate.Immediate && role.writes()) {
            return new Advice("the destination comes first", swappedOperands());
        }
        return terms.get(index).isJobInfo() && !role.writes() ? Advice.of(OperandSizeInference.WIDEN) : null;
    }

    private List<Fix> swappedOperands() {
        if (terms.size() != 2
                || isValue(operand(1))
                || !operand(0).at().origin().equals(operand(1).at().origin())) {
            return List.of();
        }
        Location first = operand(0).at().location();
        Location second = operand(1).at().location();
        return List.of(new Fix(
                "Swap the operands",
                List.of(
                        new Fix.Edit(Fix.Kind.REPLACE, first, second.text()),
                        new Fix.Edit(Fix.Kind.REPLACE, second, first.text()))));
    }

    private static Operation choose(SectionItem.Code code) {
        List<Expr<SourceSite>> operands = code.expressions();
        Operation chosen = null;
        for (Operation form : code.forms()) {
            // Only jmp and call have two one-operand forms: the direct form comes first, then the indirect.
            if (form.roles().size() == operands.size() && (chosen == null || !isValue(operands.get(0)))) {
                chosen = form;
            }
        }
        if (chosen != null) {
            return chosen;
        }
        String mnemonic = code.forms().get(0).mnemonic();
        String counts = code.forms().stream()
                .map(form -> Integer.toString(form.roles().size()))
                .distinct()
                .collect(Collectors.joining(" or "));
        String takes = counts.equals("0") ? "no operands" : counts + (counts.equals("1") ? " operand" : " operands");
        String forms = Operation.named(mnemonic).stream().map(Operation::syntax).collect(Collectors.joining("; or "));
        throw new Problem("operand", code.site(), mnemonic + " takes " + takes + ", but has " + operands.size())
                .help("write " + forms);
    }

    private static boolean isValue(Expr<SourceSite> operand) {
        return !(operand instanceof Expr.Reg || operand instanceof Expr.Memory);
    }

    private static OperandTemplate term(Expr<SourceSite> operand, OperandRole role, ExpressionEvaluator values) {
        if (role == OperandRole.TABLE) {
            return jumpTable(operand, values);
        }
        if (operand instanceof Expr.Reg<SourceSite> reg) {
            return new OperandTemplate.Fixed(new Operand.Reg(reg.register()));
        }
        if (operand instanceof Expr.Memory<SourceSite> memory) {
            return MemoryOperandParser.read(memory, values.resolver());
        }
        if (role == OperandRole.TARGET
                && values.resolver().findTarget(operand) instanceof Symbol.BlockSymbol block
                && !block.isProc()) {
            String kind = block.isJob() ? "a kind of job" : "a .data block";
            throw new Problem("operand", operand.at(), block.name() + " is " + kind + ", not an address")
                    .help(block.isJob() ? "start a job with spawn, or turn into one with become" : null)
                    .fixes(block.isJob() ? jobFixes(operand.at()) : List.of());
        }
        return new OperandTemplate.Immediate(operand);
    }

    /** Turns a call of a job into a spawn, and a jump to one into a become. */
    private static List<Fix> jobFixes(SourceSite job) {
        TokenizedLine line =
                TokenizedLine.of(job.origin().file().line(job.origin().line()));
        Location word = job.origin().at(line.columns(line.head())).location();
        return switch (word.text().toLowerCase(Locale.ROOT)) {
            case "call" -> List.of(Fix.replace(word, "spawn"));
            case "jmp" -> List.of(Fix.replace(word, "become"));
            default -> List.of();
        };
    }

    private static OperandTemplate jumpTable(Expr<SourceSite> operand, ExpressionEvaluator values) {
        if (SymbolResolver.isPath(operand)
                && values.resolver().target(operand) instanceof Symbol.Label label
                && !label.section.inDataRom()
                && !label.data.isEmpty()
                && label.data.get(0).table()) {
            int entries = label.data.stream()
                    .takeWhile(SectionItem.Data::table)
                    .mapToInt(data -> data.expressions().size())
                    .sum();
            return new OperandTemplate.JumpTable(operand, entries);
        }
        throw new Problem(
                        "operand",
                        operand.at(),
                        operand.at().text() + " is not the label of a .table in the program ROM")
                .help("write one as moves: .table left, right");
    }
}
