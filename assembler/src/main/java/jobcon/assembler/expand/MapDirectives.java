package jobcon.assembler.expand;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import jobcon.assembler.asset.Art;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.CellMap;
import jobcon.assembler.asset.MapSource;
import jobcon.assembler.asset.Sheet;
import jobcon.assembler.expand.AssetQueue.Import;
import jobcon.assembler.model.Content;
import jobcon.assembler.model.Item;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Problems;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.Values;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.cart.Bytes;
import jobcon.spec.file.BoundedFile;
import jobcon.spec.file.TextFile;
import jobcon.spec.isa.Size;
import jobcon.spec.machine.Video;

/** Expands {@code .map} and {@code .palettemap}, which emit labelled data derived from a tile sheet. */
final class MapDirectives {
    private static final String MAP_USAGE = "name, \"file.tmx\", sheet";
    private static final String TABLE_USAGE = "name, sheet";

    /** A map counts toward the limit on expansion, so that repeating one cannot fill the memory or take for ever. */
    private static final int BYTES_PER_TOKEN = 32;

    private static final int STEPS_PER_LINE = 8;

    /** The bytes produced by a deferred import. */
    private record Imported(Supplier<Bytes> bytes) implements Content {
        @Override
        public int length(Values values) {
            return bytes.get().length();
        }

        @Override
        public void write(ByteBuffer out, Values values, Problems problems) {
            out.put(bytes.get().toArray());
        }
    }

    private final Expansion expansion;
    private final AssetQueue queue;
    private final Function<Expr<Site>, Sheet> sheets;
    private final Map<Path, MapSource> sources = new HashMap<>();

    MapDirectives(Expansion expansion, AssetQueue queue, Function<Expr<Site>, Sheet> sheets) {
        this.expansion = expansion;
        this.queue = queue;
        this.sheets = sheets;
    }

    void map(Call call) {
        Expr.Name<Site> name = GraphicsDirectives.nameOf(call, MAP_USAGE);
        Import<CellMap> map = queue.add(name, () -> importMap(call, name.text()));
        Symbol label = emit(call, name, Size.WORD, () -> map.get().cells());
        map.member(label, "width", CellMap::width);
        map.member(label, "height", CellMap::height);
        map.member(label, "base", CellMap::base);
    }

    private CellMap importMap(Call call, String label) {
        List<Expr<Site>> values = call.positional(3, Integer.MAX_VALUE, MAP_USAGE);
        Map<String, Expr<Site>> given = call.allOptions();
        Expr<Site> layer = given.get("layer");
        Expr<Site> base = given.get("base");
        CellMap.MapOptions options = new CellMap.MapOptions(
                values.stream().skip(2).map(sheets).toList(),
                layer == null ? null : expansion.text(layer).plain(),
                base == null ? 0 : expansion.values.inRange(base, 0, Video.TILES - 1, "a tile base"));
        Expr.Text<Site> file = expansion.text(values.get(1));
        Site site = values.get(1).at();
        FileFinder.Found found = expansion.files.find(file, BoundedFile.LIMIT);
        expansion.unit.effort.spend(site, Expansion.STEPS_TO_FIND_FILE);
        MapSource source =
                sources.computeIfAbsent(found.identity(), unread -> new MapSource(file.plain(), found.toArray()));
        CellMap.Neighbours neighbours =
                name -> counted(site, expansion.files.find(name, found, site, BoundedFile.LIMIT));
        expansion.unit.maps.add(new Art.MapLine(label, found.identity(), options));
        try {
            CellMap map = source.read(options, neighbours, steps -> expansion.unit.effort.spend(site, steps));
            expansion.budget.tokens(site, map.cells().length() / BYTES_PER_TOKEN);
            return map;
        } catch (AssetException failure) {
            Problem problem = AssetQueue.problem(site, file.plain(), failure);
            failure.line().ifPresent(line -> problem.note(wholeLine(site, found, line), "the line in the map"));
            throw problem;
        }
    }

    private Location wholeLine(Site site, FileFinder.Found found, int line) {
        List<String> lines = TextFile.decode(found.toArray()).text().lines().toList();
        expansion.unit.effort.spend(site, (long) lines.size() * STEPS_PER_LINE);
        SourceFile file = new SourceFile(found.path(), found.library(), lines);
        return new Location(file, line, 1, file.line(line).length());
    }

    private byte[] counted(Site site, FileFinder.Found file) {
        expansion.unit.effort.spend(
                site, Expansion.STEPS_TO_FIND_FILE + file.bytes().remaining());
        return file.toArray();
    }

    void paletteMap(Call call) {
        Expr.Name<Site> name = GraphicsDirectives.nameOf(call, TABLE_USAGE);
        Import<Bytes> table = queue.add(name, () -> {
            List<Integer> palettes =
                    sheets.apply(call.values(2, 2, TABLE_USAGE).get(1)).palettes();
            expansion.budget.tokens(call.site, palettes.size());
            ByteBuffer bytes = ByteBuffer.allocate(palettes.size());
            palettes.forEach(palette -> bytes.put(palette.byteValue()));
            return Bytes.of(bytes.array());
        });
        emit(call, name, Size.BYTE, table::get);
    }

    private Symbol emit(Call call, Expr.Name<Site> name, Size element, Supplier<Bytes> bytes) {
        expansion.output.label(name);
        expansion.output.data(new Item.Data(call.site, element, false, new Imported(bytes)));
        return Objects.requireNonNull(expansion.names.find(name));
    }
}
