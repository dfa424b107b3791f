package jobcon.vm.core;

import java.util.List;
import jobcon.spec.isa.Register;

/** The condition of a guarded trap: its probe has no interest in the instruction while the registers' sum is below the limit. */
public record TrapGuard(List<Register> registers, int limit) {
    public boolean holds(Machine machine) {
        int sum = 0;
        for (int i = 0; i < registers.size(); i++) {
            sum += machine.register(registers.get(i));
        }
        return sum < limit;
    }
}
