package jobcon.assembler.layout;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jobcon.assembler.eval.ExpressionEvaluator;
import jobcon.assembler.model.AddressTable;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SectionItem;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/**
 * Branch relaxation. Every label starts at the same address, so each instruction starts in its shortest form. Rounds of
 * measuring and placing then repeat until the addresses reach a fixed point.
 */
final class BranchRelaxation {
    /** After this many rounds, every instruction that can still change is fixed at its longest form. */
    private static final int PATIENT_ROUNDS = 64;

    private static final int MOST_ROUNDS = 2 * PATIENT_ROUNDS;
    /** Addresses saturate here, which is past every memory but cannot overflow an {@code int}. */
    private static final int CEILING = 1 << 29;

    final Map<Section, List<RelaxationItem>> cells = new LinkedHashMap<>();
    private final ExpressionEvaluator values;
    private final AddressTable.Builder addresses;
    private final boolean inSequence;

    /** @param inSequence false for unused sections, which are only checked for errors and so may overlap */
    BranchRelaxation(
            List<Section> sections, boolean inSequence, ExpressionEvaluator values, AddressTable.Builder addresses) {
        this.values = values;
        this.addresses = addresses;
        this.inSequence = inSequence;
        sections.forEach(section -> cells.put(
                section, section.items.stream().map(RelaxationItem::new).toList()));
    }

    void relax() {
        assignAddresses(false);
        for (int round = 1; ; round++) {
            values.invalidate();
            RelaxationItem changed = null;
            for (List<RelaxationItem> section : cells.values()) {
                for (RelaxationItem cell : section) {
                    if (round == PATIENT_ROUNDS) {
                        cell.pin();
                    }
                    values.workBudget().spend(cell.item.site(), 1);
                    changed = cell.measure(values) && changed == null ? cell : changed;
                }
            }
            boolean moved = assignAddresses(true);
            if (changed == null && !moved) {
                return;
            }
            if (round == MOST_ROUNDS) {
                giveUp(changed);
                return;
            }
        }
    }

    private void giveUp(@Nullable RelaxationItem changed) {
        RelaxationItem culprit = changed != null
                ? changed
                : cells.values().stream()
                        .flatMap(List::stream)
                        .filter(cell -> cell.item instanceof SectionItem.Align)
                        .findFirst()
                        .orElseThrow();
        culprit.failure = new Problem("value", culprit.item.site(), "the length of this never settles")
                .help("it depends on an address that its own length moves");
    }

    private boolean assignAddresses(boolean aligned) {
        boolean moved = false;
        int rom = MemoryMap.ROM;
        int dataRom = 0;
        for (Map.Entry<Section, List<RelaxationItem>> entry : cells.entrySet()) {
            Section section = entry.getKey();
            boolean data = section.inDataRom();
            int start = data ? dataRom + Math.floorMod(-dataRom, MemoryMap.DATA_BLOCK_UNIT) : rom;
            // An .align may refer to the start of its own section.
            addresses.place(section, start, addresses.table().lengthOf(section));
            int first = data ? 0 : rom;
            int address = first;
            for (RelaxationItem cell : entry.getValue()) {
                moved |= cell.address != address;
                cell.address = address;
                if (cell.item instanceof SectionItem.LabelDefinition mark) {
                    addresses.place(mark.label(), address);
                } else if (aligned && cell.item instanceof SectionItem.Align align) {
                    moved |= align(cell, align);
                }
                address = Math.min(address + cell.length, CEILING);
            }
            addresses.place(section, start, address - first);
            if (inSequence && data) {
                dataRom = Math.min(start + address - first, CEILING);
            } else if (inSequence) {
                rom = address;
            }
        }
        return moved;
    }

    private boolean align(RelaxationItem cell, SectionItem.Align align) {
        int before = cell.length;
        try {
            cell.length = align.length(cell.address, values);
            cell.failure = null;
        } catch (Problem problem) {
            cell.failure = problem;
        }
        return cell.length != before;
    }
}
