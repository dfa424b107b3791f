package jobcon.ide.art.pixel;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.TileSheet;
import jobcon.assembler.asset.graphics.GraphicsBuilder.SheetOptions;
import jobcon.assembler.asset.graphics.GraphicsImports;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Sources;

/** Validates edits to a PNG file against one build, by running the assembler's own importers. */
record SheetEditValidator(Path file, Assembly assembly) {
    private static final int MOST_NAMES = 3;
    /** The most image data that is imported again on the event thread, after each stroke. */
    private static final int MOST_BYTES_AT_ONCE = 16 * 1024;

    /** A validator for a file that the program does not use, based on a program that has only this sheet. */
    static SheetEditValidator standalone(Path file, byte[] png) {
        Path main = file.resolveSibling("main.asm");
        Path sheet = file.resolveSibling("sheet.png");
        Sources sources = Sources.of(Map.of(main.toString(), ".tiles sheet, \"sheet.png\""))
                .with(Map.of(sheet, png));
        return new SheetEditValidator(sheet, new Assembler().assemble(main, sources, Options.DEFAULT));
    }

    private GraphicsImports imports() {
        return assembly.graphicsImports();
    }

    private List<SheetOptions> sheets() {
        return imports().sheetsOf(file);
    }

    /** How the program cuts the file, if it has the given size. Of several sheets, the one with the largest pictures counts. */
    Optional<PictureGrid> grid(int width, int height) {
        return sheets().stream()
                .flatMap(sheet -> gridOf(sheet, width, height).stream())
                .max(Comparator.comparingInt(
                        grid -> grid.size().width() * grid.size().height()));
    }

    private static Optional<PictureGrid> gridOf(SheetOptions sheet, int width, int height) {
        try {
            return Optional.of(PictureGrid.of(sheet.cut().layOut(width, height, 1, false)));
        } catch (AssetException reportedByTheBuild) {
            return Optional.empty();
        }
    }

    int key() {
        return sheets().stream()
                .flatMapToInt(sheet -> sheet.transparent().stream())
                .findFirst()
                .orElse(SheetPalette.NO_KEY);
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
        List<String> names = imports().sheetsSharingPaletteWith(file).stream()
                .map(TileSheet::name)
                .toList();
        String some = String.join(", ", names.subList(0, Math.min(names.size(), MOST_NAMES)));
        return names.isEmpty()
                ? ""
                : " This sheet now shares its palette with " + some
                        + (names.size() > MOST_NAMES ? " and others." : ".");
    }

    /** The error that the assembler already reports for the file, if any. */
    Optional<String> existingError() {
        return imports().errorOf(file);
    }

    /**
     * Checks new contents as far as is possible without a delay.
     *
     * @return whether {@link #checked} must still run
     * @throws AssetException if the game would not build
     */
    boolean needsBackgroundCheck(byte[] png) throws AssetException {
        return imports().bytesToReplay() > MOST_BYTES_AT_ONCE || needsRebuild(png);
    }

    /**
     * Checks new contents completely, which may be slow. Returns the validator for the next edit.
     *
     * @throws AssetException if the game would not build
     */
    SheetEditValidator checked(byte[] png) throws AssetException {
        return needsRebuild(png) ? rebuilt(png) : this;
    }

    /**
     * The quick check of new contents. A file that has an {@link #existingError} accepts any edit, so that it can be
     * repaired in steps.
     *
     * @return whether tiles or palettes are renumbered, so that only {@link #rebuilt} can tell if the game builds
     * @throws AssetException if the game would not build
     */
    boolean needsRebuild(byte[] png) throws AssetException {
        try {
            return !imports().keepsNumbersWith(file, png);
        } catch (AssetException refused) {
            if (existingError().isPresent()) {
                return false;
            }
            throw refused;
        }
    }

    /**
     * Builds the whole game with new contents, which is slow. Returns the validator for the next edit.
     *
     * @throws AssetException if the game would not build
     */
    private SheetEditValidator rebuilt(byte[] png) throws AssetException {
        boolean repairing = existingError().isPresent();
        Assembly after = assembly.with(Map.of(file, png));
        Set<String> known = assembly.diagnostics().stream()
                .map(SheetEditValidator::identity)
                .collect(Collectors.toSet());
        for (Diagnostic found : after.diagnostics()) {
            if (!repairing && found.isError() && !known.contains(identity(found))) {
                throw new AssetException(
                        found.message() + " (" + found.location().brief() + ")");
            }
        }
        return new SheetEditValidator(file, after);
    }

    private static String identity(Diagnostic diagnostic) {
        return diagnostic.location() + " " + diagnostic.severity() + " " + diagnostic.code();
    }
}
