package jobcon.spec.isa;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import jobcon.spec.isa.Operand.Base;
import jobcon.spec.isa.Operand.Memory;
import jobcon.spec.isa.Operand.Value;

/** An addressing mode: a range of mode bytes which, with the extra bytes that follow, encode one number. The number is {@code least + (mode - first) * 256^extraBytes + extra}.
 * @param syntax the operand in source, with {@code n} for the number */
public record AddressingMode(
        int first, int count, int extraBytes, int least, String syntax, IntFunction<Operand> operand) {
    /** Every row, in the order of its mode bytes. */
    public static final List<AddressingMode> ALL = table();

    /** The greatest number that the row can hold. */
    public int greatest() {
        return least + (count << 8 * extraBytes) - 1;
    }

    private static List<AddressingMode> table() {
        List<AddressingMode> rows = new ArrayList<>();
        rows.add(new AddressingMode(0x00, 64, 0, 0, "n", Value::new));
        rows.add(new AddressingMode(0x40, 16, 0, -16, "n", Value::new));
        for (Register register : Register.values()) {
            rows.add(plain(0x50 + register.ordinal(), register.text(), new Operand.Reg(register)));
        }
        rows.add(new AddressingMode(0x58, 1, 1, 0, "n", Value::new));
        rows.add(new AddressingMode(0x59, 1, 2, 0, "n", Value::new));
        rows.add(memory(0x5A, 1, 1, 0, Base.ME));
        rows.add(memory(0x5B, 1, 1, 0, Base.SPR));
        rows.add(memory(0x5C, 1, 1, 0x5F00, Base.ABSOLUTE));
        rows.add(memory(0x5D, 1, 2, 0, Base.ABSOLUTE));
        rows.add(plain(0x5E, "[me.slot]", Operand.JobInfo.SLOT));
        rows.add(plain(0x5F, "[me.kind]", Operand.JobInfo.KIND));
        rows.add(memory(0x60, 32, 0, 0, Base.ME));
        rows.add(memory(0x80, 32, 0, 0, Base.X));
        rows.add(memory(0xA0, 32, 0, 0, Base.Y));
        rows.add(memory(0xC0, 24, 0, 0, Base.SPR));
        int code = 0xD8;
        for (Base base : List.of(Base.X, Base.Y, Base.SP)) {
            rows.add(memory(code++, 1, 1, -128, base));
            rows.add(memory(code++, 1, 2, 0, base));
        }
        for (Register register : List.of(Register.X, Register.Y)) {
            rows.add(plain(code++, "[" + register.text() + "+]", new Operand.PostIncrement(register)));
            rows.add(plain(code++, "[-" + register.text() + "]", new Operand.PreDecrement(register)));
        }
        addIndexed(rows, 0xE2, 0, Base.X);
        addIndexed(rows, 0xE5, 0, Base.Y);
        addIndexed(rows, 0xE8, 2, Base.X);
        addIndexed(rows, 0xEB, 2, Base.Y);
        addIndexed(rows, 0xEE, 2, Base.ABSOLUTE);
        addIndexed(rows, 0xF1, 1, Base.ME);
        rows.add(memory(0xF8, 8, 1, 0, Base.ABSOLUTE));
        return List.copyOf(rows);
    }

    private static AddressingMode plain(int code, String syntax, Operand operand) {
        return new AddressingMode(code, 1, 0, 0, syntax, n -> operand);
    }

    private static AddressingMode memory(int first, int count, int extraBytes, int least, Base base) {
        return new AddressingMode(first, count, extraBytes, least, "[" + prefix(base) + "n]", n -> new Memory(base, n));
    }

    private static void addIndexed(List<AddressingMode> rows, int first, int extraBytes, Base base) {
        for (Register index : List.of(Register.A, Register.B, Register.D)) {
            String syntax = "[" + prefix(base) + (extraBytes == 0 ? "" : "n+") + index.text() + "]";
            rows.add(new AddressingMode(
                    first + index.ordinal(), 1, extraBytes, 0, syntax, n -> new Memory(base, n, index)));
        }
    }

    private static String prefix(Base base) {
        return switch (base) {
            case ABSOLUTE -> "";
            case X -> "x+";
            case Y -> "y+";
            case SP -> "sp+";
            case ME -> "me+";
            case SPR -> "spr+";
        };
    }
}
