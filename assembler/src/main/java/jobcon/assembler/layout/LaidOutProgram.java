package jobcon.assembler.layout;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jobcon.assembler.eval.ExpressionEvaluator;
import jobcon.assembler.eval.StructLayout;
import jobcon.assembler.model.AddressTable;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.Symbol;
import jobcon.spec.cart.JobKind;
import jobcon.spec.debuginfo.PlaytestHint;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.machine.MachineRevision;

/**
 * The result of a layout without errors: a program whose addresses and bytes are final.
 *
 * @param values evaluates any of its expressions
 * @param rom the sections of the program ROM with their statements, in address order
 * @param dataRom the same for the {@code .data} blocks
 * @param kinds the jobs, in the order of their ids
 * @param memos one for each section in either ROM
 * @param variables in address order
 * @param revision the earliest revision of the machine that it runs on
 * @param hints in source order
 */
public record LaidOutProgram(
        ExpandedProgram expanded,
        ExpressionEvaluator values,
        Map<Section, List<PlacedItem>> rom,
        Map<Section, List<PlacedItem>> dataRom,
        Map<Symbol.BlockSymbol, JobKind> kinds,
        List<VariableInfo> variables,
        MachineRevision revision,
        List<PlaytestHint> hints,
        Map<Section, SectionMemo> memos) {
    public LaidOutProgram {
        rom = Collections.unmodifiableMap(rom);
        dataRom = Collections.unmodifiableMap(dataRom);
        kinds = Collections.unmodifiableMap(kinds);
    }

    public AddressTable addresses() {
        return values.addresses();
    }

    /** The main, interrupt, job and proc blocks that are in the ROM, in address order. */
    public List<Symbol.BlockSymbol> blocks() {
        List<Symbol.BlockSymbol> blocks = new ArrayList<>(rom.size());
        for (Section section : rom.keySet()) {
            if (section.block != null) {
                blocks.add(section.block);
            }
        }
        return Collections.unmodifiableList(blocks);
    }

    /** A job's work area, or what a proc's {@code .use} expects; it has no fields if the block declares none. */
    public StructLayout workArea(Symbol.BlockSymbol block) {
        return values.types().layout(block.workArea);
    }

    /** Where a pass may keep its results about a section of either ROM for later builds. */
    public SectionMemo memo(Section section) {
        return Objects.requireNonNull(memos.get(section));
    }

    public boolean keeps(Section section) {
        return memos.containsKey(section);
    }

    public int romBytes() {
        return rom.keySet().stream().mapToInt(addresses()::lengthOf).sum();
    }

    public int dataRomBytes() {
        return dataRom.keySet().stream().mapToInt(addresses()::endOf).max().orElse(0);
    }
}
