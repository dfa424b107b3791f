package jobcon.assembler.prove.yields;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.layout.PlacedItem;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.ControlFlowGraph;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/**
 * Alias analysis: finds the memory that an instruction accesses. The conservative mode gives every possible address;
 * the likely mode gives only those that the operands' symbols suggest.
 */
final class AliasAnalysis {
    private static final int END_OF_LIVE_IO = IoRegister.IRQ_ENABLE.address();
    private static final int BYTE_INDEX_REACH = 0xFF;
    private static final Set<Operation> KEEPS_VALUE =
            EnumSet.of(Operation.MOV, Operation.ADD, Operation.PUSH, Operation.LEA);

    /** The variables whose address one section takes, in its code or its data. */
    private record TakenVariables(AddressSet addresses) {}

    private final ControlFlowGraph code;
    private final boolean likely;
    private final boolean pointersReachIo;
    private final @Nullable MemoryFootprint[] ofStep;
    private @Nullable AddressSet pointedAt;

    AliasAnalysis(ControlFlowGraph code, boolean likely) {
        this.code = code;
        this.likely = likely;
        boolean any = false;
        for (CfgInstruction step : code.instructions) {
            any |= pointsAtLiveIo(step);
        }
        pointersReachIo = any;
        ofStep = new MemoryFootprint[code.instructions.size()];
    }

    /** The caller may change the result. */
    MemoryFootprint of(CfgInstruction step) {
        MemoryFootprint footprint = ofStep[step.id];
        if (footprint == null) {
            footprint = find(step);
            ofStep[step.id] = footprint;
        }
        return footprint.copy();
    }

    private MemoryFootprint find(CfgInstruction step) {
        MemoryFootprint footprint = new MemoryFootprint();
        for (int i = 0; i < step.operandCount(); i++) {
            OperandRole role = step.role(i);
            if (step.operand(i).inMemory() && (role.reads() || role.writes())) {
                addOperand(step, i, role, footprint);
            }
        }
        switch (step.operation) {
            case FILL, LOAD -> footprint.write(block(step, 0));
            case COPY -> {
                footprint.write(block(step, 0));
                read(block(step, 1), step.operand(1) instanceof Operand.Value, footprint);
            }
            case SPAWN, SPAWN_AT, KILL, KILL_GROUP, BECOME, BECOME_AT -> {
                AddressSet table = AddressSet.of(MemoryFootprint.JOB_TABLE);
                footprint.reads = step.flow == CfgInstruction.Flow.FALL_THROUGH
                        ? footprint.reads.union(table)
                        : footprint.reads.minus(table);
                footprint.write(AddressSet.of(MemoryFootprint.JOB_TABLE));
                footprint.write(AddressSet.of(IoRegister.JOB_KIND.address()));
                if (!likely) {
                    footprint.write(AddressSet.range(MemoryMap.SPRITES, MemoryMap.PALETTES));
                }
            }
            case NEXT, NEXT_KIND, NEXT_GROUP, FIND -> footprint.read(AddressSet.of(MemoryFootprint.JOB_TABLE));
            case PUSH -> footprint.write(AddressSet.range(MemoryMap.JOB_STACKS, MemoryMap.JOB_SPS));
            default -> {}
        }
        return footprint;
    }

    private void addOperand(CfgInstruction step, int index, OperandRole role, MemoryFootprint footprint) {
        if (step.operand(index) instanceof Operand.JobInfo) {
            footprint.read(AddressSet.of(IoRegister.JOB_KIND.address()));
            return;
        }
        Operand.Memory memory = step.operand(index) instanceof Operand.Memory plain ? plain : null;
        boolean pointer = RegisterCells.pointerOf(step.operand(index)) != null;
        AddressSet addresses = memory == null || pointer ? throughPointer(step, index) : named(step, index, memory);
        if (role.reads()) {
            read(addresses, !pointer, footprint);
            if (pointer && memory != null && isLiveIo(memory.offset())) {
                footprint.volatileReads |= liveness(memory.offset()).bit;
            }
        }
        if (role.writes()) {
            footprint.write(addresses);
            boolean exact = !pointer
                    && memory != null
                    && memory.index() == null
                    && addresses.size() == step.operandBytes(index);
            // Ignoring other exact stores prevents a false error for a loop that sets a flag and then tests it.
            if (exact && (likely || addresses.first() >= MemoryMap.IO)) {
                footprint.overwrites = footprint.overwrites.union(addresses);
            }
        }
    }

