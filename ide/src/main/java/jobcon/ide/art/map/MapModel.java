package jobcon.ide.art.map;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.assembler.asset.Art;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.Grid;
import jobcon.assembler.asset.Numbering;
import jobcon.assembler.asset.Square;
import jobcon.assembler.source.PathResolver;
import jobcon.assembler.source.Sources;
import jobcon.ide.service.asset.MapFile;
import jobcon.ide.workspace.Buffer;
import jobcon.ide.workspace.Build;
import jobcon.ide.workspace.Workspace;
import jobcon.spec.file.BoundedFile;
import org.jspecify.annotations.Nullable;

/** The map editor's state: the parsed buffer, the selected layer, the tile images and the brush. */
final class MapModel {
    private static final Level.Layer NO_LAYER = new Level.Layer(
            new MapFile.Layer("", false, new Grid(0, 0), Optional.empty()), new Numbering(List.of()), false);

    private final Workspace workspace;
    private final Buffer buffer;
    private final Painter painter = new Painter(this::commit);
    private final List<Runnable> listeners = new ArrayList<>();
    private long versionRead;
    private @Nullable MapFile file;
    private @Nullable AssetException failure;
    private @Nullable Level level;
    private Art art = Art.NONE;
    private Pictures pictures = new Pictures(art.graphics());
    private @Nullable Integer chosenLayer;
    private int palette = Square.OWN_PALETTE;
    private boolean brushChosen;

    MapModel(Workspace workspace, Buffer buffer) {
        this.workspace = workspace;
        this.buffer = buffer;
        refresh();
    }

    /** Adds a listener that is called when the map, its images, the layer or the brush may have changed. */
    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Updates the state from the buffer and the latest builds. */
    void refresh() {
        if (versionRead != buffer.version()) {
            versionRead = buffer.version();
            try {
                file = MapFile.read(buffer.path().toString(), buffer.text());
                failure = null;
            } catch (AssetException unreadable) {
                file = null;
                failure = unreadable;
            }
        }
        Art built = builtArt();
        if (!built.graphics().equals(art.graphics())) {
            pictures = new Pictures(built.graphics());
        }
        art = built;
        level = file == null ? null : Level.of(file, buffer.path(), art, this::neighbour);
        painter.load(layer().grid());
        checkBrush();
        listeners.forEach(Runnable::run);
    }

    /** Falls back to the last good build while a source error hides this map's directive. */
    private Art builtArt() {
        Optional<Art> latest = workspace.builds().latest().map(MapModel::artOf);
        return latest.filter(found ->
                        found.maps().stream().anyMatch(line -> line.file().equals(buffer.path())))
                .or(() -> workspace.builds().latestGood().map(MapModel::artOf))
                .or(() -> latest)
                .orElse(Art.NONE);
    }

    private static Art artOf(Build build) {
        return build.assembly().art();
    }

    private byte[] neighbour(String name) throws AssetException {
        try {
            Path path = new PathResolver(Sources.disk()).sibling(buffer.path(), name);
            Optional<Buffer> open = workspace.findBuffer(path);
            if (open.isEmpty() && !Files.isRegularFile(path)) {
                throw new AssetException("there is no such file");
            }
            return open.isPresent() ? open.get().bytes() : BoundedFile.read(path, BoundedFile.LIMIT);
        } catch (IOException | InvalidPathException unreadable) {
            throw new AssetException("it cannot be read");
        }
    }

    /** Removes from the brush any pictures that the layer lacks. The default brush is the first picture. */
    private void checkBrush() {
        Grid usable = Stamps.usable(painter.stamp(), layer().numbering());
        brushChosen &= Stamps.isBlank(usable) == Stamps.isBlank(painter.stamp());
        painter.setStamp(
                brushChosen
                        ? usable
                        : Stamps.of(layer().numbering().ranges().stream()
                                .map(range -> new Square(range.first(), palette))
                                .findFirst()
                                .orElse(Square.EMPTY)));
    }

    /** Empty if the file cannot be parsed as a map. */
    Optional<Level> level() {
        return Optional.ofNullable(level);
    }

    /** Why the file, or the chosen layer, is read-only. */
    Optional<AssetException> lock() {
        return Optional.ofNullable(failure).or(() -> layer().stored().lock());
    }

    boolean canPaint() {
        return layer().canBePainted() && !buffer.isReadOnly();
    }

    int layerIndex() {
        if (level == null) {
            return 0;
        }
        return chosenLayer == null
                ? level.firstBuiltLayer()
                : Math.min(chosenLayer, level.layers().size() - 1);
    }

    Level.Layer layer() {
        return level == null ? NO_LAYER : level.layers().get(layerIndex());
    }

    void chooseLayer(int index) {
        chosenLayer = index;
        painter.cancel();
        refresh();
    }

    Pictures pictures() {
        return pictures;
    }

    Painter painter() {
        return painter;
    }

    int palette() {
        return palette;
    }

    /** Applies a palette to the brush and to the selection. */
    void choosePalette(int chosen) {
        palette = chosen;
        painter.changeSelected(block -> Stamps.changed(block, square -> square.inPalette(chosen)));
        setBrush(Stamps.changed(painter.stamp(), square -> square.inPalette(chosen)));
    }

    /** Sets the brush to pictures from a sheet, in the selected palette. */
    void pickFromSheet(Grid block) {
        setBrush(Stamps.changed(block, square -> square.inPalette(palette)));
    }

    /** Sets the brush to tiles from the map, and selects the palette of the first. */
    void pickFromMap(Grid block) {
        Stamps.firstPicture(block).ifPresent(square -> palette = square.palette());
        setBrush(block);
    }

    /** Flips the selection, or the brush if there is no selection. */
    void flip(boolean across) {
        if (!painter.changeSelected(block -> Stamps.flipped(block, across))) {
            setBrush(Stamps.flipped(painter.stamp(), across));
        }
    }

    private void setBrush(Grid stamp) {
        brushChosen = true;
        painter.setStamp(Stamps.usable(stamp, layer().numbering()));
        listeners.forEach(Runnable::run);
    }

    void resize(MapFile.Resize resize) throws AssetException {
        buffer.setText(level().orElseThrow().resized(resize));
        refresh();
    }

    private void commit(Grid grid) {
        if (file != null && canPaint()) {
            buffer.setText(file.with(layerIndex(), grid));
        }
    }
}
