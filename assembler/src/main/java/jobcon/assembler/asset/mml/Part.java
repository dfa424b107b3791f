package jobcon.assembler.asset.mml;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jobcon.assembler.asset.mml.Command.Extent;

/** The commands of one voice of a tune or effect. */
record Part(int voice, List<Command> commands) {
    Optional<Command.LoopPoint> loopPoint() {
        return only(Command.LoopPoint.class, commands.stream()).findFirst();
    }

    /** The commands after the loop point; none if there is no such point. */
    List<Command> repeated() {
        return loopPoint()
                .map(point -> commands.subList(commands.indexOf(point) + 1, commands.size()))
                .orElse(List.of());
    }

    long repeatedTicks() {
        return Extent.of(repeated()).ticks();
    }

    /** Every tempo command, in source order. */
    List<Command.Tempo> tempos() {
        return only(Command.Tempo.class, flat(commands)).toList();
    }

    /** The tempo commands before the first note. */
    List<Command.Tempo> openingTempos() {
        return only(Command.Tempo.class, flat(commands).takeWhile(command -> !(command instanceof Command.Note)))
                .toList();
    }

    private static Stream<Command> flat(List<Command> commands) {
        return commands.stream()
                .flatMap(command -> command instanceof Command.Loop loop
                        ? Stream.concat(flat(loop.body()), flat(loop.between()))
                        : Stream.of(command));
    }

    private static <T> Stream<T> only(Class<T> type, Stream<Command> commands) {
        return commands.filter(type::isInstance).map(type::cast);
    }
}