    private void read(AddressSet addresses, boolean byAddress, MemoryFootprint footprint) {
        footprint.read(addresses);
        if (byAddress) {
            for (int address = MemoryMap.IO;
                    addresses.overlaps(address, END_OF_LIVE_IO) && address < END_OF_LIVE_IO;
                    address++) {
                footprint.volatileReads |= addresses.contains(address) ? liveness(address).bit : 0;
            }
        } else if (pointersReachIo) {
            footprint.volatileReads |= MemoryFootprint.Volatility.FAST.bit;
        }
        if (holdsAny(addresses, IoRegister.JOB_STATE, IoRegister.JOB_NEXT)) {
            footprint.read(AddressSet.of(MemoryFootprint.JOB_TABLE));
            footprint.read(AddressSet.of(IoRegister.JOB_SELECT.address()));
            footprint.read(AddressSet.of(IoRegister.JOB_PAUSE.address()));
        }
        if (holdsAny(addresses, IoRegister.KIND_COUNT, IoRegister.KIND_STANDBY_TAIL)) {
            footprint.read(AddressSet.of(MemoryFootprint.JOB_TABLE));
            footprint.read(AddressSet.of(IoRegister.KIND_SELECT.address()));
        }
    }

    private static boolean holdsAny(AddressSet addresses, IoRegister first, IoRegister last) {
        return addresses.overlaps(first.address(), last.address() + 1);
    }

    private static MemoryFootprint.Volatility liveness(int address) {
        if (address < IoRegister.RANDOM.address()) {
            return MemoryFootprint.Volatility.INPUT;
        }
        boolean frame = address >= IoRegister.FRAME.address() && address < IoRegister.LINE.address();
        return frame ? MemoryFootprint.Volatility.FRAME : MemoryFootprint.Volatility.FAST;
    }

    private AddressSet named(CfgInstruction step, int index, Operand.Memory memory) {
        int reach = memory.index() == null ? step.operandBytes(index) : indexedReach(step, index);
        return switch (memory.base()) {
            case SP -> range(MemoryMap.JOB_STACKS, MemoryMap.JOB_SPS - MemoryMap.JOB_STACKS);
            case ME -> range(MemoryMap.WORK_AREAS + memory.offset(), reach);
            case SPR -> range(MemoryMap.SPRITES + memory.offset(), reach);
            default -> absolute(memory.offset(), reach);
        };
    }

    /** In the likely mode, an index is assumed to stay inside the named array. */
    private int indexedReach(CfgInstruction step, int index) {
        Symbol.Var variable = likely ? variable(step.written(index)) : null;
        Symbol.Typed array = likely && variable == null ? code.names.place(step.written(index)) : variable;
        return array == null ? step.operandBytes(index) + BYTE_INDEX_REACH : bytes(array);
    }

    /** The bytes that an operand of {@code copy}, {@code fill} or {@code load} points at. */
    private AddressSet block(CfgInstruction step, int index) {
        if (!(step.operand(index) instanceof Operand.Value start)) {
            return likely ? pointedAt() : range(0, MemoryMap.SIZE);
        }
        if (step.operand(step.operandCount() - 1) instanceof Operand.Value count) {
            return absolute(start.value(), count.value());
        }
        Symbol.Var variable = likely ? variable(step.written(index)) : null;
        return variable != null ? extent(variable) : absolute(start.value(), MemoryMap.SIZE - start.value());
    }

    private AddressSet throughPointer(CfgInstruction step, int index) {
        if (!likely) {
            return range(0, MemoryMap.SIZE);
        }
        Expr<SourceSite> written = step.written(index);
        Symbol.Var variable = variable(written);
        if (variable != null) {
            return extent(variable);
        }
        if (step.operand(index) instanceof Operand.Memory memory
                && memory.base() == Operand.Base.ABSOLUTE
                && memory.offset() < MemoryMap.LAYER0) {
            return range(memory.offset(), MemoryMap.LAYER0 - memory.offset());
        }
        AddressSet addresses = pointedAt();
        if (step.operand(index) instanceof Operand.Memory memory) {
            Symbol.Typed field = code.names.place(written);
            if (field != null) {
                // The pointer may refer to the running job.
                boolean sprite = isOfSprite(written);
                if (sprite || code.names.in(written).stream().anyMatch(Symbol.BlockSymbol.class::isInstance)) {
                    addresses = addresses.minus(AddressSet.range(0, MemoryMap.SPRITES));
                }
                addresses = addresses.union(
                        range((sprite ? MemoryMap.SPRITES : MemoryMap.WORK_AREAS) + memory.offset(), bytes(field)));
            } else if (memory.offset() >= MemoryMap.SPRITES && memory.offset() < MemoryMap.ROM) {
                addresses = addresses.union(absolute(memory.offset(), BYTE_INDEX_REACH));
            }
        }
        return addresses;
    }

    private static boolean isOfSprite(Expr<SourceSite> expr) {
        return SymbolResolver.isSpritePath(expr) || expr.parts().stream().anyMatch(AliasAnalysis::isOfSprite);
    }

