package jobcon.assembler.prove;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import jobcon.assembler.eval.Evaluator;
import jobcon.assembler.expand.Expander;
import jobcon.assembler.expand.FileFinder;
import jobcon.assembler.layout.LaidOut;
import jobcon.assembler.layout.Layout;
import jobcon.assembler.model.DeepStack;
import jobcon.assembler.model.Problems;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.Unit;
import jobcon.assembler.output.CartridgeMaker;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Sources;
import jobcon.assembler.syntax.LineParser;
import jobcon.spec.cart.Cartridge;

/** A program laid out once, so that the proofs can be run or timed alone. */
public final class Trial {
    /** @param stackBounds the bytes that each job needs, by its name; a job with no proved bound is absent */
    public record Verdict(List<Diagnostic> diagnostics, Map<String, Integer> stackBounds) {
        public boolean accepted() {
            return diagnostics.stream().noneMatch(Diagnostic::isError);
        }
    }

    private static final Path MAIN = Path.of("main.asm");

    private final LaidOut program;

    private Trial(LaidOut program) {
        this.program = program;
    }

    /** Throws, with the diagnostics as the message, if the source has an error that is not a proof's. */
    public static Trial of(String source) {
        Unit unit = new Unit();
        Problems problems = new Problems();
        FileFinder files = new FileFinder(Sources.of(Map.of(MAIN.toString(), source)), List.of());
        Optional<LaidOut> program = DeepStack.call(() -> {
            new Expander(unit, files, new LineParser(), problems).run(MAIN, Map.of());
            return new Layout(unit, Evaluator.afterExpanding(unit.names), problems).run();
        });
        return new Trial(program.orElseThrow(() -> new IllegalStateException(
                problems.inSourceOrder().stream().map(Diagnostic::render).collect(Collectors.joining()))));
    }

    /** The cartridge, whatever the proofs say. */
    public Cartridge cartridge() {
        return new CartridgeMaker(program, MAIN).make(false);
    }

    public Verdict prove() {
        return DeepStack.call(() -> {
            Prover prover = new Prover(program);
            Problems problems = new Problems();
            prover.report(problems, Set.of());
            Map<String, Integer> bounds = new LinkedHashMap<>();
            for (Symbol.BlockName job : program.kinds().keySet()) {
                prover.facts().of(job).stack().ifPresent(bytes -> bounds.put(job.name(), bytes));
            }
            return new Verdict(problems.inSourceOrder(), bounds);
        });
    }
}
