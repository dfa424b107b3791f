package jobcon.ide.art.pixel;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.asset.GraphicsBuilder.SheetOptions;
import jobcon.assembler.asset.GraphicsImports;
import jobcon.assembler.asset.GraphicsImports.Trial;
import jobcon.assembler.asset.Sheet;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Sources;

/** Validates edits to a PNG file against one build, by running the assembler's own importers. */
record Rules(Path file, Assembly assembly) {
    private static final int MOST_NAMES = 3;

    /**
     * The result of validating an edit.
     *
     * @param rules the validator for the next edit
     */
    record Verdict(Optional<String> objection, Rules rules) {}

    /** A validator for a file that the program does not use, based on a program that has only this sheet. */
    static Rules alone(Path file, byte[] png) {
        Path main = file.resolveSibling("main.asm");
        Path sheet = file.resolveSibling("sheet.png");
        Sources sources = Sources.of(Map.of(main.toString(), ".tiles sheet, \"sheet.png\""))
                .with(Map.of(sheet, png));
        return new Rules(sheet, new Assembler().assemble(main, sources, Options.DEFAULT));
    }

    private GraphicsImports imports() {
        return assembly.graphicsImports();
    }

    private List<SheetOptions> sheets() {
        return imports().sheetsOf(file);
    }

    /** The side of a picture, of which the width and the height must be multiples. */
    OptionalInt size() {
        return sheets().stream().mapToInt(SheetOptions::size).max();
    }

    int key() {
        return sheets().stream()
                .flatMapToInt(sheet -> sheet.transparent().stream())
                .findFirst()
                .orElse(Colours.NO_KEY);
    }

    /** The only colours that a pixel may have, if the source says {@code palette =}. */
    Optional<List<Integer>> fixedColours() {
        return sheets().stream()
                .flatMap(sheet -> sheet.palette().stream().boxed())
                .map(imports()::coloursOf)
                .reduce((some, others) -> some.stream().filter(others::contains).toList());
    }

    /** A sentence that names the other sheets that share this sheet's palette; empty if there are none. */
    String sharing() {
        List<String> names = imports().sharersOf(file).stream().map(Sheet::name).toList();
        String some = String.join(", ", names.subList(0, Math.min(names.size(), MOST_NAMES)));
        return names.isEmpty()
                ? ""
                : " This sheet now shares its palette with " + some
                        + (names.size() > MOST_NAMES ? " and others." : ".");
    }

    /** The error that the assembler already reports for the file, if any. */
    Optional<String> fault() {
        return imports().refusalOf(file);
    }

    /**
     * Validates new contents. A file that already has a {@link #fault} accepts any edit, so that it can be repaired in
     * steps.
     */
    Verdict judge(byte[] png) {
        Trial trial = imports().tryInstead(file, png);
        if (trial instanceof Trial.Refused refused && fault().isEmpty()) {
            return new Verdict(Optional.of(refused.reason()), this);
        }
        if (!(trial instanceof Trial.Moved)) {
            return new Verdict(Optional.empty(), this);
        }
        Assembly after = assembly.with(Map.of(file, png));
        Set<String> known = assembly.diagnostics().stream().map(Rules::identity).collect(Collectors.toSet());
        Optional<String> objection = after.diagnostics().stream()
                .filter(each -> fault().isEmpty() && each.isError() && !known.contains(identity(each)))
                .map(error -> error.message() + " (" + error.location().brief() + ")")
                .findFirst();
        return new Verdict(objection, objection.isPresent() ? this : new Rules(file, after));
    }

    private static String identity(Diagnostic diagnostic) {
        return diagnostic.location() + " " + diagnostic.severity() + " " + diagnostic.code();
    }
}