    /** The likely targets of any pointer: the layers, and everything whose address the program takes. */
    private AddressSet pointedAt() {
        if (pointedAt == null) {
            AddressSet all = range(MemoryMap.LAYER0, MemoryMap.SPRITES - MemoryMap.LAYER0);
            for (Map.Entry<Section, List<PlacedItem>> section :
                    code.program.rom().entrySet()) {
                all = all.union(code.program
                        .memo(section.getKey())
                        .get(TakenVariables.class, () -> variablesTakenIn(section.getValue()))
                        .addresses());
            }
            for (CfgInstruction step : code.instructions) {
                all = all.union(otherAddressesTaken(step));
            }
            pointedAt = all;
        }
        return pointedAt;
    }

    private TakenVariables variablesTakenIn(List<PlacedItem> items) {
        AddressSet all = AddressSet.EMPTY;
        for (PlacedItem placed : items) {
            DecodedInstruction decoded = placed.decoded();
            if (placed.item() instanceof SectionItem.Data data) {
                for (Expr<SourceSite> expr : data.expressions()) {
                    all = all.union(extentOfVariableIn(expr));
                }
            } else if (decoded != null && takesAddress(decoded.instruction())) {
                int last = decoded.instruction().operands().size() - 1;
                all = all.union(extentOfVariableIn(placed.item().expressions().get(last)));
            }
        }
        return new TakenVariables(all);
    }

    /** Whether the last operand is a number or an address outside the running job, which the instruction keeps. */
    private static boolean takesAddress(Instruction instruction) {
        if (!KEEPS_VALUE.contains(instruction.operation())) {
            return false;
        }
        Operand last = instruction.operands().get(instruction.operands().size() - 1);
        return last instanceof Operand.Value
                || (instruction.operation() == Operation.LEA
                        && last instanceof Operand.Memory memory
                        && memory.base() != Operand.Base.ME
                        && memory.base() != Operand.Base.SPR);
    }

    private AddressSet extentOfVariableIn(Expr<SourceSite> expr) {
        Symbol.Var variable = variable(expr);
        return variable == null ? AddressSet.EMPTY : extent(variable);
    }

    /** The addresses that an instruction takes in the running job, or by a name that is no variable. */
    private AddressSet otherAddressesTaken(CfgInstruction step) {
        if (!KEEPS_VALUE.contains(step.operation)) {
            return AddressSet.EMPTY;
        }
        int last = step.operandCount() - 1;
        int address;
        if (step.operand(last) instanceof Operand.Value value) {
            address = value.value();
        } else if (step.operation == Operation.LEA && step.operand(last) instanceof Operand.Memory memory) {
            address = memory.offset();
            if (step.isInOwnJob(last)) {
                int start = memory.base() == Operand.Base.ME ? MemoryMap.WORK_AREAS : MemoryMap.SPRITES;
                return range(start + address, BYTE_INDEX_REACH);
            }
        } else {
            return AddressSet.EMPTY;
        }
        boolean named = address >= MemoryMap.SPRITES
                && address < MemoryMap.ROM
                && variable(step.written(last)) == null
                && !code.names.in(step.written(last)).isEmpty();
        return named ? absolute(address, OperandSize.WORD.bytes()) : AddressSet.EMPTY;
    }

    private Symbol.@Nullable Var variable(Expr<SourceSite> expr) {
        if (!(expr instanceof Expr.Literal)) {
            for (Symbol symbol : code.names.in(expr)) {
                if (symbol instanceof Symbol.Var variable) {
                    return variable;
                }
            }
        }
        return null;
    }

    private AddressSet extent(Symbol.Var variable) {
        return range(Math.max(code.program.addresses().of(variable), 0), bytes(variable));
    }

    private int bytes(Symbol.Typed place) {
        return code.program.values().types().of(place).bytes();
    }

    private static AddressSet absolute(int from, int bytes) {
        AddressSet addresses = range(from, bytes);
        if (from < MemoryMap.JOB_SPS && from + bytes > MemoryMap.SPRITES) {
            // Any slot may be the running job's.
            return addresses.union(AddressSet.range(MemoryMap.SPRITES, MemoryMap.JOB_SPS));
        }
        return addresses;
    }

    private static AddressSet range(int from, int bytes) {
        return AddressSet.range(from, from + bytes).union(AddressSet.range(0, from + bytes - MemoryMap.SIZE));
    }

    private static boolean isLiveIo(int address) {
        return address >= MemoryMap.IO && address < END_OF_LIVE_IO;
    }

    /** Whether an instruction takes the address of a volatile I/O register. */
    private static boolean pointsAtLiveIo(CfgInstruction step) {
        if (step.operation == Operation.MOV) {
            return step.operand(1) instanceof Operand.Value value && isLiveIo(value.value());
        }
        return step.operation == Operation.LEA
                && step.operand(1) instanceof Operand.Memory memory
                && isLiveIo(memory.offset());
    }
}
