package jobcon.ide.art.pixel;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.PngImage;
import jobcon.assembler.source.Sources;
import jobcon.ide.art.canvas.Cell;
import jobcon.ide.art.canvas.Tool;

/** The editor without its window, on {@code art.png} of a small program. */
final class Desk {
    static final Path FILE = Path.of("art.png").toAbsolutePath();

    final Drawing drawing;
    final Selection selection;
    final ToolController hand;
    byte[] png;
    int stores;
    private final Assembler assembler = new Assembler();
    private final Sources sources;

    Desk(String source, byte[] start) throws AssetException {
        sources = Sources.of(Map.of("main.asm", source + "\n.main\n@on: wait\n jmp @on\n.end\n", "level.csv", "0,1\n"))
                .with(Map.of(Path.of("twin.png"), twin()));
        png = start;
        Rules rules = new Rules(FILE, build());
        drawing = new Drawing(SheetFile.of(new PngImage(png), rules.key(), List.of()), rules, stored -> {
            png = stored;
            stores++;
        });
        selection = new Selection(drawing);
        hand = new ToolController(drawing, selection);
    }

    /** Entry 0 is transparent, and entry n has the red level n. */
    static Colours reds(int count) {
        return new Colours(
                IntStream.range(0, count)
                        .mapToObj(n -> n == 0 ? 0 : 0xFF000000 | n << 19)
                        .toList(),
                Colours.NO_KEY);
    }

    static byte[] sheet(int width, int height, int entries, IntBinaryOperator entryAt) {
        return new SheetFile(Bitmap.of(width, height, reds(entries), entryAt), true).encode();
    }

    /** The program's other picture file. */
    static byte[] twin() {
        return sheet(8, 8, 4, (x, y) -> 1);
    }

    Assembly build() {
        return assembler.assemble(Path.of("main.asm"), sources.with(Map.of(FILE, png)), Options.DEFAULT);
    }

    /** Through points given as x, y, x, y. */
    void drag(Tool tool, boolean shift, int... points) {
        hand.press(tool, new Cell(points[0], points[1]), shift);
        for (int at = 2; at < points.length; at += 2) {
            hand.drag(new Cell(points[at], points[at + 1]));
        }
        hand.release();
    }

    void dot(int ink, int x, int y) {
        drawing.setInk(ink);
        drag(Tool.PENCIL, false, x, y);
    }

    /** The stored file's entries from a corner, row by row. */
    String stored(int left, int top, int width, int height) throws AssetException {
        PngImage image = new PngImage(png);
        return IntStream.range(top, top + height)
                .mapToObj(y -> IntStream.range(left, left + width)
                        .mapToObj(x -> Integer.toString(image.sample(x, y), 36).replace('0', '.'))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(" "));
    }
}
