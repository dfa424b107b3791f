package jobcon.assembler.model;

/** Ends a build early, at a limit or at an error that it cannot recover from. {@link ProblemCollector} reports the cause. */
public final class BuildAborted extends RuntimeException {
    private final Problem problem;

    public BuildAborted(Problem problem) {
        super(null, null, false, false);
        this.problem = problem;
    }

    Problem problem() {
        return problem;
    }
}
