package jobcon.assembler.asset.graphics;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.TileSheet;
import jobcon.assembler.asset.graphics.GraphicsBuilder.SheetOptions;
import jobcon.assembler.asset.pack.Reduction;
import jobcon.spec.cart.CartridgeGraphics;
import org.jspecify.annotations.Nullable;

/**
 * Imports a build's tiles and palettes, and records each step, so that an editor can replay them with a changed image.
 */
public final class GraphicsImports {
    /** Imports one sheet or palette. {@code png} is empty if the step reads no file. */
    @FunctionalInterface
    public interface Step<T> {
        T run(GraphicsBuilder builder, byte[] png) throws AssetException;
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record RecordedStep(
            @Nullable Path file,
            byte[] png,
            @Nullable SheetOptions options,
            Step<?> step,
            @Nullable Object result,
            @Nullable String failure) {}

    private final List<RecordedStep> steps = new ArrayList<>();
    private final Set<Integer> givenByNumber = new HashSet<>();
    private Map<Integer, Integer> moves = Map.of();
    private GraphicsBuilder builder = new GraphicsBuilder();

    /** Remaps automatically assigned palette numbers, from key to value. Call this before the first step. */
    public void movePalettes(Map<Integer, Integer> numbers) {
        moves = Map.copyOf(numbers);
        builder = new GraphicsBuilder(moves);
    }

    /** Records that a sheet's {@code palette} option is a literal number. */
    public void noteGivenByNumber(int palette) {
        givenByNumber.add(palette);
    }

    public Set<Integer> palettesGivenByNumber() {
        return Set.copyOf(givenByNumber);
    }

    /** The owners by ascending palette number. Palettes with no owner have their default colours. */
    public Map<Integer, PaletteOwner> paletteOwners() {
        return builder.paletteOwners();
    }

    /** How {@code reduce} changed a sheet, if it did. */
    public Optional<Reduction> reductionOf(String sheet) {
        return builder.reductionOf(sheet);
    }

    /** The names of the maps with no sheet that use a palette. */
    public List<String> mapsIn(int palette) {
        return builder.mapsIn(palette);
    }

    /** Runs and records a step that reads no file. */
    public <T> T run(Step<T> step) throws AssetException {
        return run(null, new byte[0], null, step);
    }

    /** Runs and records a step. {@code options} is null unless the step imports a sheet. */
    public <T> T run(@Nullable Path file, byte[] png, @Nullable SheetOptions options, Step<T> step)
            throws AssetException {
        try {
            T result = step.run(builder, png);
            steps.add(new RecordedStep(file, png, options, step, result, null));
            return result;
        } catch (AssetException failure) {
            steps.add(new RecordedStep(file, png, options, step, null, failure.getMessage()));
            throw failure;
        }
    }

    /** The warnings of the steps since the last call. */
    public List<AssetException> takeWarnings() {
        return builder.takeWarnings();
    }

    /** Keeps later steps from taking a palette whose default colours the game shows. */
    public void reservePalette(int number) {
        builder.reservePalette(number, "the game");
    }

    public CartridgeGraphics build() {
        return builder.build();
    }

    /** Whether any step reads a file. Here and below, the path must be absolute and normalised. */
    public boolean reads(Path file) {
        return stepsOf(file).findAny().isPresent();
    }

    /** The options of each sheet that is made from a file. */
    public List<SheetOptions> sheetsOf(Path file) {
        return stepsOf(file).flatMap(done -> Stream.ofNullable(done.options())).toList();
    }

    /** The sheets from other files that share a palette with this file's sheets. */
    public List<TileSheet> sheetsSharingPaletteWith(Path file) {
        List<Integer> own = madeSheets(stepsOf(file))
                .flatMap(sheet -> sheet.palettes().stream())
                .toList();
        return madeSheets(steps.stream().filter(done -> !file.equals(done.file())))
                .filter(sheet -> !Collections.disjoint(own, sheet.palettes()))
                .toList();
    }

    /** The error that this build reported for a file, if any. */
    public Optional<String> errorOf(Path file) {
        return stepsOf(file).flatMap(done -> Stream.ofNullable(done.failure())).findFirst();
    }

    /** A palette's 15-bit colours, from colour 1. */
    public List<Integer> coloursOf(int palette) {
        return builder.coloursOf(palette);
    }

    /** The size of the files that {@link #keepsNumbersWith} decodes, with which its time grows. */
    public long bytesToReplay() {
        return steps.stream().mapToLong(done -> done.png().length).sum();
    }

    /**
     * Replays the steps with different contents for a file, which is much faster than a build. Returns whether every
     * sheet and palette keeps its numbers. If not, only a full build can tell whether the program still assembles.
     *
     * @throws AssetException if a step that had succeeded fails
     */
    public boolean keepsNumbersWith(Path file, byte[] png) throws AssetException {
        GraphicsBuilder again = new GraphicsBuilder(moves);
        for (RecordedStep done : steps) {
            boolean own = file.equals(done.file());
            try {
                if (!done.step().run(again, own ? png : done.png()).equals(done.result())) {
                    return false;
                }
            } catch (AssetException failure) {
                if (done.failure() == null) {
                    throw own || done.file() == null
                            ? failure
                            : failure.in(String.valueOf(done.file().getFileName()));
                }
            }
        }
        return true;
    }

    private static Stream<TileSheet> madeSheets(Stream<RecordedStep> steps) {
        return steps.flatMap(done -> done.result() instanceof TileSheet sheet ? Stream.of(sheet) : Stream.empty());
    }

    private Stream<RecordedStep> stepsOf(Path file) {
        return steps.stream().filter(done -> file.equals(done.file()));
    }
}
