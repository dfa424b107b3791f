package jobcon.assembler.asset.mml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.source.Spelling;
import jobcon.spec.machine.Wave;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the MML of one program. A wave or envelope stays in scope for all later MML, until its name is redefined.
 */
public final class MmlCompiler {
    private static final List<String> KEYWORDS = List.of("tune", "effect", "envelope", "wave");

    private final Map<String, Instrument> instruments = new HashMap<>();
    private final Tally tally = new Tally();

    public MmlCompiler() {
        instruments.put("flat", Instrument.Envelope.FLAT);
        Stream.of(Wave.values())
                .filter(wave -> wave != Wave.TABLE)
                .forEach(wave ->
                        instruments.put(wave.name().toLowerCase(Locale.ROOT), new Instrument.BuiltinWave(wave)));
    }

    /** An independent compiler that starts with the same waves and envelopes. */
    public MmlCompiler copy() {
        MmlCompiler copy = new MmlCompiler();
        copy.instruments.putAll(instruments);
        return copy;
    }

    public boolean hasInstrument(String name) {
        return instruments.containsKey(name);
    }

    /** Defines a wave if {@code wave} is true, and otherwise an envelope. */
    public void instrument(String name, boolean wave, Cursor in, Mistake.Listener listener) {
        try {
            define(name, wave, in);
        } catch (Mistake mistake) {
            listener.error(mistake);
        }
    }

    /** The name is defined even after an error, so that its uses cause no further errors. */
    private Definition define(String name, boolean wave, Cursor in) {
        tally.addInstrument(in.rest());
        instruments.put(name, Instrument.Envelope.FLAT);
        in.more();
        Location levels = in.rest();
        Instrument instrument = wave ? Instrument.CustomWave.read(in) : Instrument.Envelope.read(in);
        instruments.put(name, instrument);
        return new Definition(name, levels, instrument);
    }

    /** The compiled contents of an MML file. A wave or envelope with an error is omitted. */
    public record Contents(List<Score> scores, List<Definition> definitions) {}

    /** Compiles a tune or effect from strings, one for each voice. */
    public Score strings(String name, Location at, int priority, List<Cursor> voices, Mistake.Listener listener) {
        ScoreBuilder score = new ScoreBuilder(name, at, priority, instruments, listener);
        voices.forEach(voice -> score.read(voice, true));
        return score.finish(tally);
    }

    /** Compiles every tune and effect of a file. Waves and envelopes may be defined before or after their use. */
    public Contents file(SourceFile file, Mistake.Listener listener) {
        List<Definition> definitions = readInstruments(file, listener);
        List<Score> scores = new ArrayList<>();
        ScoreBuilder open = null;
        boolean lost = false;
        for (int number = 1; number <= file.lines().size(); number++) {
            Cursor in = line(file, number);
            try {
                String keyword = keyword(in);
                if (keyword.equals("tune") || keyword.equals("effect")) {
                    close(open, scores);
                    open = null;
                    lost = true;
                    open = heading(in, keyword, listener);
                } else if (keyword.isEmpty() && in.more()) {
                    refuseMisspeltKeyword(in);
                    if (open != null) {
                        open.read(in, false);
                    } else if (!lost) {
                        throw new Mistake(in.since(in.position()), "these notes belong to no tune or effect")
                                .help("put a line such as tune theme above them");
                    }
                }
            } catch (Mistake mistake) {
                listener.error(mistake);
                close(open, scores);
                open = null;
                lost = true;
            }
        }
        close(open, scores);
        return new Contents(scores, definitions);
    }

    private void close(@Nullable ScoreBuilder open, List<Score> scores) {
        if (open != null) {
            scores.add(open.finish(tally));
        }
    }

    private List<Definition> readInstruments(SourceFile file, Mistake.Listener listener) {
        List<Definition> definitions = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (int number = 1; number <= file.lines().size(); number++) {
            Cursor in = line(file, number);
            String keyword = keyword(in);
            if (keyword.equals("wave") || keyword.equals("envelope")) {
                try {
                    int start = in.position();
                    String name = name(in);
                    if (!names.add(name)) {
                        throw new Mistake(in.since(start), "this file already has a wave or envelope " + name);
                    }
                    in.take(',');
                    definitions.add(define(name, keyword.equals("wave"), in));
                } catch (Mistake mistake) {
                    listener.error(mistake);
                }
            }
        }
        return definitions;
    }

    private ScoreBuilder heading(Cursor in, String keyword, Mistake.Listener listener) {
        int start = in.position();
        String name = name(in);
        Location at = in.since(start);
        int priority = keyword.equals("tune") ? Score.TUNE : Score.USUAL_PRIORITY;
        try {
            priority = priority == Score.TUNE ? priority : priority(in);
            if (in.more()) {
                throw in.expected("the end of the line").help("the notes start on the next line");
            }
        } catch (Mistake mistake) {
            listener.error(mistake);
        }
        return new ScoreBuilder(name, at, priority, instruments, listener);
    }

    private static int priority(Cursor in) {
        if (!in.more() || !in.take(',')) {
            return Score.USUAL_PRIORITY;
        }
        in.more();
        int start = in.position();
        if (!in.word().equalsIgnoreCase("priority") || !in.more() || !in.take('=')) {
            in.moveTo(start);
            throw in.expected("priority = 2, or the like");
        }
        in.more();
        return in.number("a priority", Score.USUAL_PRIORITY, Score.TOP_PRIORITY);
    }

    private static Cursor line(SourceFile file, int number) {
        String text = file.line(number);
        return new Cursor(text, new Location(file, number, 1, text.length()));
    }

    /** Consumes the keyword that starts a line, and the spaces after it. Returns "" if there is none. */
    private static String keyword(Cursor in) {
        in.more();
        int start = in.position();
        in.take('.');
        String word = in.word().toLowerCase(Locale.ROOT);
        if (KEYWORDS.contains(word)) {
            in.more();
            return word;
        }
        in.moveTo(start);
        return "";
    }

    /** Read as notes, a misspelt keyword would give an error for most letters of its line. */
    private static void refuseMisspeltKeyword(Cursor in) {
        int start = in.position();
        String word = in.word();
        String guess = word.matches("[a-gA-GrR\\d]*") ? null : Spelling.suggest(word, KEYWORDS.stream());
        if (guess != null) {
            throw new Mistake(in.since(start), "unknown keyword " + word).help(guess);
        }
        in.moveTo(start);
    }

    private static String name(Cursor in) {
        String name = in.atDigit() ? "" : in.word();
        if (name.isEmpty()) {
            throw in.expected("a name");
        }
        return name;
    }
}
