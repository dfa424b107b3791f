package jobcon.ide.art.sound;

import java.util.List;
import java.util.Optional;
import jobcon.assembler.asset.mml.Score.Note;
import jobcon.ide.kit.ThemeColor;

/**
 * What one of the machine's voices plays of a piece. Time is in ticks.
 *
 * @param notes with the rests, up to where it first ends
 * @param repeated how much of its end repeats for ever; 0 if it stops
 */
record Voice(int number, ThemeColor hue, List<Note> notes, long repeated) {
    /** One playing of a note or rest, which may be in a later repeat than the note's own times say. */
    record Played(Note note, long start) {
        long end() {
            return start + note.end().tick() - note.start().tick();
        }
    }

    long length() {
        return notes.isEmpty() ? 0 : notes.get(notes.size() - 1).end().tick();
    }

    /** Empty once the voice has stopped. */
    Optional<Played> at(long tick) {
        if (tick >= length() && repeated == 0) {
            return Optional.empty();
        }
        long own = fold(tick, length(), repeated);
        int low = 0;
        int high = notes.size() - 1;
        while (low < high) {
            int middle = (low + high) / 2;
            if (notes.get(middle).end().tick() <= own) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        Note note = notes.get(low);
        return Optional.of(new Played(note, note.start().tick() + tick - own));
    }

    /** Brings a tick that is past the end back into the stretch that repeats. */
    static long fold(long tick, long length, long repeated) {
        return tick < length || repeated == 0 ? tick : length - repeated + (tick - length) % repeated;
    }
}
