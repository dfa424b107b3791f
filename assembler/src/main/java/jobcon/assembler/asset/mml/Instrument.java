package jobcon.assembler.asset.mml;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import jobcon.spec.machine.SoundSpec;
import jobcon.spec.machine.Waveform;

/** A wave or an envelope, which MML selects with {@code @name}. */
public sealed interface Instrument {
    int LOUDEST = 15;

    record BuiltinWave(Waveform wave) implements Instrument {}

    record CustomWave(List<Integer> levels) implements Instrument {
        /** Reads hexadecimal digits. Fewer than 32 are stretched. */
        static CustomWave read(MmlScanner in) {
            List<Integer> digits = new ArrayList<>();
            in.skipSpaces();
            int start = in.position();
            while (in.skipSpaces()) {
                if (!HexFormat.isHexDigit(in.peek())) {
                    throw in.expected("a level from 0 to F");
                }
                digits.add(HexFormat.fromHexDigit(in.next()));
            }
            if (digits.size() < 2 || SoundSpec.WAVE_STEPS % digits.size() != 0) {
                throw in.errorFrom(start, "a wave has 32, 16, 8, 4 or 2 levels, not " + digits.size());
            }
            List<Integer> levels = new ArrayList<>();
            for (int step = 0; step < SoundSpec.WAVE_STEPS; step++) {
                levels.add(digits.get(step * digits.size() / SoundSpec.WAVE_STEPS));
            }
            return new CustomWave(levels);
        }
    }

    /**
     * A volume envelope with a level for each frame. After the last level, playback continues at {@code repeatFrom}.
     */
    record Envelope(List<Integer> levels, int repeatFrom) implements Instrument {
        static final Envelope FLAT = new Envelope(List.of(LOUDEST), 0);
        public static final int LONGEST = 3600;

        /** Reads steps such as {@code 15 12:4 12..6:30 $ 6 7}. */
        static Envelope read(MmlScanner in) {
            List<Integer> levels = new ArrayList<>();
            int repeatFrom = -1;
            do {
                in.skipSpaces();
                int start = in.position();
                if (repeatFrom < 0 && in.take('$')) {
                    repeatFrom = levels.size();
                    in.skipSpaces();
                }
                readStep(in, levels);
                if (levels.size() > LONGEST) {
                    throw MmlDiagnostic.limit(in.locationFrom(start), "an envelope lasts at most 3,600 frames");
                }
                in.take(',');
            } while (in.skipSpaces());
            return new Envelope(levels, repeatFrom < 0 ? levels.size() - 1 : repeatFrom);
        }

        private static void readStep(MmlScanner in, List<Integer> levels) {
            int from = in.number("a level", 0, LOUDEST);
            int to = from;
            if (in.take('.')) {
                if (!in.take('.')) {
                    throw in.expected("a second dot, as in 15..0");
                }
                to = in.number("a level", 0, LOUDEST);
            }
            int frames = in.take(':') ? in.number("a number of frames", 1, LONGEST) : Math.abs(to - from) + 1;
            for (int frame = 1; frame < frames; frame++) {
                levels.add(from + (int) Math.round((double) (to - from) * (frame - 1) / (frames - 1)));
            }
            levels.add(to);
        }
    }
}
