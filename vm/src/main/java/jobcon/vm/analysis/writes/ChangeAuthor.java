package jobcon.vm.analysis.writes;

import java.util.List;
import java.util.Optional;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.machine.ResetCause;
import jobcon.vm.core.FaultReport;

/** The cause of a {@link StateChange}: an instruction, an interrupt, a reset or a debugger edit. */
public sealed interface ChangeAuthor {
    /**
     * What the job controller does for a {@code spawn}, a {@code kill} or a {@code yield} counts as the instruction's.
     *
     * @param job whose turn it was
     * @param chain the instruction, then the calls that led to it; never empty
     */
    record Instruction(Optional<FaultReport.Job> job, List<FaultReport.CallFrame> chain) implements ChangeAuthor {
        public Instruction {
            chain = List.copyOf(chain);
        }

        /** The innermost line that is not the library's: that of a macro's call rather than of its body. */
        public Optional<SourceLine> ownLine() {
            List<SourceLine> lines = chain.stream()
                    .flatMap(place -> place.origins().stream().reduce((inner, outer) -> outer).stream())
                    .toList();
            return lines.stream()
                    .filter(line -> !line.file().startsWith("std/"))
                    .findFirst()
                    .or(() -> lines.stream().findFirst());
        }
    }

    /** The CPU, as it pushed its registers to enter a handler. */
    record Interrupt() implements ChangeAuthor {}

    record Reset(ResetCause cause) implements ChangeAuthor {}

    /** The user, in the debugger. */
    record Edit() implements ChangeAuthor {}
}
