package jobcon.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;

/** Large sources, made by repeating one kind of job under new names. */
final class Creatures {
    /** What the copies of {@code creature.inc} share. */
    static final String SHARED = """
            .struct walker
            .var dx: word
            .var hp: byte
            .end
            .var score: word
            .main
            spawn creature_0
            @frame: wait
            dispatch
            jmp @frame
            .end
            """;

    private Creatures() {}

    /** Kinds {@code from} up to {@code to}, in a ring of {@code kinds} where each names the next. */
    static String copies(String template, int from, int to, int kinds) {
        String creature = read(template);
        StringBuilder text = new StringBuilder();
        for (int kind = from; kind < to; kind++) {
            text.append(creature.replace("NUMBER", Integer.toString(kind))
                    .replace("NEXT", Integer.toString((kind + 1) % kinds)));
        }
        return text.toString();
    }

    static String read(String name) {
        try {
            return Files.readString(Workloads.FOLDER.resolve(name));
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
