package jobcon.assembler.asset.graphics;

/** The sheet or {@code .palette} to which a palette is allocated. */
public record PaletteOwner(String name, Kind kind) {
    public enum Kind {
        /** A sheet, whose palette the assembler chose. */
        SHEET,
        /** A {@code .palette} whose number the assembler chose. */
        DECLARED,
        /** A {@code .palette} with {@code at}. */
        FIXED
    }
}
