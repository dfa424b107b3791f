package jobcon.soundness;

import static jobcon.soundness.Known.C;
import static jobcon.soundness.Known.FLAGS;
import static jobcon.soundness.Known.N;
import static jobcon.soundness.Known.V;
import static jobcon.soundness.Known.Z;

/** Writes statements that go straight on, with the flags that the manual gives each instruction. */
final class Arithmetic {
    private final Draft draft;
    private final Dice dice;

    Arithmetic(Draft draft) {
        this.draft = draft;
        dice = draft.dice;
    }

    void statement() {
        int bytes = dice.pick(1, 2);
        String register = draft.register(bytes);
        switch (dice.below(16)) {
            case 0, 1, 2 -> set("mov " + register + ", " + draft.source(bytes), Known.bits(register));
            case 3 -> set("xor " + register + ", " + register, Known.bits(register) | N | Z);
            case 4 -> binary(dice.pick("add", "sub", "cmp"), bytes, FLAGS);
            case 5 -> binary(dice.pick("and", "or", "xor", "mul", "test"), bytes, N | Z);
            case 6 -> unary(dice.pick("inc", "dec"), bytes, "", N | Z | V);
            case 7 -> unary(dice.pick("shl", "shr", "sar"), bytes, ", " + dice.pick(0, 1, 3), N | Z | C);
            case 8 -> throughCarry(bytes);
            case 9 -> set(dice.pick("sec", "clc"), C);
            case 10 ->
                set("xchg" + Draft.suffix(bytes) + " " + draft.variable(bytes) + ", " + draft.variable(bytes), 0);
            case 11 -> widen();
            case 12 -> set("mov" + Draft.suffix(bytes) + " " + draft.memory(bytes) + ", " + draft.source(bytes), 0);
            case 13 -> flagsAsValue();
            default -> observe(register);
        }
    }

    /** Leaves a lasting mark of a register's value. */
    void observe(String register) {
        draft.provide(Known.bits(register));
        set("add [" + (register.equals("a") || register.equals("b") ? "bytes" : "words") + "], " + register, FLAGS);
    }

    private void binary(String mnemonic, int bytes, int flags) {
        unary(mnemonic, bytes, ", " + draft.source(bytes), flags);
    }

    private void unary(String mnemonic, int bytes, String rest, int flags) {
        set(mnemonic + Draft.suffix(bytes) + " " + draft.variable(bytes) + rest, flags);
    }

    private void throughCarry(int bytes) {
        draft.provide(C);
        if (dice.oneIn(2)) {
            binary(dice.pick("adc", "sbc"), bytes, FLAGS);
        } else {
            unary(dice.pick("rol", "ror"), bytes, "", N | Z | C);
        }
    }

    private void widen() {
        String register = draft.register(2);
        if (dice.oneIn(2)) {
            set(dice.pick("movu ", "movs ") + register + ", " + dice.pick("[bytes]", "[RANDOM]"), Known.bits(register));
        } else {
            String base = dice.pick("x", "y");
            String index = dice.pick("a", "b", "d");
            draft.provide(Known.bits(base) | Known.bits(index));
            set("lea " + register + ", [" + base + "+" + index + "]", Known.bits(register));
        }
    }

    private void flagsAsValue() {
        if (dice.oneIn(2)) {
            draft.provide(FLAGS);
            set("mov a, f", Known.A);
        } else {
            draft.provide(Known.B);
            set("mov f, b", FLAGS);
        }
    }

    private void set(String statement, int bits) {
        draft.emit(statement);
        draft.known = draft.known.with(bits);
    }
}
