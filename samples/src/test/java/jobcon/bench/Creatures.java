package jobcon.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

    private static final int KINDS_PER_FILE = 10;

    private Creatures() {}

    /**
     * A project of exactly so many lines of code, by file name: files of ten creatures, and rows of bytes for the rest.
     * All three assemblers spell {@code .include} and {@code .byte} alike.
     */
    static Map<String, String> project(String template, String shared, int lines) {
        int left = lines - linesOfCode(shared.lines());
        int linesPerFile = KINDS_PER_FILE * linesOfCode(read(template).lines()) + 1;
        int parts = left / linesPerFile;
        Map<String, String> files = new HashMap<>();
        StringBuilder main = new StringBuilder(shared);
        for (int part = 0; part < parts; part++) {
            int first = part * KINDS_PER_FILE;
            files.put("part" + part + ".asm", copies(template, first, first + KINDS_PER_FILE, parts * KINDS_PER_FILE));
            main.append(".include \"part").append(part).append(".asm\"\n");
        }
        for (int line = 0; line < left % linesPerFile; line++) {
            int first = line;
            main.append(IntStream.range(0, 8)
                    .mapToObj(i -> Integer.toString((first + i * 31) % 256))
                    .collect(Collectors.joining(", ", "row" + line + ": .byte ", "\n")));
        }
        files.put("main.asm", main.toString());
        return files;
    }

    /** Those that are neither blank nor a comment. */
    static int linesOfCode(Stream<String> lines) {
        return (int) lines.map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith(";"))
                .count();
    }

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
