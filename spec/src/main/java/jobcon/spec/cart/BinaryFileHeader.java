package jobcon.spec.cart;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.zip.CRC32;

/** The header of every binary file: eight bytes of magic, a format version, and the length and CRC-32 of the rest.
 * @param magic seven letters
 * @param what the kind of file, for messages
 * @param version the newest format version, which is the version written */
public record BinaryFileHeader(String magic, String what, int version) {
    private static final int MAGIC_BYTES = 8;

    public byte[] wrap(byte[] body) {
        return new ByteWriter()
                .raw(magicBytes())
                .u16(version)
                .u32(checksum(body))
                .blob(body)
                .toArray();
    }

    public boolean hasMagic(byte[] file) {
        return Arrays.equals(Arrays.copyOf(file, MAGIC_BYTES), magicBytes());
    }

    public ByteReader unwrap(byte[] file) throws FormatException {
        if (!hasMagic(file)) {
            throw new FormatException(file.length == 0 ? "it is empty" : "it is not " + what);
        }
        ByteReader in = new ByteReader(file, "the file");
        in.raw(MAGIC_BYTES);
        int found = in.u16();
        if (found > version) {
            throw new FormatException("it has format version " + found + ", and this Jobcon reads up to " + version
                    + ": get a newer Jobcon");
        }
        in.require(found > 0, "format version 0");
        int checksum = in.u32();
        byte[] body = in.blob();
        if (checksum != checksum(body)) {
            throw new FormatException("it is damaged: the checksum does not match");
        }
        return new ByteReader(body, "its body");
    }

    private byte[] magicBytes() {
        return (magic + '\032').getBytes(US_ASCII);
    }

    private static int checksum(byte[] body) {
        CRC32 crc = new CRC32();
        crc.update(body, 0, body.length);
        return (int) crc.getValue();
    }
}
