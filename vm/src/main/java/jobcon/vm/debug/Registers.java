package jobcon.vm.debug;

import jobcon.spec.isa.Flag;
import jobcon.spec.isa.Register;
import jobcon.vm.core.Machine;

/** The CPU's registers at one moment. */
public record Registers(int pc, int d, int x, int y, int sp, int f) {
    static Registers of(Machine machine) {
        return new Registers(
                machine.pc(),
                machine.register(Register.D),
                machine.register(Register.X),
                machine.register(Register.Y),
                machine.register(Register.SP),
                machine.register(Register.F));
    }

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
