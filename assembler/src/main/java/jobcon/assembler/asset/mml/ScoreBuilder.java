package jobcon.assembler.asset.mml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jobcon.assembler.asset.mml.Command.Extent;
import jobcon.assembler.source.Location;
import jobcon.assembler.syntax.Limits;
import jobcon.spec.machine.Sound;
import jobcon.spec.support.Plural;
import org.jspecify.annotations.Nullable;

/** Routes the lines of one tune or effect to a parser for each voice, and checks that the voices are consistent. */
final class ScoreBuilder implements Mistake.Listener {
    static final int MOST_STEPS = 200_000;
    private static final int MOST_BYTES = 0xFFFF;
    private static final int TUNE_TEMPO = 120;

    private final String name;
    private final Location at;
    private final int priority;
    private final Map<String, Instrument> instruments;
    private final Mistake.Listener listener;
    /**
     * Keyed by voice number. Unnumbered parts of an effect sort last, so that the driver allocates their voices last.
     */
    private final Map<Integer, VoiceParser> voices = new TreeMap<>();

    private @Nullable VoiceParser current;
    private boolean damaged;

    ScoreBuilder(
            String name, Location at, int priority, Map<String, Instrument> instruments, Mistake.Listener listener) {
        this.name = name;
        this.at = at;
        this.priority = priority;
        this.instruments = instruments;
        this.listener = listener;
    }

    @Override
    public void error(Mistake mistake) {
        damaged = true;
        listener.error(mistake);
    }

    @Override
    public void warning(Mistake mistake) {
        listener.warning(mistake);
    }

    /**
     * Parses a line. A line with no voice number continues the previous voice, or starts a new one if {@code separate}.
     */
    void read(Cursor in, boolean separate) {
        in.more();
        VoiceParser voice;
        try {
            voice = voiceOf(in, separate);
        } catch (Mistake mistake) {
            error(mistake);
            in.take(':');
            voice = new VoiceParser(instruments, this);
        }
        current = voice;
        voice.read(in);
    }

    private VoiceParser voiceOf(Cursor in, boolean separate) {
        int start = in.position();
        boolean any = in.take('*');
        if (!any && !in.atDigit()) {
            return current != null && !separate ? current : unnumbered(in.since(start));
        }
        int number = any ? Score.ANY_VOICE : in.number("a voice", 0, Sound.VOICES - 1);
        if (!in.take(':')) {
            throw in.expected("a colon after the voice");
        }
        return any ? unnumbered(in.since(start)) : voice(number, in.since(start));
    }

    private VoiceParser unnumbered(Location place) {
        int number = priority == Score.TUNE ? 0 : Sound.VOICES;
        while (voices.containsKey(number)) {
            number++;
        }
        return voice(number, place);
    }

    private VoiceParser voice(int number, Location place) {
        if (voices.size() == Sound.VOICES && !voices.containsKey(number)) {
            throw new Mistake(place, name + " has more than " + Sound.VOICES + " voices");
        }
        return voices.computeIfAbsent(number, first -> new VoiceParser(instruments, this));
    }

    /** After an error this returns an empty score, so that uses of its name cause no further errors. */
    Score finish(Tally tally) {
        List<Part> parts = new ArrayList<>();
        voices.forEach((voice, parser) ->
                parts.add(new Part(voice < Sound.VOICES ? voice : Score.ANY_VOICE, parser.finish())));
        if (!damaged) {
            checkExtent(parts);
        }
        if (!damaged) {
            checkLoopPoints(parts);
        }
        int tempo = tempo(parts);
        if (!damaged && tally.soundsAreTooLarge()) {
            error(Mistake.limit(at, Tally.TOO_LARGE));
        }
        if (!damaged) {
            Score score = new Score(name, at, priority, tempo, parts);
            tally.add(score);
            if (score.bytes().length() <= MOST_BYTES) {
                return score;
            }
            error(Mistake.limit(at, name + " comes to more than 64 KiB"));
        }
        return new Score(name, at, priority, tempo, List.of());
    }

    private void checkExtent(List<Part> parts) {
        Extent all = Extent.of(
                parts.stream().flatMap(part -> part.commands().stream()).toList());
        if (all.ticks() == 0) {
            error(new Mistake(at, name + " has no notes"));
        } else if (all.steps() > MOST_STEPS) {
            error(Mistake.limit(
                            at,
                            "with its loops played out, " + name + " has more than " + Limits.grouped(MOST_STEPS)
                                    + " notes and commands")
                    .help("to repeat for ever, use the loop point $"));
        }
    }

    private void checkLoopPoints(List<Part> parts) {
        Part longest = parts.stream()
                .max(Comparator.comparingLong(Part::repeatedTicks))
                .orElseThrow();
        for (Part part : parts) {
            Command.LoopPoint point = part.loopPoint().orElse(null);
            long ticks = part.repeatedTicks();
            if (point != null && ticks == 0) {
                error(new Mistake(point.at(), "no note or rest follows the loop point"));
            } else if (point != null && priority == Score.TUNE && longest.repeatedTicks() % ticks != 0) {
                warning(new Mistake(
                                point.at(),
                                "voice " + part.voice() + " repeats after " + beats(ticks) + " and voice "
                                        + longest.voice() + " after " + beats(longest.repeatedTicks())
                                        + ", so they fall out of step")
                        .help("if that is meant, loop one with [ ] until it is a multiple of the other"));
            }
        }
    }

    private static String beats(long ticks) {
        long beats = ticks / Ticks.QUARTER;
        long rest = ticks % Ticks.QUARTER;
        return Plural.count(beats, "beat") + (rest == 0 ? "" : " and " + rest + " ticks");
    }

    private int tempo(List<Part> parts) {
        Command.Tempo first = null;
        for (Part part : parts) {
            List<Command.Tempo> opening = part.openingTempos();
            if (!opening.isEmpty()) {
                Command.Tempo own = opening.get(opening.size() - 1);
                if (first != null && first.beats() != own.beats()) {
                    error(new Mistake(own.at(), "another voice starts at t" + first.beats())
                            .help("all voices share one tempo"));
                }
                first = first == null ? own : first;
            }
            if (priority != Score.TUNE) {
                part.tempos().stream()
                        .skip(opening.size())
                        .forEach(late ->
                                error(new Mistake(late.at(), "an effect sets its tempo before its first note")));
            }
        }
        return first != null ? first.beats() : priority == Score.TUNE ? TUNE_TEMPO : Ticks.FRAME_TEMPO;
    }
}
