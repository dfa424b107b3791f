package jobcon.vm.core;

import jobcon.spec.isa.Register;

/** The condition of a guarded trap: its probe has no interest in the instruction while the register is below the limit. */
public record TrapGuard(Register register, int limit) {}
