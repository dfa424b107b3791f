package jobcon.assembler.asset.mml;

import java.util.List;
import jobcon.assembler.source.Location;
import jobcon.spec.cart.ImmutableBytes;

/**
 * A compiled tune or effect.
 *
 * @param at the source location of the name
 * @param tempo the initial tempo, in quarter notes a minute
 * @param bytes the bytecode for the driver. It is position-independent, so it may be copied anywhere.
 * @param steps the offsets into those bytes at which a note, a command or an instrument starts
 */
public record CompiledSound(
        String name,
        Location at,
        int priority,
        int tempo,
        List<VoicePart> parts,
        ImmutableBytes bytes,
        List<Integer> steps) {
    /** The voice number of an effect's part for which the driver chooses a voice at run time. */
    public static final int ANY_VOICE = -1;
    /** The priority of a tune: below every effect. */
    public static final int TUNE = 0;

    public static final int DEFAULT_PRIORITY = 1;
    public static final int MAX_PRIORITY = 15;

    /**
     * One occurrence of a note or rest during playback.
     *
     * @param key semitones above the C of octave 0, so that 57 is 440 Hz
     * @param lastKey the key at the end of a slide; {@code key} if there is no slide
     * @param start in {@linkplain NoteLengths ticks} from the start of the sound
     * @param end the start of the next note, regardless of the gate
     * @param places the source locations of the note and of each tie
     */
    public record Note(int key, int lastKey, long start, long end, List<Location> places) {
        public boolean isRest() {
            return key == MmlCommand.REST;
        }
    }

    /**
     * The notes of one voice, with loops unrolled.
     *
     * @param repeatedTicks the duration after the loop point; 0 if the voice does not repeat
     */
    public record Track(int voice, List<Note> notes, long repeatedTicks) {}

    static CompiledSound of(String name, Location at, int priority, int tempo, List<VoicePart> parts) {
        SoundBytecodeWriter code = SoundBytecodeWriter.of(priority, tempo, parts);
        return new CompiledSound(name, at, priority, tempo, parts, code.bytes(), code.steps());
    }

    /** Unrolls each voice up to its first end. The result is not cached. */
    public List<Track> tracks() {
        return parts.stream().map(VoicePart::track).toList();
    }

    /** This sound with each location {@linkplain Location#afterEdits moved} to the latest version of its file. */
    public CompiledSound afterEdits() {
        return new CompiledSound(
                name,
                at.afterEdits(),
                priority,
                tempo,
                parts.stream().map(VoicePart::afterEdits).toList(),
                bytes,
                steps);
    }
}
