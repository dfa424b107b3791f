package jobcon.spec.cart;

import java.util.List;
import java.util.OptionalInt;
import jobcon.spec.debuginfo.PlaytestHint;
import jobcon.spec.machine.JobSlots;

/** Writes and reads the cartridge section that holds the operands of {@code .progress} and {@code .position}. */
final class HintsSection {
    private static final int VERSION = 1;
    private static final int NO_JOB = 0xFFFF;

    private HintsSection() {}

    static ByteWriter write(List<PlaytestHint> hints) {
        ByteWriter out = new ByteWriter().u16(VERSION);
        return out.list(hints, hint -> {
            out.u8(hint.role().ordinal()).u16(hint.jobKind().orElse(NO_JOB));
            DebugStatementFormat.write(out, hint.value());
            out.text(hint.text());
        });
    }

    /** A section of a newer version is skipped. */
    static List<PlaytestHint> read(ByteReader in) throws FormatException {
        return in.u16() > VERSION ? List.of() : in.list(() -> hint(in));
    }

    private static PlaytestHint hint(ByteReader in) throws FormatException {
        PlaytestHint.Role role = in.entry(List.of(PlaytestHint.Role.values()), in.u8(), "role of a hint");
        int kind = in.u16();
        in.require(kind == NO_JOB || kind < JobSlots.KINDS, "a hint for an unknown kind of job");
        return new PlaytestHint(
                role,
                kind == NO_JOB ? OptionalInt.empty() : OptionalInt.of(kind),
                DebugStatementFormat.expression(in, 0),
                in.text());
    }
}
