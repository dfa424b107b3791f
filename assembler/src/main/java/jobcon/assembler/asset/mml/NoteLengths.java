package jobcon.assembler.asset.mml;

import jobcon.spec.machine.MachineTiming;

/**
 * The unit of musical time, and the parsing of note lengths. Lengths are whole ticks, and a sound's voices share a
 * clock, so they cannot drift.
 */
public final class NoteLengths {
    public static final int WHOLE = 192;
    public static final int QUARTER = WHOLE / 4;
    /** The tempo at which a tick lasts one frame. */
    public static final int FRAME_TEMPO = MachineTiming.FRAMES_PER_SECOND * 60 / QUARTER;

    static final int FASTEST_TEMPO = 900;
    /** The driver multiplies a length by the gate (up to 8), and the product must fit in a word. */
    static final int LONGEST_NOTE = 8191;

    private NoteLengths() {}

    /** Reads a length such as {@code 4}, {@code 8..} or {@code %30}. The default is {@code usual}. */
    static int read(MmlScanner in, int usual) {
        int start = in.position();
        int ticks = usual;
        if (in.take('%')) {
            ticks = in.number("a number of ticks", 1, LONGEST_NOTE);
        } else if (in.atDigit()) {
            int part = in.number("a length", 1, WHOLE);
            if (WHOLE % part != 0) {
                throw in.errorFrom(start, "there is no length " + part)
                        .help("lengths are 1, 2, 4, 8, 16, 32 and 64, and 3, 6, 12, 24, 48, 96 and 192 for triplets");
            }
            ticks = WHOLE / part;
        }
        for (int added = ticks; in.take('.'); ) {
            if (added % 2 != 0) {
                throw in.errorFrom(in.position() - 1, "this dot would add half a tick")
                        .help("a whole note is " + WHOLE + " ticks; write a length in ticks as %5");
            }
            added /= 2;
            ticks += added;
        }
        return checked(ticks, in, start);
    }

    static int checked(int ticks, MmlScanner in, int start) {
        if (ticks > LONGEST_NOTE) {
            throw MmlDiagnostic.limit(
                    in.locationFrom(start), "one note or rest lasts at most 8,191 ticks, or 42 whole notes");
        }
        return ticks;
    }
}
