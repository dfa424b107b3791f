package jobcon.vm.core;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.teavm.interop.PlatformMarker;

/**
 * Reads and writes little-endian words in a byte array. On the JVM a word is one access instead of two, which speeds up
 * the interpreter by about a fifth.
 */
final class WordAccess {
    /** TeaVM has no VarHandle, and omits this class. */
    private static final class View {
        static final VarHandle OF_BYTES = MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.LITTLE_ENDIAN);

        static {
            // HotSpot would assume that this is the only class of VarHandle, and discard all the code that it has
            // compiled for the machine when another is loaded. So another is loaded first.
            MethodHandles.arrayElementVarHandle(int[].class);
        }
    }

    private WordAccess() {}

    static int get(byte[] bytes, int at) {
        if (inBrowser()) {
            return bytes[at] & 0xFF | (bytes[at + 1] & 0xFF) << 8;
        }
        return (char) View.OF_BYTES.get(bytes, at);
    }

    static void set(byte[] bytes, int at, int value) {
        if (inBrowser()) {
            bytes[at] = (byte) value;
            bytes[at + 1] = (byte) (value >> 8);
        } else {
            View.OF_BYTES.set(bytes, at, (char) value);
        }
    }

    /** TeaVM replaces each call with true. */
    @PlatformMarker
    private static boolean inBrowser() {
        return false;
    }
}
