package jobcon.assembler.facts;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.SourceFile;
import jobcon.spec.debuginfo.DataType;

/**
 * An immutable index of every name that a build defined, with its uses. A failed build has an index too. Lookups are
 * quick enough to run on every keystroke. A file is identified by its {@link SourceFile#path()} or its
 * {@link SourceFile#absolutePath()}. Most builds are replaced before anyone looks for a name's uses, so each lookup table
 * is made at its first use.
 */
public final class SymbolIndex {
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
     * @param type the type of a variable or field, a struct itself, or a sprite job's work area
     * @param comment the comment lines just above the definition, or else the one beside it, without semicolons
     * @param uses the location of the name at each use; the definition is not included
     */
    public record Entry(
            String name,
            String owner,
            Kind kind,
            OptionalLong value,
            Optional<DataType> type,
            String comment,
            Location definition,
            List<Location> uses) {

        /** The definition, then the uses: what a rename changes. */
        public Stream<Location> mentions() {
            return Stream.concat(Stream.of(definition), uses.stream());
        }
    }

    private record Mention(Location place, Entry entry) {}

    private final List<Entry> entries;
    private final Supplier<Map<Location, List<Entry>>> members;
    private final List<LineFacts> lines;
    private final List<BlockFacts> blocks;
    private final List<Location> inactiveBranches;
    private final Lazy<Map<String, List<Entry>>> byName = new Lazy<>(this::indexNames);
    private final Lazy<Map<Path, Map<Integer, List<Mention>>>> mentionsByLine = new Lazy<>(this::indexMentions);
    private final Lazy<Map<Path, Map<Integer, LineFacts>>> factsByLine = new Lazy<>(this::indexFacts);
    private final Lazy<Map<Path, SourceFile>> files = new Lazy<>(this::indexFiles);

    /**
     * The arguments must be unmodifiable. They are not copied, so a list may be {@linkplain Lazy#list lazy}.
     *
     * @param members by the definition of their owner
     */
    public SymbolIndex(
            List<Entry> entries,
            Supplier<Map<Location, List<Entry>>> members,
            List<LineFacts> lines,
            List<BlockFacts> blocks,
            List<Location> inactiveBranches) {
        this.entries = entries;
        this.members = members;
        this.lines = lines;
        this.blocks = blocks;
        this.inactiveBranches = inactiveBranches;
    }

    public List<Entry> entries() {
        return entries;
    }

    /**
     * The facts of each line that put instructions in the ROM. These and {@link #blocks} are available when a proof
     * fails, but not after any other error.
     */
    public List<LineFacts> lines() {
        return lines;
    }

    /** Each block of code in the ROM, in address order. */
    public List<BlockFacts> blocks() {
        return blocks;
    }

    /** The files that have a name, an instruction or an inactive branch. */
    public Collection<SourceFile> files() {
        return List.copyOf(files.get().values());
    }

    public Optional<SourceFile> file(Path file) {
        return lookUp(files.get(), file);
    }

    /** The facts of a job or proc, or of {@code main}, {@code vblank} or {@code timer}. The user's own comes first. */
    public Optional<BlockFacts> block(String name) {
        return blocks.stream()
                .filter(block -> block.name().equals(name))
                .min(Comparator.comparing(block -> block.definition().file().isLibrary()));
    }

    /** The facts of one file's lines by their numbers. */
    public Map<Integer, LineFacts> linesOf(Path file) {
        return lookUp(factsByLine.get(), file).map(Collections::unmodifiableMap).orElse(Map.of());
    }

    /**
     * The addresses of the variables that the standard library declares, and of those that a directive generates for the
     * library, such as an object table's {@code _progress}.
     */
    public Set<Integer> libraryVariables() {
        Stream<Entry> declared =
                entries.stream().filter(entry -> entry.definition().file().isLibrary());
        Stream<Entry> generated = members.get().entrySet().stream()
                .flatMap(owner -> owner.getValue().stream()
                        .filter(member -> member.definition().equals(owner.getKey())));
        return Stream.concat(declared, generated)
                .filter(entry -> entry.kind() == Kind.VARIABLE && entry.value().isPresent())
                .map(entry -> (int) entry.value().getAsLong())
                .collect(Collectors.toUnmodifiableSet());
    }

    /** A file's {@code .if}, {@code .elif} and {@code .else} lines whose branch was never taken, in any macro call or repeat. */
    public List<Integer> inactiveBranchesOf(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        return inactiveBranches.stream()
                .filter(branch ->
                        branch.file().absolutePath().equals(branch.file().isLibrary() ? file : absolute))
                .map(Location::line)
                .toList();
    }

    /** Every entry with a name, whoever owns it. */
    public List<Entry> named(String name) {
        return List.copyOf(byName.get().getOrDefault(name, List.of()));
    }

    /** The entry of a top-level name. The user's own comes before the library's. */
    public Optional<Entry> find(String name) {
        return named(name).stream()
                .filter(entry -> entry.owner().isEmpty())
                .min(Comparator.comparing(entry -> entry.definition().file().isLibrary()));
    }

    /**
     * The members that may follow {@code owner} and a dot. Generated members, such as {@code count}, are not among the
     * {@link #entries}, and their definition is their owner's.
     */
    public List<Entry> members(Entry owner) {
        boolean written = owner.definition().text().equals(owner.name());
        return written ? members.get().getOrDefault(owner.definition(), List.of()) : List.of();
    }

    /** The entries whose name is at or just before a caret. In a macro, a name may mean a different symbol at each call. */
    public List<Entry> allAt(Path file, int line, int column) {
        return lookUp(mentionsByLine.get(), file).map(ofFile -> ofFile.get(line)).orElse(List.of()).stream()
                .filter(mention -> column >= mention.place().column()
                        && column <= mention.place().column() + mention.place().length())
                .map(Mention::entry)
                .toList();
    }

    private static <T> Optional<T> lookUp(Map<Path, T> byFile, Path file) {
        T found = byFile.get(file);
        return Optional.ofNullable(
                found != null ? found : byFile.get(file.toAbsolutePath().normalize()));
    }

    private Map<String, List<Entry>> indexNames() {
        Map<String, List<Entry>> index = new HashMap<>();
        for (Entry entry : entries) {
            index.computeIfAbsent(entry.name(), name -> new ArrayList<>(1)).add(entry);
        }
        return index;
    }

    private Map<Path, Map<Integer, List<Mention>>> indexMentions() {
        Map<Path, Map<Integer, List<Mention>>> index = new HashMap<>();
        for (Entry entry : entries) {
            entry.mentions()
                    .forEach(place -> index.computeIfAbsent(place.file().absolutePath(), file -> new HashMap<>())
                            .computeIfAbsent(place.line(), line -> new ArrayList<>(2))
                            .add(new Mention(place, entry)));
        }
        return index;
    }

    private Map<Path, Map<Integer, LineFacts>> indexFacts() {
        Map<Path, Map<Integer, LineFacts>> index = new HashMap<>();
        for (LineFacts line : lines) {
            index.computeIfAbsent(line.location().file().absolutePath(), file -> new HashMap<>())
                    .putIfAbsent(line.location().line(), line);
        }
        return index;
    }

    private Map<Path, SourceFile> indexFiles() {
        Map<Path, SourceFile> index = new LinkedHashMap<>();
        Stream.of(
                        entries.stream().flatMap(Entry::mentions),
                        lines.stream().map(LineFacts::location),
                        inactiveBranches.stream())
                .flatMap(places -> places)
                .forEach(place -> index.putIfAbsent(place.file().absolutePath(), place.file()));
        return index;
    }
}
