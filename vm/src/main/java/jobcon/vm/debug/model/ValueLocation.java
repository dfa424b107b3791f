package jobcon.vm.debug.model;

import jobcon.spec.debuginfo.DataType;
import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.Register;

/** A place that holds a value and can be edited: memory, a register, a flag or the program counter. */
public sealed interface ValueLocation {
    /** Its size is {@code type.bytes()}. */
    record InMemory(int address, DataType type) implements ValueLocation {}

    record InRegister(Register register) implements ValueLocation {}

    record InFlag(CpuFlag flag) implements ValueLocation {}

    record ProgramCounter() implements ValueLocation {}
}
