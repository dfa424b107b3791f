package jobcon.assembler.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import jobcon.assembler.eval.Evaluator;
import jobcon.assembler.eval.Resolver;
import jobcon.assembler.model.Item;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Role;
import jobcon.spec.isa.Size;
import org.jspecify.annotations.Nullable;

/** An instruction whose operation, size and addressing modes are decided, but whose operand values may still change. */
record Template(Item.Code code, Operation operation, Size size, List<Term> terms) {
    static Template of(Item.Code code, Evaluator values) {
        Operation operation = choose(code);
        List<Term> terms = new ArrayList<>();
        for (int i = 0; i < code.expressions().size(); i++) {
            terms.add(term(code.expressions().get(i), operation.roles().get(i), values));
        }
        return new Template(code, operation, Sizing.decide(code, operation, terms, values), terms);
    }

    Expr<Site> operand(int index) {
        return code.expressions().get(index);
    }

    Size sizeOf(int index) {
        return operation.roles().get(index).size(size);
    }

    Instruction evaluate(Evaluator values) {
        List<Operand> operands = new ArrayList<>(terms.size());
        for (int i = 0; i < terms.size(); i++) {
            try {
                operands.add(terms.get(i).evaluate(values, sizeOf(i)));
            } catch (Problem problem) {
                boolean forgot = problem.code().equals("range") && Lints.isScalarAddress(operand(i), values);
                throw forgot ? problem.help(Lints.bracketsHelp(operand(i))) : problem;
            }
        }
        Instruction instruction = new Instruction(operation, size, operands);
        for (int i = 0; i < terms.size(); i++) {
            Optional<String> problem = instruction.problem(i);
            if (problem.isPresent()) {
                throw new Problem("operand", operand(i).at(), problem.get()).help(helpFor(i));
            }
        }
        return instruction;
    }

    /** Throws any problem of the operands, other than a value out of range. */
    void check(Evaluator values) {
        try {
            evaluate(values);
        } catch (Problem problem) {
            if (!problem.code().equals("range")) {
                throw problem;
            }
        }
    }

    private @Nullable String helpFor(int index) {
        Role role = operation.roles().get(index);
        if (terms.get(index) instanceof Term.Immediate && Resolver.isPath(operand(index))) {
            return "did you mean [" + operand(index).at().text() + "]?";
        }
        if (terms.get(index) instanceof Term.Immediate && role.writes()) {
            return "the destination comes first";
        }
        return terms.get(index).shape() instanceof Operand.JobInfo && !role.writes() ? Sizing.WIDEN : null;
    }

    private static Operation choose(Item.Code code) {
        List<Expr<Site>> operands = code.expressions();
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

    private static boolean isValue(Expr<Site> operand) {
        return !(operand instanceof Expr.Reg || operand instanceof Expr.Memory);
    }

    private static Term term(Expr<Site> operand, Role role, Evaluator values) {
        if (role == Role.TABLE) {
            return jumpTable(operand, values);
        }
        if (operand instanceof Expr.Reg<Site> reg) {
            return new Term.Fixed(new Operand.Reg(reg.register()));
        }
        if (operand instanceof Expr.Memory<Site> memory) {
            return Brackets.read(memory, values.resolver());
        }
        if (role == Role.TARGET
                && values.resolver().findTarget(operand) instanceof Symbol.BlockName block
                && !block.isProc()) {
            throw new Problem(
                            "operand",
                            operand.at(),
                            block.name() + " is " + (block.isJob() ? "a kind of job" : "a .data block")
                                    + ", not an address")
                    .help(block.isJob() ? "start a job with spawn, or turn into one with become" : null);
        }
        return new Term.Immediate(operand);
    }

    private static Term jumpTable(Expr<Site> operand, Evaluator values) {
        if (Resolver.isPath(operand)
                && values.resolver().target(operand) instanceof Symbol.Label label
                && !label.section.inDataRom()
                && !label.data.isEmpty()
                && label.data.get(0).table()) {
            int entries = label.data.stream()
                    .takeWhile(Item.Data::table)
                    .mapToInt(data -> data.expressions().size())
                    .sum();
            return new Term.JumpTable(operand, entries);
        }
        throw new Problem(
                        "operand",
                        operand.at(),
                        operand.at().text() + " is not the label of a .table in the program ROM")
                .help("write one as moves: .table left, right");
    }
}
