package jobcon.vm.debug;

import java.util.List;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.KindInfo;
import jobcon.spec.machine.SlotState;
import jobcon.vm.core.FaultReport;

/**
 * One slot. A held slot has its owner's serial and kind, and no stack, chain or cycles.
 *
 * @param owner the first slot of its job; {@link jobcon.spec.machine.Slots#NONE} if it is free
 * @param serial tells this job from every other that has had the slot; 0 if it is free
 * @param kindName {@code kind 7} with no source; empty if the slot is free
 * @param sprites how many its job has, from the owner's on
 * @param sleep the passes that it will still skip
 * @param stackBytes those in use, of 16
 * @param chain where it runs or waits, then the calls that led there. A job waits at its {@code yield} or {@code
 *     sleep}, or at its entry before its first turn
 * @param cycles those of its turns in the last finished frame
 */
public record JobView(
        int slot,
        SlotState state,
        int owner,
        int serial,
        int kind,
        String kindName,
        int sprites,
        int sleep,
        int stackBytes,
        List<FaultReport.Place> chain,
        int cycles) {
    public JobView {
        chain = List.copyOf(chain);
    }

    public static String kindName(DebugInfo debugInfo, int kind) {
        return debugInfo.kind(kind).map(KindInfo::name).orElse("kind " + kind);
    }
}
