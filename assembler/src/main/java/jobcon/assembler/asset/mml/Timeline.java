package jobcon.assembler.asset.mml;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ObjLongConsumer;
import jobcon.assembler.asset.mml.Command.Extent;
import jobcon.assembler.asset.mml.Score.Time;

/** Computes the frame in which the driver starts each note of a score, following tempo changes. */
final class Timeline {
    /** A span of constant tempo, with the driver's clock at its first frame. {@code clock} counts 75ths of a tick. */
    private record Stretch(long frame, long clock, int tempo) {}

    /** Keyed by the tick of the tempo command. */
    private final NavigableMap<Long, Stretch> stretches = new TreeMap<>();

    private Timeline(int tempo) {
        stretches.put(-1L, new Stretch(0, 0, tempo));
    }

    static List<Score.Track> of(Score score) {
        Timeline timeline = new Timeline(score.tempo);
        tempos(score).forEach(timeline::change);
        return score.parts.stream().map(timeline::track).toList();
    }

    /**
     * The tempo changes by tick. A voice shorter than the others applies its tempo commands again each time it repeats.
     */
    private static Map<Long, Integer> tempos(Score score) {
        long end = score.parts.stream()
                .mapToLong(part -> Extent.of(part.commands()).ticks())
                .max()
                .orElse(0);
        Map<Long, Integer> tempos = new TreeMap<>();
        ObjLongConsumer<Command> collect = (command, tick) -> {
            if (command instanceof Command.Tempo tempo) {
                tempos.put(tick, tempo.beats());
            }
        };
        for (Part part : score.parts) {
            long tick = walk(part.commands(), 0, collect);
            List<Command> repeated = part.repeated();
            long steps = Extent.of(repeated).steps();
            for (long done = 0; steps > 0 && tick < end && done < ScoreBuilder.MOST_STEPS; done += steps) {
                tick = walk(repeated, tick, collect);
            }
        }
        return tempos;
    }

    private void change(long tick, int tempo) {
        Stretch before = stretches.lastEntry().getValue();
        long frame = time(tick).frame();
        stretches.put(tick, new Stretch(frame, before.clock() + (frame - before.frame()) * before.tempo(), tempo));
    }

    private Time time(long tick) {
        Stretch stretch = Objects.requireNonNull(stretches.lowerEntry(tick)).getValue();
        long toGo = Math.max(0, tick * Ticks.FRAME_TEMPO - stretch.clock());
        return new Time(tick, stretch.frame() + (toGo + stretch.tempo() - 1) / stretch.tempo());
    }

    private Score.Track track(Part part) {
        List<Score.Note> notes = new ArrayList<>();
        int[] volume = {ByteCode.USUAL_VOLUME};
        walk(part.commands(), 0, (command, tick) -> {
            if (command instanceof Command.Volume change) {
                volume[0] = change.level();
            } else if (command instanceof Command.Note note) {
                Time end = time(tick + note.ticks());
                notes.add(new Score.Note(
                        note.key(),
                        note.lastKey(),
                        volume[0],
                        time(tick),
                        end,
                        Collections.unmodifiableList(note.places())));
            }
        });
        return new Score.Track(part.voice(), List.copyOf(notes), part.repeatedTicks());
    }

    /** Visits commands in playback order, and returns the tick after them. */
    private static long walk(List<Command> commands, long start, ObjLongConsumer<Command> visitor) {
        long tick = start;
        for (Command command : commands) {
            visitor.accept(command, tick);
            if (command instanceof Command.Note note) {
                tick += note.ticks();
            } else if (command instanceof Command.Loop loop) {
                tick = walk(loop.body(), tick, visitor);
                for (int round = 1; round < loop.times(); round++) {
                    tick = walk(loop.body(), walk(loop.between(), tick, visitor), visitor);
                }
            }
        }
        return tick;
    }
}
