package jobcon.vm.debug;

import jobcon.spec.isa.Flag;
import jobcon.spec.isa.Register;

/** The CPU's registers at one moment. */
public record Registers(int pc, int d, int x, int y, int sp, int f) {
    public int get(Register register) {
        return switch (register) {
            case A -> d >> 8;
            case B -> d & 0xFF;
            case D -> d;
            case X -> x;
            case Y -> y;
            case SP -> sp;
            case F -> f;
        };
    }

    public boolean has(Flag flag) {
        return (f & flag.bit()) != 0;
    }
}
