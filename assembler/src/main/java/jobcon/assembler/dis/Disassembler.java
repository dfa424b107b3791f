package jobcon.assembler.dis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jobcon.assembler.Assembler;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.syntax.StringLiterals;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.CartridgeGraphics;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.cart.JobOrder;
import jobcon.spec.cart.NamedControl;
import jobcon.spec.debuginfo.PlaytestHint;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.machine.ConsoleButton;
import jobcon.spec.machine.MachineRevision;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.Hex;

/** Writes a whole cartridge as one source file. {@link InstructionFormatter} writes a single instruction. */
public final class Disassembler {
    /** A data ROM above this size is written densely. */
    private static final int ROOMY_DATA = 256 << 10;

    private Disassembler() {}

    /**
     * Source that assembles to the same program, graphics, data ROM, revision, title, save id and saved variables. A
     * cartridge does not store its {@code .allow} lines, so if the source fails a proof, every block allows all of
     * them.
     */
    public static String disassemble(Cartridge cartridge) {
        Cartridge code = new Cartridge(
                "", "", cartridge.program(), CartridgeGraphics.NONE, ImmutableBytes.EMPTY, cartridge.debugInfo());
        boolean proved = Assembler.assemble(write(code, false)).diagnostics().stream()
                .noneMatch(diagnostic -> ProofKind.withCode(diagnostic.code()).isPresent());
        return write(cartridge, !proved);
    }

    private static String write(Cartridge cartridge, boolean waiveProofs) {
        AssemblyTextBuilder text = new AssemblyTextBuilder();
        DisassemblyNames names =
                new DisassemblyNames(cartridge.debugInfo(), cartridge.revision(), cartridge.savedVariables());
        if (!cartridge.title().isEmpty()) {
            text.directive(".title", StringLiterals.quoted(cartridge.title()));
        }
        if (!cartridge.saveId().isEmpty()) {
            text.directive(".saveid", StringLiterals.quoted(cartridge.saveId()));
        }
        writeControls(text, cartridge.controls());
        if (cartridge.program().order() == JobOrder.KIND) {
            text.directive(".order", "kind");
        }
        if (cartridge.revision() != MachineRevision.ONE) {
            text.directive(".machine", Integer.toString(cartridge.revision().number()));
        }
        for (PlaytestHint hint : cartridge.debugInfo().hints()) {
            text.line("; " + DebugStatementComment.of(hint, cartridge.debugInfo()));
        }
        text.gap();
        SavedVariableWriter.of(cartridge.savedVariables(), names).forEach(text::line);
        text.gap();
        for (VariableInfo variable : names.variables()) {
            text.line(
                    variable.name() + " = " + Hex.literal(variable.address(), 4),
                    WorkAreaDeclarations.formatType(variable));
        }
        new RomSourceWriter(text, cartridge.program(), cartridge.debugInfo(), names, waiveProofs).write();
        GraphicsDirectiveWriter.write(text, cartridge.graphics(), names);
        writeDataRom(text, cartridge.dataRom().toArray(), names);
        return text.toString();
    }

    private static void writeControls(AssemblyTextBuilder text, List<NamedControl> controls) {
        List<NamedControl> named = controls.stream()
                .filter(control -> !control.label().isBlank())
                .distinct()
                .toList();
        if (named.isEmpty() && !controls.isEmpty()) {
            text.directive(".control", "none");
        }
        named.forEach(control -> text.directive(".control", controlOperands(control)));
    }

    private static String controlOperands(NamedControl control) {
        List<String> names = new ArrayList<>();
        for (ConsoleButton button : ConsoleButton.values()) {
            if ((control.controls() & button.bit()) != 0) {
                names.add("PAD_" + button.name());
            }
        }
        if ((control.controls() & NamedControl.COIN) != 0) {
            names.add("COIN");
        }
        String player = switch (control.player()) {
            case 1 -> "";
            case NamedControl.BOTH_PLAYERS -> ", player = both";
            default -> ", player = " + control.player();
        };
        return String.join(" | ", names) + ", " + StringLiterals.quoted(control.label()) + player;
    }

    /** A cartridge does not store the bounds of its data blocks, so each block is written as large as possible. */
    private static void writeDataRom(AssemblyTextBuilder text, byte[] data, DisassemblyNames names) {
        for (int start = 0; start < data.length; start += MemoryMap.SIZE) {
            byte[] block = Arrays.copyOfRange(data, start, Math.min(data.length, start + MemoryMap.SIZE));
            text.gap();
            text.declaration(".data", names.claim("block_" + start / MemoryMap.DATA_BLOCK_UNIT, ""));
            if (data.length > ROOMY_DATA) {
                DataDirectiveWriter.writeDense(text, block);
            } else {
                DataDirectiveWriter.write(text, block);
            }
            text.line(".end");
        }
    }
}
