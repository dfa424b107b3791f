package jobcon.vm.analysis.races;

import java.util.List;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.Register;

/** How an instruction moves a {@linkplain JobReferenceTracker job reference}. */
record ReferenceFlow(Kind kind, Place to, Place from) {
    enum Kind {
        NONE,
        MOVE,
        EXCHANGE,
        COPY_BLOCK,
        RESTORE_REGISTERS,
        /** Any bytes that the instruction writes lose their tags. */
        OVERWRITE
    }

    /** Where a reference is kept. */
    enum Place {
        A,
        B,
        D,
        X,
        Y,
        SP,
        F,
        MEMORY,
        RUNNING_JOB,
        NOWHERE;

        static Place of(Register register) {
            return valueOf(register.name());
        }

        static Place ofValue(Operand operand) {
            if (operand instanceof Operand.Reg reg) {
                return of(reg.register());
            } else if (operand instanceof Operand.JobInfo) {
                return operand == Operand.JobInfo.SLOT ? RUNNING_JOB : NOWHERE;
            }
            return operand instanceof Operand.Value ? NOWHERE : MEMORY;
        }

        /** The source of a memory operand's base address. */
        static Place ofBase(Operand operand) {
            if (operand instanceof Operand.PostIncrement up) {
                return of(up.register());
            } else if (operand instanceof Operand.PreDecrement down) {
                return of(down.register());
            } else if (operand instanceof Operand.Memory memory) {
                return switch (memory.base()) {
                    case X -> X;
                    case Y -> Y;
                    case ME, SPR -> RUNNING_JOB;
                    case ABSOLUTE, SP -> NOWHERE;
                };
            }
            return NOWHERE;
        }
    }

    static ReferenceFlow of(Instruction instruction) {
        List<Operand> operands = instruction.operands();
        List<OperandRole> roles = instruction.operation().roles();
        Place first = operands.isEmpty() ? Place.NOWHERE : Place.ofValue(operands.get(0));
        return switch (instruction.operation()) {
            case MOV, MOVU, MOVS -> new ReferenceFlow(Kind.MOVE, first, Place.ofValue(operands.get(1)));
            case LEA -> new ReferenceFlow(Kind.MOVE, first, Place.ofBase(operands.get(1)));
            case POP -> new ReferenceFlow(Kind.MOVE, first, Place.MEMORY);
            case PUSH -> new ReferenceFlow(Kind.MOVE, Place.MEMORY, first);
            case XCHG -> new ReferenceFlow(Kind.EXCHANGE, first, Place.ofValue(operands.get(1)));
            case FIND -> new ReferenceFlow(Kind.NONE, Place.NOWHERE, first);
            case CALL, CALL_INDIRECT, CALL_TABLE, RET, ENTER -> of(Kind.NONE);
            case COPY -> of(Kind.COPY_BLOCK);
            case RETI -> of(Kind.RESTORE_REGISTERS);
            default -> of(roles.isEmpty() || !roles.get(0).writes() ? Kind.OVERWRITE : Kind.NONE);
        };
    }

    private static ReferenceFlow of(Kind kind) {
        return new ReferenceFlow(kind, Place.NOWHERE, Place.NOWHERE);
    }
}
