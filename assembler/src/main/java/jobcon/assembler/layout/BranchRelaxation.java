package jobcon.assembler.layout;

import java.util.ArrayList;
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
    private static final int ROUNDS_BEFORE_PINNING = 64;

    private static final int MOST_ROUNDS = 2 * ROUNDS_BEFORE_PINNING;
    /** Addresses saturate here, which is past every memory but cannot overflow an {@code int}. */
    private static final int CEILING = 1 << 29;

    final Map<Section, List<RelaxationItem>> statements = new LinkedHashMap<>();
    /** The statements that the next round must measure. */
    private List<RelaxationItem> movable = new ArrayList<>();

    private final ExpressionEvaluator values;
    private final AddressTable.Builder addresses;
    private final boolean inSequence;
    private int romStart = MemoryMap.ROM;
    private int dataRomStart;

    /** @param inSequence false for unused sections, which are only checked for errors and so may overlap */
    BranchRelaxation(
            List<Section> sections,
            boolean inSequence,
            LayoutCache cache,
            ExpressionEvaluator values,
            AddressTable.Builder addresses) {
        this.values = values;
        this.addresses = addresses;
        this.inSequence = inSequence;
        for (Section section : sections) {
            List<RelaxationItem> items = cache.memoOf(section, values.resolver()).statements;
            statements.put(section, items);
            movable.addAll(items);
        }
    }

    /** Places the sections after those of a finished layout. */
    void startAfter(LaidOutProgram earlier) {
        romStart = MemoryMap.ROM + earlier.romBytes();
        dataRomStart = earlier.dataRomBytes();
    }

    void relax() {
        assignAddresses(false);
        for (int round = 1; ; round++) {
            values.invalidate();
            RelaxationItem changed = measure(round == ROUNDS_BEFORE_PINNING);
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

    /** Returns the first statement whose length changed, if any. */
    private @Nullable RelaxationItem measure(boolean pin) {
        RelaxationItem changed = null;
        List<RelaxationItem> stillMovable = new ArrayList<>();
        for (int i = 0; i < movable.size(); i++) {
            RelaxationItem statement = movable.get(i);
            if (pin) {
                statement.pin();
            }
            changed = statement.measure(values) && changed == null ? statement : changed;
            if (statement.movable) {
                stillMovable.add(statement);
            }
        }
        movable = stillMovable;
        return changed;
    }

    private void giveUp(@Nullable RelaxationItem changed) {
        RelaxationItem culprit = changed != null
                ? changed
                : statements.values().stream()
                        .flatMap(List::stream)
                        .filter(statement -> statement.item instanceof SectionItem.Align)
                        .findFirst()
                        .orElseThrow();
        culprit.failure = new Problem("value", culprit.item.site(), "the length of this never settles")
                .help("it depends on an address that its own length moves");
    }

    /** @param measured false at the start, when every statement has the length 0 */
    private boolean assignAddresses(boolean measured) {
        boolean moved = false;
        int rom = romStart;
        int dataRom = dataRomStart;
        for (Map.Entry<Section, List<RelaxationItem>> entry : statements.entrySet()) {
            Section section = entry.getKey();
            boolean data = section.inDataRom();
            int start = data ? dataRom + Math.floorMod(-dataRom, MemoryMap.DATA_BLOCK_UNIT) : rom;
            // An .align may refer to the start of its own section.
            addresses.place(section, start, addresses.table().lengthOf(section));
            int first = data ? 0 : rom;
            int address = first;
            List<RelaxationItem> items = entry.getValue();
            values.workBudget().spend(section.site, items.size());
            for (int i = 0; i < items.size(); i++) {
                RelaxationItem statement = items.get(i);
                if (!measured) {
                    statement.reset();
                }
                boolean moves = statement.address != address;
                moved |= moves;
                statement.address = address;
                if ((moves || !measured) && statement.label != null) {
                    addresses.place(statement.label, address);
                } else if (measured && statement.align != null) {
                    moved |= align(statement, statement.align);
                }
                address = Math.min(address + statement.length, CEILING);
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

    private boolean align(RelaxationItem statement, SectionItem.Align align) {
        int before = statement.length;
        try {
            statement.length = align.length(statement.address, values);
            statement.failure = null;
        } catch (Problem problem) {
            statement.failure = problem;
        }
        return statement.length != before;
    }
}
