package jobcon.assembler.asset.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.function.BiFunction;
import java.util.function.IntBinaryOperator;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes PNG files in any encoding, from the standard's description. Rows take the five filters in turn. */
public final class TestPng {
    public static final int GREY = 0;
    public static final int RGB = 2;
    public static final int INDEXED = 3;
    public static final int GREY_ALPHA = 4;
    public static final int RGB_ALPHA = 6;

    /** The pass of each pixel in a block of 8 x 8, as the standard draws it. */
    private static final String ADAM7 =
            "16462646" + "77777777" + "56565656" + "77777777" + "36463646" + "77777777" + "56565656" + "77777777";

    private final int width;
    private final int height;
    private final int type;
    private final int depth;
    private final ByteArrayOutputStream extraChunks = new ByteArrayOutputStream();
    private boolean interlaced;

    public TestPng(int width, int height, int type, int depth) {
        this.width = width;
        this.height = height;
        this.type = type;
        this.depth = depth;
    }

    /** A full-colour file, from {@code $AARRGGBB} pixels. */
    public static byte[] argb(int width, int height, IntBinaryOperator pixels) {
        return new TestPng(width, height, RGB_ALPHA, 8).write((x, y) -> {
            int argb = pixels.applyAsInt(x, y);
            return new int[] {argb >> 16, argb >> 8, argb, argb >> 24};
        });
    }

    /** An indexed file, with {@code $AARRGGBB} entries. */
    public static byte[] indexed(int width, int height, int[] palette, IntBinaryOperator pixels) {
        return new TestPng(width, height, INDEXED, 8).palette(palette).write((x, y) ->
                new int[] {pixels.applyAsInt(x, y)});
    }

    public TestPng interlaced(boolean value) {
        interlaced = value;
        return this;
    }

    public TestPng palette(int... entries) {
        ByteBuffer colours = ByteBuffer.allocate(3 * entries.length);
        ByteBuffer alphas = ByteBuffer.allocate(entries.length);
        for (int argb : entries) {
            colours.put((byte) (argb >> 16)).putShort((short) argb);
            alphas.put((byte) (argb >> 24));
        }
        return with("PLTE", colours.array()).with("tRNS", alphas.array());
    }

    /** Marks the colour with these samples as transparent. */
    public TestPng clear(int... samples) {
        ByteBuffer words = ByteBuffer.allocate(2 * samples.length);
        for (int sample : samples) {
            words.putShort((short) sample);
        }
        return with("tRNS", words.array());
    }

    public TestPng with(String chunkType, byte[] contents) {
        extraChunks.writeBytes(chunk(chunkType, contents));
        return this;
    }

    public byte[] write(BiFunction<Integer, Integer, int[]> samples) {
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        int stride = Math.max(1, samples.apply(0, 0).length * depth / 8);
        for (char pass = '1'; pass <= (interlaced ? '7' : '1'); pass++) {
            byte[] above = new byte[8 * width];
            for (int y = 0; y < height; y++) {
                byte[] row = new byte[8 * width];
                int bits = 0;
                for (int x = 0; x < width; x++) {
                    if (!interlaced || ADAM7.charAt(y % 8 * 8 + x % 8) == pass) {
                        bits = append(row, bits, samples.apply(x, y));
                    }
                }
                if (bits > 0) {
                    filter(rows, (y + y / 2) % 5, row, above, (bits + 7) / 8, stride);
                    above = row;
                }
            }
        }
        return withData(deflate(rows.toByteArray()));
    }

    public byte[] withData(byte[] compressed) {
        ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
        header.put(new byte[] {(byte) depth, (byte) type, 0, 0, (byte) (interlaced ? 1 : 0)});
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes("\u0089PNG\r\n\u001A\n".getBytes(ISO_8859_1));
        file.writeBytes(chunk("IHDR", header.array()));
        file.writeBytes(extraChunks.toByteArray());
        file.writeBytes(chunk("IDAT", compressed));
        file.writeBytes(chunk("IEND", new byte[0]));
        return file.toByteArray();
    }

    public static byte[] deflate(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed)) {
            out.write(bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return packed.toByteArray();
    }

    private int append(byte[] row, int bits, int[] samples) {
        int at = bits;
        for (int sample : samples) {
            for (int bit = depth - 1; bit >= 0; bit--, at++) {
                row[at / 8] |= (byte) (((sample >> bit) & 1) << (7 - at % 8));
            }
        }
        return at;
    }

    private static void filter(ByteArrayOutputStream out, int kind, byte[] row, byte[] above, int length, int stride) {
        out.write(kind);
        for (int i = 0; i < length; i++) {
            int a = i < stride ? 0 : row[i - stride] & 0xFF;
            int b = above[i] & 0xFF;
            int c = i < stride ? 0 : above[i - stride] & 0xFF;
            int nearest = a;
            for (int other : new int[] {b, c}) {
                nearest = Math.abs(a + b - c - other) < Math.abs(a + b - c - nearest) ? other : nearest;
            }
            out.write(row[i] - new int[] {0, a, b, (a + b) / 2, nearest}[kind]);
        }
    }

    private static byte[] chunk(String chunkType, byte[] contents) {
        ByteBuffer chunk = ByteBuffer.allocate(contents.length + 12);
        chunk.putInt(contents.length).put(chunkType.getBytes(ISO_8859_1)).put(contents);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), 4, contents.length + 4);
        return chunk.putInt((int) crc.getValue()).array();
    }
}
