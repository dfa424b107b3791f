package jobcon.assembler.prove.addresses;

import java.util.HashMap;
import java.util.Map;

/** The repeatable runs of {@link ValueAnalysis} through one routine in one build. */
final class RoutineTraces {
    final JoinPointLiveness joins;
    final Map<AbstractState, WalkTrace> byEntry = new HashMap<>();

    RoutineTraces(JoinPointLiveness joins) {
        this.joins = joins;
    }
}
