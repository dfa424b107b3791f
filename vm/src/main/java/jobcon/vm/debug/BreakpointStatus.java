package jobcon.vm.debug;

import java.util.List;
import java.util.Optional;

/**
 * What has become of a {@link Breakpoint} in the running program.
 *
 * @param site where it really is: a line with no code slides to the next statement
 * @param addresses one for each expansion of the line
 * @param hits the times that it was reached by the right job with its condition true
 * @param problem why it cannot work as it is written
 */
public record BreakpointStatus(int id, Site site, List<Integer> addresses, int hits, Optional<String> problem) {
    public BreakpointStatus {
        addresses = List.copyOf(addresses);
    }
}
