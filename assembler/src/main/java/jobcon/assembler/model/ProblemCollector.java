package jobcon.assembler.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.syntax.BuildLimits;

/** Collects a build's diagnostics. Each mistake is reported once, however often its line is expanded. */
public final class ProblemCollector {
    /** A diagnostic and its sort key: the line numbers that lead to it from the main file, then its column. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Entry(int[] position, Problem problem, Diagnostic diagnostic) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Set<List<Object>> seen = new HashSet<>();
    private final LibraryErrorRewriter libraryCalls;
    private int reports;
    private int errors;
    private int remarks;
    private boolean sourceMissing;
    private boolean aborted;

    public ProblemCollector() {
        libraryCalls = new LibraryErrorRewriter();
    }

    /** Starts with the warnings of another collector, which has no errors, and shares its record of library calls. */
    public ProblemCollector(ProblemCollector earlier) {
        libraryCalls = earlier.libraryCalls;
        entries.addAll(earlier.entries);
        seen.addAll(earlier.seen);
        remarks = earlier.remarks;
    }

    public LibraryErrorRewriter libraryCalls() {
        return libraryCalls;
    }

    public void error(Problem problem) {
        reports++;
        boolean followsFromMissingSource = sourceMissing && problem.code().equals("unknown-name");
        if (problem.code().isEmpty() || followsFromMissingSource || !add(problem, Diagnostic.Severity.ERROR)) {
            return;
        }
        if (++errors == BuildLimits.ERRORS) {
            String message = "stopping after " + BuildLimits.grouped(BuildLimits.ERRORS) + " errors";
            throw BuildAborted.limit(problem.site(), message);
        }
    }

    public void warning(Problem problem) {
        remark(problem, Diagnostic.Severity.WARNING);
    }

    public void note(Problem problem) {
        remark(problem, Diagnostic.Severity.NOTE);
    }

    private void remark(Problem problem, Diagnostic.Severity severity) {
        reports++;
        if (remarks < BuildLimits.REMARKS && add(problem, severity) && ++remarks == BuildLimits.REMARKS) {
            String message =
                    "no more than " + BuildLimits.grouped(BuildLimits.REMARKS) + " warnings and notes are shown";
            add(new Problem("limit", problem.site(), message), Diagnostic.Severity.WARNING);
        }
    }

    /**
     * Runs a pass, unless an earlier one aborted the build. This is the only place that reports a {@link BuildAborted}.
     *
     * @return empty if the pass had no result, was aborted or did not run
     */
    public <T> Optional<T> callPass(Supplier<Optional<T>> pass) {
        WorkBudget.checkCancelled();
        try {
            return aborted ? Optional.empty() : pass.get();
        } catch (BuildAborted abort) {
            aborted = true;
            reports++;
            add(abort.problem, Diagnostic.Severity.ERROR);
            errors++;
            return Optional.empty();
        }
    }

    /** Like {@link #callPass}, for a pass with no result. */
    public void runPass(Runnable pass) {
        callPass(() -> {
            pass.run();
            return Optional.empty();
        });
    }

    /** Runs one step, and reports the problem if it throws one. */
    public void attempt(Runnable step) {
        try {
            step.run();
        } catch (Problem problem) {
            error(problem);
        }
    }

    /**
     * Records that some source could not be read. Unknown names are then not reported, as that source may define them.
     */
    public void sourceIsMissing() {
        reports++;
        sourceMissing = true;
    }

    public boolean isSourceMissing() {
        return sourceMissing;
    }

    public boolean isAborted() {
        return aborted;
    }

    /** How many problems were passed in, including those that gave no diagnostic of their own. */
    public int reportCount() {
        return reports;
    }

    public boolean hasErrors() {
        return errors > 0;
    }

    public List<Diagnostic> inSourceOrder() {
        Set<LineOrigin> refusedCalls = Collections.newSetFromMap(new IdentityHashMap<>());
        entries.stream()
                .filter(entry -> entry.diagnostic.isError() && libraryCalls.isRaisedByMacro(entry.problem))
                .forEach(entry -> refusedCalls.add(entry.problem.site().origin()));
        return entries.stream()
                .filter(entry -> !(LibraryErrorRewriter.mayBeConsequence(entry.problem)
                        && refusedCalls.contains(entry.problem.site().origin())))
                .sorted((one, other) -> Arrays.compare(one.position, other.position))
                .map(entry -> entry.diagnostic)
                .toList();
    }

    private boolean add(Problem found, Diagnostic.Severity severity) {
        Problem problem = libraryCalls.restate(found);
        List<LineOrigin.Cause> causes = problem.site().origin().causes();
        // The iterations of a repeat may report one mistake with different numbers, so the message is not compared.
        boolean repeated = causes.stream().anyMatch(cause -> cause.kind() == LineOrigin.Cause.Kind.REPEAT);
        List<Object> key = List.of(problem.site().location(), problem.code(), repeated ? "" : problem.message());
        if (severity != Diagnostic.Severity.NOTE && !seen.add(key)) {
            return false;
        }
        Diagnostic diagnostic = problem.toDiagnostic(severity);
        int[] position = new int[causes.size() + 2];
        for (int i = 0; i < causes.size(); i++) {
            position[causes.size() - 1 - i] = causes.get(i).site().origin().line();
        }
        position[causes.size()] = diagnostic.location().line();
        position[causes.size() + 1] = diagnostic.location().column();
        entries.add(new Entry(position, problem, diagnostic));
        return true;
    }

    /** Takes back the warnings with a code, which a later pass knows more about. */
    public void withdrawWarnings(String code) {
        entries.removeIf(
                entry -> !entry.diagnostic.isError() && entry.problem.code().equals(code));
        seen.removeIf(key -> key.get(1).equals(code));
    }
}
