package jobcon.spec.cart;

import java.util.List;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.machine.MachineRevision;

/** A built game: its code, graphics, data and metadata.
 * @param title empty if the source gives none
 * @param saveId names the saved data; empty if the source gives none. Any text: never use it as a path
 * @param revision the machine revision that it runs on
 * @param savedVariables the variables in saved memory, in address order. Saved data is kept under their names
 * @param controls in the order to show them; empty if the source names none
 * @param debugInfo {@link DebugInfo#NONE} when stripped */
public record Cartridge(
        String title,
        String saveId,
        CartridgeProgram program,
        CartridgeGraphics graphics,
        ImmutableBytes dataRom,
        MachineRevision revision,
        List<VariableInfo> savedVariables,
        List<NamedControl> controls,
        DebugInfo debugInfo) {
    /** The most characters in a title or a save id. */
    public static final int MAX_NAME_LENGTH = 255;

    public Cartridge {
        savedVariables = List.copyOf(savedVariables);
        controls = List.copyOf(controls);
    }

    /** A game for the first revision of the machine, which names no saved variables and no controls. */
    public Cartridge(
            String title,
            String saveId,
            CartridgeProgram program,
            CartridgeGraphics graphics,
            ImmutableBytes dataRom,
            DebugInfo debugInfo) {
        this(title, saveId, program, graphics, dataRom, MachineRevision.ONE, List.of(), List.of(), debugInfo);
    }

    public Cartridge stripped() {
        return withDebugInfo(DebugInfo.NONE);
    }

    /** Stripped of all but {@code log} and {@code check}, so that it runs exactly as this cartridge does. */
    public Cartridge withoutSource() {
        return withDebugInfo(DebugInfo.NONE.withStatements(debugInfo.statements()));
    }

    /** Without the debug information that only a debugger reads. */
    public Cartridge forPlayOnly() {
        return withDebugInfo(debugInfo.forPlayOnly());
    }

    private Cartridge withDebugInfo(DebugInfo info) {
        return new Cartridge(title, saveId, program, graphics, dataRom, revision, savedVariables, controls, info);
    }

    public Cartridge withProgram(CartridgeProgram code) {
        return new Cartridge(title, saveId, code, graphics, dataRom, revision, savedVariables, controls, debugInfo);
    }
}
