package jobcon.samples;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.facts.SymbolIndex.Entry;
import jobcon.assembler.facts.SymbolIndex.Kind;
import jobcon.assembler.source.Sources;
import jobcon.spec.isa.Register;

/** The standard library as one build of all its files sees it. */
final class Library {
    private static final Path FOLDER = Path.of("../assembler/src/main/resources/std");
    private static final String CHANGES = "Changes:";

    /** The public files, without folder or extension. */
    static final List<String> FILES = list();

    static final Assembly WHOLE = build("");

    private Library() {}

    /** Builds all the files, and some more top-level text. */
    static Assembly build(String text) {
        String source = FILES.stream().map(Library::include).collect(joining()) + text
                + ".main\n@idle: wait\njmp @idle\n.end\n";
        return new Assembler().assemble(Path.of("main.asm"), Sources.of(Map.of("main.asm", source)), Options.DEFAULT);
    }

    static String path(String file) {
        return "std/" + file + ".asm";
    }

    static String include(String file) {
        return ".include \"" + path(file) + "\"\n";
    }

    static List<String> lines(String file) {
        try {
            return Files.readAllLines(FOLDER.resolve(file + ".asm"));
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    /** The public names that a file defines at top level, in source order. */
    static List<Entry> names(String file) {
        return publicNames()
                .filter(entry -> entry.owner().isEmpty()
                        && entry.definition().file().toString().equals(path(file)))
                .toList();
    }

    static List<Entry> fields(Entry struct) {
        return publicNames()
                .filter(entry -> entry.kind() == Kind.FIELD && entry.owner().equals(struct.name()))
                .toList();
    }

    /** The eight-bit and index registers on the {@code Changes:} line of a header. */
    static Set<Register> changes(Entry entry) {
        Set<Register> registers = EnumSet.noneOf(Register.class);
        entry.comment()
                .lines()
                .map(String::strip)
                .filter(line -> line.startsWith(CHANGES))
                .flatMap(line -> Arrays.stream(line.substring(CHANGES.length()).split(",")))
                .forEach(name -> registers.addAll(named(name.strip())));
        return registers;
    }

    static boolean yields(Entry entry) {
        return entry.comment().lines().anyMatch(line -> line.strip().equals("Yields."));
    }

    private static Set<Register> named(String name) {
        return switch (name) {
            case "a" -> Set.of(Register.A);
            case "b" -> Set.of(Register.B);
            case "d" -> Set.of(Register.A, Register.B);
            case "x" -> Set.of(Register.X);
            case "y" -> Set.of(Register.Y);
            default -> throw new AssertionError("a Changes: line lists only registers, not \"" + name + "\"");
        };
    }

    private static Stream<Entry> publicNames() {
        return WHOLE.symbols().entries().stream()
                .filter(entry -> !entry.name().startsWith("_") && !entry.name().startsWith("@"))
                .sorted(Comparator.comparingInt(entry -> entry.definition().line()));
    }

    private static List<String> list() {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString().replaceFirst("\\.asm$", ""))
                    .filter(name -> !name.startsWith("_"))
                    .sorted()
                    .toList();
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
