package jobcon.assembler.asset;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.StringTokenizer;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.InflaterInputStream;

/** Decodes and encodes the tile numbers of one layer of a Tiled map. */
final class TiledLayer {
    private static final String FORMAT_HELP = "in Tiled's map properties, set Tile Layer Format to CSV";

    private final String title;
    private final int[] numbers;

    private TiledLayer(Xml layer, int count) {
        this.title = "layer \"" + layer.get("name") + "\"";
        this.numbers = new int[count];
    }

    static int[] numbers(Xml layer, int count) throws AssetException {
        TiledLayer decoder = new TiledLayer(layer, count);
        List<Xml> all = layer.all("data");
        if (all.isEmpty()) {
            throw decoder.wrongCount("fewer");
        }
        Xml data = all.get(0);
        switch (data.get("encoding")) {
            case "", "csv" -> decoder.readCsv(data.text.toString());
            case "base64" -> decoder.readBase64(data.text.toString(), data.get("compression"));
            default -> throw decoder.unsupported(data.get("encoding") + " encoding");
        }
        return decoder.numbers;
    }

    /** Replaces the data of a layer that has been read, in the same encoding and with the same space around it. */
    static void write(Xml layer, Grid grid, XmlEditor editor) {
        Xml data = layer.all("data").get(0);
        String old = editor.inside(data);
        String before = old.substring(0, old.length() - old.stripLeading().length());
        String after = old.substring(old.stripTrailing().length());
        String encoded = switch (data.get("encoding")) {
            case "base64" -> base64(grid.numbers, data.get("compression"));
            case "csv" -> csv(grid, before);
            default -> elements(grid.numbers, before);
        };
        editor.setInside(data, before + encoded + after);
    }

    private static String csv(Grid grid, String newLine) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < grid.numbers.length; i++) {
            if (i > 0) {
                text.append(',').append(i % grid.width() == 0 ? newLine : "");
            }
            text.append(Integer.toUnsignedString(grid.numbers[i]));
        }
        return text.toString();
    }

    private static String elements(int[] numbers, String newLine) {
        return Arrays.stream(numbers)
                .mapToObj(
                        number -> number == 0 ? "<tile/>" : "<tile gid=\"" + Integer.toUnsignedString(number) + "\"/>")
                .collect(Collectors.joining(newLine));
    }

    private static String base64(int[] numbers, String compression) {
        ByteBuffer raw = ByteBuffer.allocate(numbers.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        raw.asIntBuffer().put(numbers);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(packed);
            case "gzip" -> new GZIPOutputStream(packed);
            default -> packed;
        }) {
            out.write(raw.array());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    private void readCsv(String text) throws AssetException {
        StringTokenizer fields = new StringTokenizer(text, ", \t\n");
        if (fields.countTokens() != numbers.length) {
            throw wrongCount(fields.countTokens() < numbers.length ? "fewer" : "more");
        }
        for (int i = 0; i < numbers.length; i++) {
            try {
                numbers[i] = Integer.parseUnsignedInt(fields.nextToken());
            } catch (NumberFormatException notNumber) {
                throw new AssetException("entry " + (i + 1) + " of " + title + " is not the number of a tile");
            }
        }
    }

    private void readBase64(String text, String compression) throws AssetException {
        int length = numbers.length * Integer.BYTES;
        try (InputStream in = unpack(Base64.getMimeDecoder().decode(text), compression)) {
            // However much the data would swell to, only one byte more than the layer's size is asked for.
            byte[] bytes = in.readNBytes(length + 1);
            if (bytes.length != length) {
                throw wrongCount(bytes.length < length ? "fewer" : "more");
            }
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(numbers);
        } catch (IOException | IllegalArgumentException broken) {
            throw new AssetException("the data of " + title + " is damaged");
        }
    }

    private InputStream unpack(byte[] bytes, String compression) throws IOException, AssetException {
        InputStream raw = new ByteArrayInputStream(bytes);
        return switch (compression) {
            case "" -> raw;
            case "zlib" -> new InflaterInputStream(raw);
            case "gzip" -> new GZIPInputStream(raw);
            default -> throw unsupported(compression + " compression");
        };
    }

    private AssetException unsupported(String what) {
        return new AssetException(title + " uses " + what + ", which is not supported", FORMAT_HELP);
    }

    private AssetException wrongCount(String comparison) {
        return new AssetException(title + " has " + comparison + " than the " + numbers.length + " tiles of its size");
    }
}
