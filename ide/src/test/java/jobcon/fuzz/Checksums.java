package jobcon.fuzz;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;

/** Repairs a binary file's header after a change to its body, which would otherwise never be read. */
final class Checksums {
    static final int HEADER_BYTES = 18;

    private static final int CHECKSUM = 10;
    private static final int LENGTH = 14;

    private Checksums() {}

    static byte[] repaired(byte[] file) {
        byte[] copy = file.clone();
        repair(copy, 0, copy.length);
        return copy;
    }

    /** For a file that lies within another. */
    static void repair(byte[] bytes, int from, int to) {
        int length = to - from - HEADER_BYTES;
        if (length >= 0) {
            CRC32 crc = new CRC32();
            crc.update(bytes, from + HEADER_BYTES, length);
            ByteBuffer.wrap(bytes)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putInt(from + CHECKSUM, (int) crc.getValue())
                    .putInt(from + LENGTH, length);
        }
    }
}
