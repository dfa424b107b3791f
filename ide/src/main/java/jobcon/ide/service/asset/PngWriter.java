package jobcon.ide.service.asset;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/**
 * Encodes an image as an 8-bit PNG file. ImageIO is not used because it moves transparent entries to the front of a
 * palette and pads the rest, which would renumber a sheet's colours.
 *
 * @param palette as {@code $AARRGGBB}
 * @param entryAt the palette index of the pixel at x, y
 * @param indexed whether to write the palette and the indices, instead of RGBA pixels
 */
public record PngWriter(int width, int height, List<Integer> palette, IntBinaryOperator entryAt, boolean indexed) {
    public byte[] encode() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes("\u0089PNG\r\n\u001A\n".getBytes(ISO_8859_1));
        byte[] depthAndType = {8, (byte) (indexed ? 3 : 6)};
        chunk(
                out,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put(depthAndType)
                        .array());
        if (indexed) {
            ByteBuffer rgb = ByteBuffer.allocate(3 * palette.size());
            ByteBuffer alphas = ByteBuffer.allocate(palette.size());
            for (int argb : palette) {
                rgb.put((byte) (argb >> 16)).putShort((short) argb);
                alphas.put((byte) (argb >> 24));
            }
            chunk(out, "PLTE", rgb.array());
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
        ByteBuffer rows = ByteBuffer.allocate(height * (1 + width * (indexed ? 1 : 4)));
        for (int y = 0; y < height; y++) {
            rows.put((byte) 0); // No filter.
            for (int x = 0; x < width; x++) {
                if (indexed) {
                    rows.put((byte) entryAt.applyAsInt(x, y));
                } else {
                    rows.putInt(Integer.rotateLeft(palette.get(entryAt.applyAsInt(x, y)), 8));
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
