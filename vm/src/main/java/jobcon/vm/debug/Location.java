package jobcon.vm.debug;

import jobcon.spec.debuginfo.Type;
import jobcon.spec.isa.Flag;
import jobcon.spec.isa.Register;

/** A place that holds a value and can be edited: memory, a register, a flag or the program counter. */
public sealed interface Location {
    /** Its size is {@code type.bytes()}. */
    record InMemory(int address, Type type) implements Location {}

    record InRegister(Register register) implements Location {}

    record InFlag(Flag flag) implements Location {}

    record ProgramCounter() implements Location {}
}
