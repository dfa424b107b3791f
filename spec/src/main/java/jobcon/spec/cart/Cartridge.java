package jobcon.spec.cart;

import jobcon.spec.debuginfo.DebugInfo;

/**
 * A whole game.
 *
 * @param title empty if the source gives none
 * @param saveId names the saved data; empty if the source gives none. Any text: never use it as a path
 * @param debugInfo {@link DebugInfo#NONE} when stripped
 */
public record Cartridge(
        String title, String saveId, Program program, Graphics graphics, Bytes dataRom, DebugInfo debugInfo) {
    /** The most characters in a title or a save id. */
    public static final int MAX_NAME_LENGTH = 255;

    public Cartridge stripped() {
        return new Cartridge(title, saveId, program, graphics, dataRom, DebugInfo.NONE);
    }
}
