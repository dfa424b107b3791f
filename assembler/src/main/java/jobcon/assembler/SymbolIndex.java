package jobcon.assembler;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Every name that a build defined, with the places that mention it. A failed build has one too.
 *
 * @param lines each line that put instructions in the ROM. Like the blocks, they are there when a proof fails, but not
 *     after any other error
 * @param blocks each block of code in the ROM, in address order
 */
public record SymbolIndex(List<Entry> entries, List<LineFacts> lines, List<BlockFacts> blocks) {
    public enum Kind {
        CONSTANT,
        ENUM,
        VARIABLE,
        FIELD,
        STRUCT,
        LABEL,
        PROC,
        JOB,
        DATA,
        ASSET,
        MACRO,
        PARAMETER
    }

    /**
     * One definition. A name defined by a macro's body has one entry, however often the macro is used.
     *
     * @param name as written at the definition
     * @param owner the struct, job, proc or macro that a field, local label or parameter belongs to; else empty
     * @param value its number, address, offset or job kind, if it has one in this build
     * @param comment the comment lines just above the definition, or else the one beside it, without semicolons
     * @param uses the name alone at each mention, without the definition
     */
    public record Entry(
            String name,
            String owner,
            Kind kind,
            OptionalLong value,
            String comment,
            Location definition,
            List<Location> uses) {

        /** The definition, then the uses: what a rename changes. */
        public Stream<Location> mentions() {
            return Stream.concat(Stream.of(definition), uses.stream());
        }
    }

    public SymbolIndex {
        entries = List.copyOf(entries);
        lines = List.copyOf(lines);
        blocks = List.copyOf(blocks);
    }

    /** The facts of a job or proc, or of {@code main}, {@code vblank} or {@code timer}. The user's own comes first. */
    public Optional<BlockFacts> block(String name) {
        return blocks.stream()
                .filter(block -> block.name().equals(name))
                .min(Comparator.comparing(block -> block.definition().file().isLibrary()));
    }

    /** The facts of one file's lines by their numbers, given a {@link SourceFile#path()}. */
    public Map<Integer, LineFacts> linesOf(Path file) {
        Path wanted = file.toAbsolutePath().normalize();
        return lines.stream()
                .filter(line -> line.location()
                        .file()
                        .path()
                        .toAbsolutePath()
                        .normalize()
                        .equals(wanted))
                .collect(Collectors.toMap(line -> line.location().line(), line -> line, (first, other) -> first));
    }

    /** The entry of a top-level name. The user's own comes before the library's. */
    public Optional<Entry> find(String name) {
        List<Entry> named = entries.stream()
                .filter(entry -> entry.owner().isEmpty() && entry.name().equals(name))
                .toList();
        return named.stream()
                .filter(entry -> !entry.definition().file().isLibrary())
                .findFirst()
                .or(() -> named.stream().findFirst());
    }

    /** The entry whose name is at or just before a caret, given a {@link SourceFile#path()}. */
    public Optional<Entry> at(Path file, int line, int column) {
        Path wanted = file.toAbsolutePath().normalize();
        return entries.stream()
                .filter(entry -> entry.mentions()
                        .anyMatch(at -> at.line() == line
                                && column >= at.column()
                                && column <= at.column() + at.length()
                                && at.file().path().toAbsolutePath().normalize().equals(wanted)))
                .findFirst();
    }
}
