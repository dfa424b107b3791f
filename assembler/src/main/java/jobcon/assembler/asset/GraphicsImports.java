package jobcon.assembler.asset;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jobcon.assembler.asset.GraphicsBuilder.SheetOptions;
import jobcon.spec.cart.Graphics;
import org.jspecify.annotations.Nullable;

/** Imports a build's tiles and palettes, and keeps the steps, so that an editor can try another picture in them. */
public final class GraphicsImports {
    /** Makes a sheet, or a palette's number. {@code png} has no bytes if the step reads no file. */
    @FunctionalInterface
    public interface Step<T> {
        T run(GraphicsBuilder builder, byte[] png) throws AssetException;
    }

    /** What a build would make of another picture. */
    public sealed interface Trial {
        /** Every sheet and palette keeps its numbers, so the rest of the build goes as it did. */
        record Same() implements Trial {}

        /** Some numbers change, and only a whole build can tell whether the program bears that. */
        record Moved() implements Trial {}

        record Refused(String reason) implements Trial {}
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Done(
            @Nullable Path file,
            byte[] png,
            @Nullable SheetOptions options,
            Step<?> step,
            @Nullable Object result,
            @Nullable String failure) {}

    private final List<Done> steps = new ArrayList<>();
    private final Set<Integer> givenByNumber = new HashSet<>();
    private Map<Integer, Integer> moves = Map.of();
    private GraphicsBuilder builder = new GraphicsBuilder();

    /** Before the first step: a palette that would get a key's number is to get the value instead. */
    public void movePalettes(Map<Integer, Integer> numbers) {
        moves = Map.copyOf(numbers);
        builder = new GraphicsBuilder(moves);
    }

    /** Notes that a sheet's {@code palette} option is a plain number. */
    public void noteGivenByNumber(int palette) {
        givenByNumber.add(palette);
    }

    public Set<Integer> palettesGivenByNumber() {
        return Set.copyOf(givenByNumber);
    }

    /** By palette number, in rising order. The other palettes have their default colours. */
    public Map<Integer, PaletteOwner> paletteOwners() {
        return builder.paletteOwners();
    }

    /** A step that reads no file. */
    public <T> T run(Step<T> step) throws AssetException {
        return run(null, new byte[0], null, step);
    }

    /** The options are those of a sheet, if the step makes one. */
    public <T> T run(@Nullable Path file, byte[] png, @Nullable SheetOptions options, Step<T> step)
            throws AssetException {
        try {
            T result = step.run(builder, png);
            steps.add(new Done(file, png, options, step, result, null));
            return result;
        } catch (AssetException failure) {
            steps.add(new Done(file, png, options, step, null, failure.getMessage()));
            throw failure;
        }
    }

    public Graphics build() {
        return builder.build();
    }

    /** Files are named by their absolute, normalised paths. */
    public boolean reads(Path file) {
        return stepsOf(file).findAny().isPresent();
    }

    /** The options of each sheet that is made from a file. */
    public List<SheetOptions> sheetsOf(Path file) {
        return stepsOf(file).flatMap(done -> Stream.ofNullable(done.options())).toList();
    }

    /** The sheets from elsewhere that are shown in a palette of this file's. */
    public List<Sheet> sharersOf(Path file) {
        List<Integer> own = madeSheets(stepsOf(file))
                .flatMap(sheet -> sheet.palettes().stream())
                .toList();
        return madeSheets(steps.stream().filter(done -> !file.equals(done.file())))
                .filter(sheet -> !Collections.disjoint(own, sheet.palettes()))
                .toList();
    }

    /** Why this build refused a file. */
    public Optional<String> refusalOf(Path file) {
        return stepsOf(file).flatMap(done -> Stream.ofNullable(done.failure())).findFirst();
    }

    /** A palette's 15-bit colours, from colour 1. */
    public List<Integer> coloursOf(int palette) {
        return builder.coloursOf(palette);
    }

    /** Takes the steps again with other contents for a file. This takes far less time than a build. */
    public Trial tryInstead(Path file, byte[] png) {
        GraphicsBuilder again = new GraphicsBuilder(moves);
        for (Done done : steps) {
            boolean own = file.equals(done.file());
            try {
                if (!done.step().run(again, own ? png : done.png()).equals(done.result())) {
                    return new Trial.Moved();
                }
            } catch (AssetException failure) {
                if (done.failure() == null) {
                    String where = own || done.file() == null ? "" : done.file().getFileName() + ": ";
                    return new Trial.Refused(where + failure.getMessage());
                }
            }
        }
        return new Trial.Same();
    }

    private static Stream<Sheet> madeSheets(Stream<Done> steps) {
        return steps.flatMap(done -> done.result() instanceof Sheet sheet ? Stream.of(sheet) : Stream.empty());
    }

    private Stream<Done> stepsOf(Path file) {
        return steps.stream().filter(done -> file.equals(done.file()));
    }
}
