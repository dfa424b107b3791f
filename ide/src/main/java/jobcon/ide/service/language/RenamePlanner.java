package jobcon.ide.service.language;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import jobcon.assembler.Assembly;
import jobcon.assembler.facts.SymbolIndex.Entry;
import jobcon.assembler.facts.SymbolIndex.Kind;
import jobcon.assembler.model.SymbolTable;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.SourceBlock;
import jobcon.ide.service.language.highlight.BuiltinWords;
import jobcon.ide.service.language.highlight.HighlightToken;
import jobcon.ide.service.text.TextRange;
import jobcon.spec.cart.Cartridge;

/** Validates a rename. Rule checks come first, because they give clearer reasons; a trial build makes the final decision. */
final class RenamePlanner {
    private final EditorNameResolver here;
    private final Entry entry;
    private final List<OccurrenceFinder.Occurrence> mentions;
    private final List<TextRange> places;

    RenamePlanner(Entry entry, List<EditorNameResolver> files) {
        this.entry = entry;
        here = files.get(0);
        mentions = new OccurrenceFinder(entry.name(), files).linkedTo(here.place(entry));
        places = OccurrenceFinder.places(here.place(entry), mentions);
    }

    RenameResult checkRenamable() {
        String name = entry.name();
        if (SymbolDescriptions.isGenerated(entry)) {
            return new RenameResult.Refused(name + " is made by the assembler, so it cannot be renamed.");
        }
        if (TextRange.of(entry.definition()).isBuildOption()) {
            return new RenameResult.Refused(name + " is defined by a -D option, so it cannot be renamed here.");
        }
        if (entry.definition().file().isLibrary()) {
            return new RenameResult.Refused(name + " belongs to the standard library, which cannot be changed.");
        }
        return places.stream()
                .filter(TextRange::isLibrary)
                .findFirst()
                .<RenameResult>map(place -> new RenameResult.Refused("The standard library asks for " + name
                        + " by that name, in " + SymbolDescriptions.at(place) + "."))
                .orElse(new RenameResult.Allowed(name, places));
    }

    RenameResult renameTo(String name, Optional<Assembly> build) {
        RenameResult answer = checkRenamable();
        if (answer instanceof RenameResult.Refused || name.equals(entry.name())) {
            return answer;
        }
        return malformed(name)
                .or(() -> clash(name))
                .or(() -> changesMeaning(name, build))
                .<RenameResult>map(RenameResult.Refused::new)
                .orElse(answer);
    }

    private Optional<String> malformed(String name) {
        if (!NewNameValidator.isName(name)) {
            return Optional.of(NewNameValidator.RULE);
        }
        boolean local = entry.name().startsWith("@");
        if (local != name.startsWith("@")) {
            return Optional.of(local ? "A local name must keep its @." : "Only a local name starts with @.");
        }
        boolean type = entry.kind() == Kind.STRUCT && (name.equalsIgnoreCase("byte") || name.equalsIgnoreCase("word"));
        return type || (SymbolTable.isReserved(name) && entry.kind() != Kind.FIELD)
                ? Optional.of(name + " is reserved.")
                : Optional.empty();
    }

    private Optional<String> clash(String name) {
        if (entry.kind() == Kind.MACRO) {
            return BuiltinWords.forms(name).isEmpty()
                    ? here.macro(name).map(this::taken)
                    : Optional.of(name + " is an instruction.");
        }
        if (entry.kind() == Kind.FIELD) {
            return here.index.entries().stream()
                    .map(here.index::members)
                    .filter(members -> members.contains(entry))
                    .flatMap(List::stream)
                    .filter(member -> member.name().equals(name))
                    .findFirst()
                    .map(this::taken);
        }
        if (entry.kind() == Kind.PARAMETER) {
            return usedInBody(name) ? Optional.of(name + " already means something there.") : Optional.empty();
        }
        if (BuiltinWords.builtin(name).isPresent()) {
            return Optional.of(name + " is a name of the machine.");
        }
        return mentions.stream()
                .filter(mention -> mention.kind() != HighlightToken.Kind.MEMBER)
                .flatMap(mention -> mention.file().find(mention.place().line(), name).stream())
                .findFirst()
                .map(this::taken);
    }

    private boolean usedInBody(String name) {
        SourceBlock body = here.source.blocks().at(places.get(0).line());
        for (int line = body.first(); line <= body.last(); line++) {
            if (here.source.classifiedLine(line).words().stream()
                    .anyMatch(word -> word.text().equals(name))) {
                return true;
            }
        }
        return false;
    }

    /** The parts of a cartridge that a rename must not change. The rest holds names. */
    static List<Object> behaviour(Cartridge game) {
        return List.of(
                game.title(),
                game.saveId(),
                game.program(),
                game.graphics(),
                game.dataRom(),
                game.revision(),
                game.controls());
    }

    private String taken(Entry other) {
        TextRange place = here.place(other);
        return other.name()
                + (place.isLibrary() ? " is a name of the standard library, in " : " is already defined, in ")
                + SymbolDescriptions.at(place) + ".";
    }

    private Optional<String> changesMeaning(String name, Optional<Assembly> build) {
        return trialBuild(
                places,
                name,
                build,
                place -> place.file().equals(here.source.path()) && here.builtLine(place.line()) != place.line()
                        ? List.of()
                        : here.index.file(place.file()).map(SourceFile::lines).orElse(List.of()));
    }

    /**
     * Builds the program with a name written at each place, and gives the reason to refuse it, if there is one.
     *
     * @param builtLines the lines of a place's file in the build; none if the place has changed since
     */
    static Optional<String> trialBuild(
            List<TextRange> places,
            String name,
            Optional<Assembly> build,
            Function<TextRange, List<String>> builtLines) {
        Optional<List<Object>> before = build.flatMap(Assembly::cartridge).map(RenamePlanner::behaviour);
        if (before.isEmpty()) {
            return Optional.of("Fix the errors first: until the program builds, a rename cannot be checked.");
        }
        Map<Path, List<String>> texts = new HashMap<>();
        for (TextRange place : places.stream()
                .sorted(Comparator.comparingInt(TextRange::column).reversed())
                .toList()) {
            List<String> built = builtLines.apply(place);
            if (place.line() > built.size()) {
                return Optional.of("The latest build does not have this text, so a rename cannot be checked.");
            }
            List<String> lines = texts.computeIfAbsent(place.file(), file -> new ArrayList<>(built));
            StringBuilder line = new StringBuilder(lines.get(place.line() - 1));
            line.replace(place.column() - 1, place.column() - 1 + place.length(), name);
            lines.set(place.line() - 1, line.toString());
        }
        Map<Path, byte[]> files = new HashMap<>();
        texts.forEach((file, lines) -> files.put(file, String.join("\n", lines).getBytes(StandardCharsets.UTF_8)));
        Assembly trial = build.orElseThrow().with(files);
        if (trial.cartridge().map(RenamePlanner::behaviour).equals(before)) {
            return Optional.empty();
        }
        return Optional.of(trial.diagnostics().stream()
                .filter(diagnostic -> diagnostic.severity() == Diagnostic.Severity.ERROR)
                .findFirst()
                .map(error -> "That would break the program: " + error.message() + ".")
                .orElse("That would change what the program does, because " + name + " already has a meaning."));
    }
}
