package jobcon.ide.debugger.fields;

import jobcon.spec.debuginfo.Type;
import jobcon.spec.isa.Size;
import jobcon.spec.support.Hex;
import jobcon.vm.debug.DebugView;

/** Reads and formats the numbers and types that the debugger shows. */
public final class Numbers {
    private Numbers() {}

    public static String hex(int value, Size size) {
        return Hex.literal(value, 2 * size.bytes());
    }

    public static int signed(int value, Size size) {
        return size == Size.BYTE ? (byte) value : (short) value;
    }

    /** The hexadecimal and signed forms of a value that is shown in decimal, as in {@code $FE  -2}. */
    public static String otherReadings(int value, Size size) {
        int signed = signed(value, size);
        return hex(value, size) + (signed < 0 ? "  " + signed : "");
    }

    public static int read(DebugView view, int address, Size size) {
        return size == Size.BYTE ? view.byteAt(address) : view.wordAt(address);
    }

    /** Formats a type as the source declares it. */
    public static String spell(Type type) {
        String lengths = "";
        Type inner = type;
        while (inner instanceof Type.Array array) {
            lengths += "[" + array.length() + "]";
            inner = array.element();
        }
        return (inner instanceof Type.Struct struct
                        ? struct.name()
                        : ((Type.Scalar) inner).size().text())
                + lengths;
    }
}
