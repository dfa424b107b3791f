package jobcon.vm.history.writes;

import java.util.List;
import java.util.Optional;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.machine.ResetCause;
import jobcon.vm.core.FaultReport;

/** The cause of a {@link Deed}: an instruction, an interrupt, a reset or a debugger edit. */
public sealed interface Author {
    /**
     * What the job controller does for a {@code spawn}, a {@code kill} or a {@code yield} counts as the instruction's.
     *
     * @param job whose turn it was
     * @param chain the instruction, then the calls that led to it; never empty
     */
    record Instruction(Optional<FaultReport.Job> job, List<FaultReport.Place> chain) implements Author {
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
    record Interrupt() implements Author {}

    record Reset(ResetCause cause) implements Author {}

    /** The user, in the debugger. */
    record Edit() implements Author {}
}
