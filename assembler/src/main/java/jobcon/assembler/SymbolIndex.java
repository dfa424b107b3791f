package jobcon.assembler;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Every name that a build defined, with the places that mention it. A failed build has one too. */
public record SymbolIndex(List<Entry> entries) {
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
