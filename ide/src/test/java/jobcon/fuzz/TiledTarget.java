package jobcon.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/**
 * A Tiled map, in a build and in the map editor. What follows a form feed is the file of its outside tilesets. No search
 * gets past a checksum, so {@code zlib(...)}, {@code gzip(...)} and {@code base64(...)} stand for those bytes, packed.
 */
public final class TiledTarget {
    private static final Pattern TO_PACK = Pattern.compile("(zlib|gzip|base64)\\(([^)]*+)\\)");

    private TiledTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String[] files = new String(input, ISO_8859_1).split("\f", 2);
        String map = TO_PACK.matcher(files[0]).replaceAll(data -> packed(data.group(1), data.group(2)));
        Maps.check("level.tmx", map.getBytes(ISO_8859_1), name -> files[files.length - 1].getBytes(ISO_8859_1));
    }

    private static String packed(String how, String bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (how) {
            case "zlib" -> new DeflaterOutputStream(packed);
            case "gzip" -> new GZIPOutputStream(packed);
            default -> packed;
        }) {
            out.write(bytes.getBytes(ISO_8859_1));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    static List<byte[]> seeds() {
        return Seeds.files("assembler/src/test/resources", ".tmx");
    }
}
