package jobcon.assembler.dis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.InstructionEncoder;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.MemoryMap;

/**
 * Finds the instructions that would not reassemble to the same bytes, and marks them to be written as {@code .byte}.
 */
final class ReassemblyCheck {
    private static final int SHORT_BRANCH = 2;

    private ReassemblyCheck() {}

    static void check(CodeDataMap romMap) {
        for (RomItem.Code code : romMap.code()) {
            if (!reassembles(code.decoded(), romMap)) {
                romMap.writeAsBytes(code);
            }
        }
        needlesslyLong(romMap).forEach(romMap::writeAsBytes);
    }

    private static boolean reassembles(DecodedInstruction decoded, CodeDataMap romMap) {
        OptionalInt target = InstructionFlow.target(decoded.instruction());
        Operation operation = decoded.instruction().operation();
        if (operation == Operation.ENTER || (operation.hasShortForm() && !romMap.canLabel(target.orElseThrow()))) {
            return false;
        }
        boolean indirect = operation == Operation.JMP_INDIRECT || operation == Operation.CALL_INDIRECT;
        if (indirect && decoded.instruction().operands().get(0) instanceof Operand.Value) {
            return false;
        }
        Operand.Table table = InstructionFlow.table(decoded.instruction());
        if (table != null
                && !(romMap.at(table.address()) instanceof RomItem.Words words
                        && words.table()
                        && words.values().size() == table.entries())) {
            return false;
        }
        return Arrays.equals(
                InstructionEncoder.encode(decoded.instruction(), decoded.address()),
                romMap.bytes(decoded.address(), decoded.end()));
    }

    /**
     * Long branches whose targets are out of reach only because such branches are long. The assembler starts with
     * every branch short and lengthens those that fail, so it would leave these short.
     */
    private static List<RomItem.Code> needlesslyLong(CodeDataMap romMap) {
        List<RomItem.Code> stillShort = new ArrayList<>(romMap.code());
        stillShort.removeIf(code -> code.asBytes()
                || !code.instruction().operation().hasShortForm()
                || code.decoded().length() == SHORT_BRANCH);
        boolean grew = true;
        while (grew) {
            int[] saved = new int[MemoryMap.SIZE + 1];
            stillShort.forEach(code -> saved[code.end()]++);
            for (int address = 1; address < saved.length; address++) {
                saved[address] += saved[address - 1];
            }
            grew = stillShort.removeIf(code -> {
                int target = InstructionFlow.target(code.instruction()).orElseThrow();
                int distance = (target - saved[target]) - (code.end() - saved[code.end()]);
                return distance != (byte) distance;
            });
        }
        return stillShort;
    }
}
