package jobcon.vm.analysis.races;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jobcon.vm.analysis.races.ByteAccessHistory.Loss;
import jobcon.vm.analysis.races.RaceSymbolizer.Name;
import jobcon.vm.core.Machine;

/**
 * Decides which overwritten values were messages. A byte that looks like scratch, or like a state that one job hands
 * over to the next, gets no warning until the run shows that it is something else.
 */
final class LostMessageChecker {
    private final RaceWarningBuilder warnings;
    private final List<Overwrite> ofThisTurn = new ArrayList<>();
    private final Map<Site, Overwrite> ofScratch = new LinkedHashMap<>();
    private final Map<Integer, Overwrite> ofHandOvers = new LinkedHashMap<>();
    private final Map<Site, Boolean> readsBack = new HashMap<>();

    /** @param value what the byte held before the write */
    record Overwrite(int address, byte value, Name name, ByteAccessHistory history, Loss loss) {}

    /** A byte, and the two instructions that wrote it. */
    private record Site(int address, int lostPc, int writePc) {}

    LostMessageChecker(RaceWarningBuilder warnings) {
        this.warnings = warnings;
    }

    void add(Overwrite overwrite) {
        if (!overwrite.name().racy()) {
            ofThisTurn.add(overwrite);
        }
    }

    /** Classifies the turn's overwrites. Nothing is lost if the turn has restored the old value. */
    void turnEnded(Machine machine) {
        if (ofThisTurn.isEmpty()) {
            return;
        }
        for (Overwrite overwrite : ofThisTurn) {
            if ((byte) machine.peek(overwrite.address()) != overwrite.value()) {
                classify(overwrite, machine);
            }
        }
        ofThisTurn.clear();
    }

    /**
     * Reports the suspected losses that the run has confirmed since the last call. No job may be in the middle of its
     * turn.
     */
    void review() {
        if (ofScratch.isEmpty() && ofHandOvers.isEmpty()) {
            return;
        }
        ofScratch.values().removeIf(overwrite -> {
            boolean confirmed = overwrite.history().carriesValues();
            if (confirmed) {
                warn(overwrite);
            }
            return confirmed;
        });
        ofHandOvers.values().removeIf(overwrite -> {
            Loss loss = overwrite.history().takeConfirmedHandOver();
            if (loss != null) {
                warnings.lostMessage(overwrite.name(), loss.lost(), loss.write());
            }
            return !overwrite.history().suspectsHandOver();
        });
    }

    void codeChanged() {
        readsBack.clear();
    }

    void clear() {
        ofThisTurn.clear();
        ofScratch.clear();
        ofHandOvers.clear();
    }

    private void classify(Overwrite overwrite, Machine machine) {
        Loss loss = overwrite.loss();
        Site site = new Site(overwrite.address(), loss.lost().pc(), loss.write().pc());
        if (!loss.handOver() && !overwrite.history().carriesValues() && looksLikeScratch(overwrite, site, machine)) {
            ofScratch.merge(site, overwrite, (old, next) -> old.history().equals(next.history()) ? old : next);
        } else if (loss.handOver()) {
            overwrite.history().suspectHandOver(loss);
            ofHandOvers.put(overwrite.address(), overwrite);
        } else {
            warn(overwrite);
        }
    }

    private boolean looksLikeScratch(Overwrite overwrite, Site site, Machine machine) {
        return overwrite.name().ofProc()
                || overwrite.history().isUsedAsScratch()
                || readsBack.computeIfAbsent(
                        site, key -> new ReadBackSearch(machine, key.address()).findsReadAfter(key.lostPc()));
    }

    private void warn(Overwrite overwrite) {
        warnings.lostMessage(
                overwrite.name(), overwrite.loss().lost(), overwrite.loss().write());
    }
}
