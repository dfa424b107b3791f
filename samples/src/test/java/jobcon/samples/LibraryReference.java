package jobcon.samples;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jobcon.assembler.facts.SymbolIndex.Entry;
import jobcon.assembler.facts.SymbolIndex.Kind;

/** Writes the manual's reference to the library from the comments in its files. */
final class LibraryReference {
    private static final Set<Kind> BLOCKS = Set.of(Kind.PROC, Kind.MACRO, Kind.JOB, Kind.STRUCT);
    private static final Pattern ITEM = Pattern.compile("(In:|Out:|Changes:|Yields\\.$).*");

    private LibraryReference() {}

    static String text() {
        return "| file | holds |\n| --- | --- |\n"
                + Library.FILES.stream().map(LibraryReference::contentsRow).collect(joining())
                + Library.FILES.stream().map(LibraryReference::section).collect(joining());
    }

    /** The comment with which a file opens. */
    static String introduction(String file) {
        return Library.lines(file).stream()
                .takeWhile(line -> line.startsWith(";"))
                .map(line -> line.replaceFirst("^; ?", "") + "\n")
                .collect(joining());
    }

    private static String contentsRow(String file) {
        String summary = introduction(file).replace('\n', ' ').split("(?<=\\.) ", 2)[0];
        return "| [%s](#std%sasm) | %s |\n".formatted(Library.path(file), file, summary);
    }

    private static String section(String file) {
        List<Entry> names = Library.names(file);
        return "\n## " + Library.path(file) + "\n\n" + introduction(file)
                + table("name", names.stream().filter(entry -> !BLOCKS.contains(entry.kind())))
                + names.stream()
                        .filter(entry -> BLOCKS.contains(entry.kind()))
                        .map(LibraryReference::block)
                        .collect(joining());
    }

    private static String block(Entry entry) {
        String usage = switch (entry.kind()) {
            case MACRO -> statement(entry).replaceFirst("\\.macro ", "");
            case PROC -> "call " + entry.name();
            default -> statement(entry);
        };
        StringBuilder text = new StringBuilder("\n### `" + usage + "`\n\n");
        boolean listing = false;
        for (String line : entry.comment().lines().toList()) {
            boolean item = ITEM.matcher(line).matches();
            text.append(item && !listing ? "\n" : "")
                    .append(item ? "- " : listing ? "  " : "")
                    .append(listing ? line.strip() : line)
                    .append('\n');
            listing |= item;
        }
        return text + table("field", Library.fields(entry).stream());
    }

    private static String table(String heading, Stream<Entry> entries) {
        String rows = entries.map(entry -> "| `%s` | %s | %s |\n"
                        .formatted(
                                entry.name(),
                                nature(entry),
                                entry.comment().replace('\n', ' ').replace("|", "\\|")))
                .collect(joining());
        return rows.isEmpty() ? "" : "\n| " + heading + " | is | meaning |\n| --- | --- | --- |\n" + rows;
    }

    /** A constant's value, or a variable's type. */
    private static String nature(Entry entry) {
        if (entry.kind() == Kind.VARIABLE || entry.kind() == Kind.FIELD) {
            return "`" + statement(entry).replaceFirst(".*?: ?", "") + "`";
        }
        if (entry.kind() == Kind.CONSTANT && entry.value().isPresent()) {
            return String.format(Locale.ROOT, "%,d", entry.value().getAsLong());
        }
        return entry.kind().name().toLowerCase(Locale.ROOT);
    }

    private static String statement(Entry entry) {
        String line = entry.definition().file().line(entry.definition().line());
        return line.replaceFirst("\\s;.*", "").strip().replaceAll("\\s+", " ");
    }
}
