package jobcon.soundness;

import java.util.List;

/** The shapes of a table that {@code .targets} can name. Each record has one entry, an address or a kind, at the {@code #}. */
enum RecordLayout {
    ENTRIES_ALONE("#", 0, 0),
    THEN_A_NUMBER("#\n.word 300", 0, 2),
    THEN_TEXT("#\n.text \"START\"", 0, 5),
    THEN_A_POINTER_TO_TEXT("#\n.word greeting", 0, 2),
    THEN_PADDING("#\n.fill 3", 0, 3),
    AFTER_A_BYTE(".byte 200\n#", 1, 0),
    BETWEEN_TEXT(".text \"AB\"\n#\n.text \"C\", 0", 2, 2),
    WITH_A_NUMBER_ON_ITS_LINE("#, 77", 0, 0);

    private final String record;
    private final int bytesBefore;
    private final int bytesAfter;

    RecordLayout(String record, int bytesBefore, int bytesAfter) {
        this.record = record;
        this.bytesBefore = bytesBefore;
        this.bytesAfter = bytesAfter;
    }

    String table(String label, String directive, List<String> entries) {
        StringBuilder text = new StringBuilder(label + ":");
        entries.forEach(entry -> text.append('\n').append(record.replace("#", directive + " " + entry)));
        return text.toString();
    }

    /** A {@code jmp}, {@code call} or {@code become} through one of the first two records. It sets b, N and Z. */
    String transfer(Dice dice, String mnemonic, String label, int entryBytes) {
        int stride = bytesBefore + entryBytes * (this == WITH_A_NUMBER_ON_ITS_LINE ? 2 : 1) + bytesAfter;
        String entry = "[" + label + "+" + bytesBefore + "+b]";
        String register = entryBytes == 1 ? "b" : dice.pick("x", "y");
        String jump = dice.oneIn(3)
                ? "mov" + Draft.suffix(entryBytes) + " " + register + ", " + entry + "\n" + mnemonic + " " + register
                : mnemonic + " " + entry;
        return "mov b, [RANDOM]\nand b, 1\nmul b, " + stride + "\n" + jump + "\n.targets " + label;
    }
}
