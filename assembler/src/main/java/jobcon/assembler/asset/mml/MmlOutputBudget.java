package jobcon.assembler.asset.mml;

import jobcon.assembler.source.Location;
import jobcon.assembler.syntax.BuildLimits;

/**
 * Enforces the limits on a program's total MML output. A few characters can expand to a long envelope, and each tune or
 * effect stores its own copy.
 */
final class MmlOutputBudget {
    private static final int MOST_INSTRUMENTS = 1_000;
    private static final int MOST_BYTES = 2 << 20;

    static final String TOO_LARGE = "the tunes and effects come to more than " + (MOST_BYTES >> 20) + " MiB";

    private int instruments;
    private long bytes;

    void addInstrument(Location at) {
        if (++instruments > MOST_INSTRUMENTS) {
            throw MmlDiagnostic.limit(
                    at, "there are more than " + BuildLimits.grouped(MOST_INSTRUMENTS) + " waves and envelopes");
        }
    }

    void add(CompiledSound score) {
        bytes += score.bytes().length();
    }

    boolean soundsAreTooLarge() {
        return bytes > MOST_BYTES;
    }
}
