package jobcon.spec.cart;

import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.machine.Revision;

/**
 * A whole game.
 *
 * @param title empty if the source gives none
 * @param saveId names the saved data; empty if the source gives none. Any text: never use it as a path
 * @param revision of the machine that it runs on
 * @param debugInfo {@link DebugInfo#NONE} when stripped
 */
public record Cartridge(
        String title,
        String saveId,
        Program program,
        Graphics graphics,
        Bytes dataRom,
        Revision revision,
        DebugInfo debugInfo) {
    /** The most characters in a title or a save id. */
    public static final int MAX_NAME_LENGTH = 255;

    /** A game for the first revision of the machine. */
    public Cartridge(
            String title, String saveId, Program program, Graphics graphics, Bytes dataRom, DebugInfo debugInfo) {
        this(title, saveId, program, graphics, dataRom, Revision.ONE, debugInfo);
    }

    public Cartridge stripped() {
        return new Cartridge(title, saveId, program, graphics, dataRom, revision, DebugInfo.NONE);
    }
}
