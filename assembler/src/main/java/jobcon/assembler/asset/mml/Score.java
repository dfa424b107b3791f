package jobcon.assembler.asset.mml;

import java.util.List;
import jobcon.assembler.source.Location;
import jobcon.spec.cart.Bytes;

/** A compiled tune or effect. */
public final class Score {
    /** The voice of an effect's part that takes whichever is least needed. */
    public static final int ANY_VOICE = -1;
    /** The priority of a tune: below every effect. */
    public static final int TUNE = 0;

    public static final int USUAL_PRIORITY = 1;
    public static final int TOP_PRIORITY = 15;

    /** A moment, counted from the start of the sound: in {@linkplain Ticks ticks}, and in the driver's frames. */
    public record Time(long tick, long frame) {}

    /**
     * One playing of a note or rest.
     *
     * @param key semitones above the C of octave 0, so that 57 is 440 Hz
     * @param lastKey where it slides to; {@code key} if it does not
     * @param end where the next begins, whatever the gate
     * @param places its text, and that of each tie
     */
    public record Note(int key, int lastKey, int volume, Time start, Time end, List<Location> places) {
        public boolean isRest() {
            return key == Command.REST;
        }
    }

    /**
     * One voice, with its loops played out.
     *
     * @param repeatedTicks how much of its end repeats for ever; 0 if it stops
     */
    public record Track(int voice, List<Note> notes, long repeatedTicks) {}

    final int tempo;
    final List<Part> parts;
    private final String name;
    private final Location at;
    private final int priority;
    private final Bytes bytes;
    private final List<Integer> steps;

    Score(String name, Location at, int priority, int tempo, List<Part> parts) {
        this.name = name;
        this.at = at;
        this.priority = priority;
        this.tempo = tempo;
        this.parts = parts;
        ByteCode code = ByteCode.of(priority, tempo, parts);
        bytes = code.bytes();
        steps = code.steps();
    }

    public String name() {
        return name;
    }

    /** Where its name is written. */
    public Location at() {
        return at;
    }

    public int priority() {
        return priority;
    }

    /** Quarter notes a minute, at its start. */
    public int tempo() {
        return tempo;
    }

    /** What the driver plays. It holds no address, so it may be copied anywhere. */
    public Bytes bytes() {
        return bytes;
    }

    /** The offsets into those bytes at which a note, a command or an instrument starts. */
    public List<Integer> steps() {
        return steps;
    }

    /** Plays it through, until each voice has reached its end once. This is worked out afresh at each call. */
    public List<Track> tracks() {
        return Timeline.of(this);
    }
}
