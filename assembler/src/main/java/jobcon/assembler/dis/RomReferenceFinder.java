package jobcon.assembler.dis;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jobcon.spec.debuginfo.CodeBlockInfo;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.LabelInfo;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;

/** Decides which numbers in the ROM are addresses in it, to be written as labels. */
final class RomReferenceFinder {
    /**
     * From here up an address has a shorter encoding as a negative number, so using a label could change the layout.
     */
    private static final int NEGATIVE = 0xFF80;

    private final CodeDataMap romMap;
    private final Set<Integer> named;

    RomReferenceFinder(CodeDataMap romMap, DebugInfo debug) {
        this.romMap = romMap;
        this.named = Stream.concat(
                        debug.labels().stream().map(LabelInfo::address),
                        debug.blocks().stream()
                                .filter(block -> block.kind() == CodeBlockInfo.Kind.PROC)
                                .map(CodeBlockInfo::start))
                .collect(Collectors.toSet());
    }

    List<Integer> from(RomItem piece) {
        List<Integer> addresses = new ArrayList<>();
        if (piece instanceof RomItem.Words words) {
            words.values().stream()
                    .filter(value -> words.table() || named.contains(value))
                    .forEach(addresses::add);
        } else if (piece instanceof RomItem.Code code && !code.asBytes()) {
            Instruction instruction = code.instruction();
            InstructionFlow.target(instruction).ifPresent(addresses::add);
            for (Operand operand : instruction.operands()) {
                if (operand instanceof Operand.Table table) {
                    addresses.add(table.address());
                } else if (operand instanceof Operand.Memory memory && memory.offset() < NEGATIVE) {
                    addresses.add(memory.offset());
                } else if (operand instanceof Operand.Value value && looksLikeAddress(value.value())) {
                    addresses.add(value.value());
                }
            }
        }
        addresses.removeIf(address -> !romMap.canLabel(address));
        return addresses;
    }

    /** Without debug information, a value that points at data is assumed to be an address. */
    private boolean looksLikeAddress(int value) {
        return value < NEGATIVE && (named.isEmpty() ? romMap.at(value) == null : named.contains(value));
    }
}
