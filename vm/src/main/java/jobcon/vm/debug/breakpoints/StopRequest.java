package jobcon.vm.debug.breakpoints;

import java.util.List;
import jobcon.vm.analysis.lines.LineCode;
import jobcon.vm.debug.model.StopEvent;

/**
 * A request to stop, from which the {@link jobcon.vm.debug.stepping.ExecutionController} builds a {@link StopEvent}.
 *
 * @param level which line of the instruction's {@linkplain LineCode path} to show
 */
public record StopRequest(StopEvent.Reason reason, String message, int level, List<Integer> watchpointIds) {
    public StopRequest(StopEvent.Reason reason, String message, int level) {
        this(reason, message, level, List.of());
    }
}
