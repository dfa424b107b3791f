package jobcon.assembler.asset.mml;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jobcon.assembler.asset.mml.MmlCommand.Extent;
import jobcon.assembler.source.Location;

record VoicePart(int voice, List<MmlCommand> commands) {
    Optional<MmlCommand.LoopPoint> loopPoint() {
        return only(MmlCommand.LoopPoint.class, commands.stream()).findFirst();
    }

    /** The duration after the loop point; 0 if there is no such point. */
    long repeatedTicks() {
        return loopPoint()
                .map(point -> Extent.of(commands.subList(commands.indexOf(point), commands.size()))
                        .ticks())
                .orElse(0L);
    }

    CompiledSound.Track track() {
        List<CompiledSound.Note> notes = new ArrayList<>();
        unroll(commands, notes);
        return new CompiledSound.Track(voice, List.copyOf(notes), repeatedTicks());
    }

    /** Appends the notes of some commands in playback order. */
    private static void unroll(List<MmlCommand> commands, List<CompiledSound.Note> notes) {
        for (MmlCommand command : commands) {
            if (command instanceof MmlCommand.Note note) {
                long start = notes.isEmpty() ? 0 : notes.get(notes.size() - 1).end();
                notes.add(new CompiledSound.Note(
                        note.key(),
                        note.lastKey(),
                        start,
                        start + note.ticks(),
                        Collections.unmodifiableList(note.places())));
            } else if (command instanceof MmlCommand.Loop loop) {
                unroll(loop.body(), notes);
                for (int round = 1; round < loop.times(); round++) {
                    unroll(loop.between(), notes);
                    unroll(loop.body(), notes);
                }
            }
        }
    }

    /** Every tempo command, in source order. */
    List<MmlCommand.Tempo> tempos() {
        return only(MmlCommand.Tempo.class, flat(commands)).toList();
    }

    /** The tempo commands before the first note. */
    List<MmlCommand.Tempo> openingTempos() {
        return only(MmlCommand.Tempo.class, flat(commands).takeWhile(command -> !(command instanceof MmlCommand.Note)))
                .toList();
    }

    private static Stream<MmlCommand> flat(List<MmlCommand> commands) {
        return commands.stream()
                .flatMap(command -> command instanceof MmlCommand.Loop loop
                        ? Stream.concat(flat(loop.body()), flat(loop.between()))
                        : Stream.of(command));
    }

    private static <T> Stream<T> only(Class<T> type, Stream<MmlCommand> commands) {
        return commands.filter(type::isInstance).map(type::cast);
    }

    VoicePart afterEdits() {
        return new VoicePart(voice, afterEdits(commands));
    }

    private static List<MmlCommand> afterEdits(List<MmlCommand> commands) {
        return commands.stream().map(VoicePart::afterEdits).toList();
    }

    private static MmlCommand afterEdits(MmlCommand command) {
        if (command instanceof MmlCommand.Note note) {
            return new MmlCommand.Note(
                    note.key(),
                    note.lastKey(),
                    note.ticks(),
                    note.slurred(),
                    note.places().stream().map(Location::afterEdits).toList());
        } else if (command instanceof MmlCommand.Loop loop) {
            return new MmlCommand.Loop(afterEdits(loop.body()), afterEdits(loop.between()), loop.times());
        } else if (command instanceof MmlCommand.Tempo tempo) {
            return new MmlCommand.Tempo(tempo.beats(), tempo.at().afterEdits());
        }
        return command instanceof MmlCommand.LoopPoint point
                ? new MmlCommand.LoopPoint(point.at().afterEdits())
                : command;
    }
}
