package jobcon.ide.art.pixel;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.PngImage;
import jobcon.spec.machine.Video;

/**
 * A bitmap as a PNG file. A file stays indexed or not, since a build numbers the colours of the two kinds differently.
 * ImageIO cannot write it: it moves transparent entries to the front of a palette, and pads the rest.
 */
record SheetFile(Bitmap bitmap, boolean indexed) {
    static final int MOST_PIXELS = Video.TILES * Video.TILE_SIDE * Video.TILE_SIDE;

    /** @param earlier the entries that a file without a palette had before, which keep their places */
    static SheetFile of(PngImage png, int key, List<Integer> earlier) throws AssetException {
        if (png.width() * png.height() > MOST_PIXELS) {
            throw new AssetException("it has more pixels than the machine's " + Video.TILES + " tiles");
        }
        if (!png.palette().isEmpty()) {
            return new SheetFile(
                    Bitmap.of(png.width(), png.height(), new Colours(png.palette(), key), png::sample), true);
        }
        Set<Integer> met = new LinkedHashSet<>();
        for (int at = 0; at < png.width() * png.height(); at++) {
            met.add(plain(png.sample(at % png.width(), at / png.width())));
        }
        if (met.size() > Colours.MOST) {
            throw new AssetException("it has " + met.size() + " colours, and the editor holds " + Colours.MOST);
        }
        Set<Integer> all = new LinkedHashSet<>(earlier);
        if (earlier.isEmpty()) {
            all.add(met.stream()
                    .filter(argb -> PngImage.isClear(argb, key))
                    .findFirst()
                    .orElse(0));
        }
        all.addAll(met);
        List<Integer> entries = new ArrayList<>(all.size() <= Colours.MOST ? all : met);
        Map<Integer, Integer> places = new HashMap<>();
        entries.forEach(argb -> places.put(argb, places.size()));
        Colours colours = new Colours(entries, key);
        return new SheetFile(
                Bitmap.of(
                        png.width(), png.height(), colours, (x, y) -> places.getOrDefault(plain(png.sample(x, y)), 0)),
                false);
    }

    /** Paint programs leave any colour under a pixel that cannot be seen. */
    private static int plain(int argb) {
        return argb >>> 24 == 0 ? 0 : argb;
    }

    byte[] encode() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes("\u0089PNG\r\n\u001A\n".getBytes(ISO_8859_1));
        byte[] depthAndType = {8, (byte) (indexed ? 3 : 6)};
        chunk(
                out,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(bitmap.width())
                        .putInt(bitmap.height())
                        .put(depthAndType)
                        .array());
        if (indexed) {
            ByteBuffer palette = ByteBuffer.allocate(3 * bitmap.colours().size());
            ByteBuffer alphas = ByteBuffer.allocate(bitmap.colours().size());
            for (int argb : bitmap.colours().entries()) {
                palette.put((byte) (argb >> 16)).putShort((short) argb);
                alphas.put((byte) (argb >> 24));
            }
            chunk(out, "PLTE", palette.array());
            // Paint programs take a short chunk to mean one transparent entry.
            int length = alphas.capacity();
            while (length > 0 && alphas.get(length - 1) == -1) {
                length--;
            }
            if (length > 0) {
                chunk(out, "tRNS", Arrays.copyOf(alphas.array(), length));
            }
        }
        chunk(out, "IDAT", deflate(rows()));
        chunk(out, "IEND", new byte[0]);
        return out.toByteArray();
    }

    private byte[] rows() {
        ByteBuffer rows = ByteBuffer.allocate(bitmap.height() * (1 + bitmap.width() * (indexed ? 1 : 4)));
        for (int y = 0; y < bitmap.height(); y++) {
            rows.put((byte) 0); // No filter.
            for (int x = 0; x < bitmap.width(); x++) {
                if (indexed) {
                    rows.put((byte) bitmap.entry(x, y));
                } else {
                    rows.putInt(Integer.rotateLeft(bitmap.colours().entries().get(bitmap.entry(x, y)), 8));
                }
            }
        }
        return rows.array();
    }

    private static byte[] deflate(byte[] bytes) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (OutputStream deflater = new DeflaterOutputStream(out)) {
            deflater.write(bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return out.toByteArray();
    }

    private static void chunk(ByteArrayOutputStream out, String type, byte[] contents) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + contents.length);
        chunk.putInt(contents.length).put(type.getBytes(ISO_8859_1)).put(contents);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), 4, 4 + contents.length);
        out.writeBytes(chunk.putInt((int) crc.getValue()).array());
    }
}
