package jobcon.assembler.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jobcon.assembler.model.AddressTable;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.ProblemCollector;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.syntax.BuildLimits;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

final class RomCapacityCheck {
    private RomCapacityCheck() {}

    /** Reports the first statement past the end of each memory, and returns whether everything fits. */
    static boolean check(
            Map<Section, List<RelaxationItem>> sections, AddressTable addresses, ProblemCollector problems) {
        List<Problem> overflows = new ArrayList<>();
        SourceSite pastRom = null;
        SourceSite pastDataRom = null;
        int romEnd = 0;
        int dataRomEnd = 0;
        for (Map.Entry<Section, List<RelaxationItem>> entry : sections.entrySet()) {
            Section section = entry.getKey();
            List<RelaxationItem> statements = entry.getValue();
            if (!section.inDataRom()) {
                romEnd = addresses.endOf(section);
                boolean noEntry = section.block != null && addresses.startOf(section) >= MemoryMap.SIZE;
                pastRom = pastRom != null ? pastRom : noEntry ? section.site : firstPast(statements, MemoryMap.SIZE);
                continue;
            }
            dataRomEnd = addresses.endOf(section);
            pastDataRom = pastDataRom != null
                    ? pastDataRom
                    : firstPast(statements, MemoryMap.DATA_ROM_SIZE - addresses.startOf(section));
            SourceSite pastBlock = firstPast(statements, MemoryMap.SIZE);
            if (pastBlock != null && !section.anyLength) {
                overflows.add(full(pastBlock, "this .data block", addresses.lengthOf(section), MemoryMap.SIZE)
                        .help("split it into several blocks"));
            }
        }
        if (pastRom != null) {
            int needed = Math.max(romEnd - MemoryMap.ROM, MemoryMap.ROM_SIZE + 1);
            overflows.add(full(pastRom, "the program ROM", needed, MemoryMap.ROM_SIZE)
                    .help("move maps, text and tables into a .data block, and load them when they are needed"));
        }
        if (pastDataRom != null) {
            overflows.add(full(pastDataRom, "the data ROM", dataRomEnd, MemoryMap.DATA_ROM_SIZE));
        }
        overflows.forEach(problems::error);
        return overflows.isEmpty();
    }

    private static @Nullable SourceSite firstPast(List<RelaxationItem> statements, int end) {
        RelaxationItem last = statements.isEmpty() ? null : statements.get(statements.size() - 1);
        if (last == null || last.address + last.length <= end) {
            return null;
        }
        for (RelaxationItem statement : statements) {
            if (statement.address + statement.length > end) {
                return statement.item.site();
            }
        }
        return null;
    }

    private static Problem full(SourceSite site, String memory, int needed, int size) {
        String message = memory + " is full here: it holds " + BuildLimits.grouped(size) + " bytes, and "
                + BuildLimits.grouped(needed) + " are needed";
        return new Problem("full", site, message);
    }
}
