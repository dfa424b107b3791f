package jobcon.ide.service.debug;

import java.util.Locale;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.support.Hex;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.RegisterSnapshot;
import jobcon.vm.debug.model.ValueLocation;

public final class ValueFormat {
    private ValueFormat() {}

    public static String hex(int value, OperandSize size) {
        return Hex.literal(value, 2 * size.bytes());
    }

    public static int signed(int value, OperandSize size) {
        return size == OperandSize.BYTE ? (byte) value : (short) value;
    }

    /** The hexadecimal and signed forms of a value that is shown in decimal, as in {@code $FE  -2}. */
    public static String hexAndSigned(int value, OperandSize size) {
        int signed = signed(value, size);
        return hex(value, size) + (signed < 0 ? "  " + signed : "");
    }

    /** What is shown beside a value of a declared type. A signed value needs no signed form. */
    public static String detail(int value, DataType.Scalar type) {
        return type.signed() ? hex(value & type.size().mask(), type.size()) : hexAndSigned(value, type.size());
    }

    /** What is shown beside a register or a computed number; empty if it does not fit in a word. */
    public static String detail(ValueNode.Result result) {
        int number = result.number();
        return result.location()
                .map(place -> detail(number, new DataType.Scalar(ValueEdits.size(place), number < 0)))
                .orElseGet(() -> hexIfItFits(number));
    }

    private static String hexIfItFits(int number) {
        boolean isByte = number >= 0 && number <= OperandSize.BYTE.mask();
        boolean isWord = number >= OperandSize.WORD.min() && number <= OperandSize.WORD.mask();
        return isWord ? hex(number, isByte ? OperandSize.BYTE : OperandSize.WORD) : "";
    }

    /** The value at an address, which is negative only if its type is signed. */
    public static int read(DebugSnapshot view, int address, DataType.Scalar type) {
        return type.valueOf(read(view, address, type.size()));
    }

    public static int read(DebugSnapshot view, int address, OperandSize size) {
        return size == OperandSize.BYTE ? view.byteAt(address) : view.wordAt(address);
    }

    /** The value of a register, a flag or the program counter. */
    public static int read(RegisterSnapshot registers, ValueLocation location) {
        if (location instanceof ValueLocation.InFlag held) {
            return registers.has(held.flag()) ? 1 : 0;
        }
        return location instanceof ValueLocation.InRegister held ? registers.get(held.register()) : registers.pc();
    }

    /** In decimal, with a comma between thousands. */
    public static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
