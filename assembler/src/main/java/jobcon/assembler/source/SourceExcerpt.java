package jobcon.assembler.source;

/** A source line with a caret under it, made safe and short enough for a terminal. */
final class SourceExcerpt {
    private static final int WIDTH = 160;
    private static final String CUT = "...";

    private SourceExcerpt() {}

    static String of(Location location) {
        String line = location.file().line(location.line()).stripTrailing();
        int caret = Math.min(location.column() - 1, line.length());
        if (line.length() > WIDTH) {
            int start = caret < WIDTH - CUT.length() ? 0 : caret - WIDTH / 2;
            int end = Math.min(start + WIDTH, line.length());
            String before = start > 0 ? CUT : "";
            line = before + line.substring(start, end) + (end < line.length() ? CUT : "");
            caret += before.length() - start;
        }
        StringBuilder out = new StringBuilder(printable(line)).append('\n');
        line.substring(0, caret).codePoints().forEach(c -> out.append(blankAsWideAs(c)));
        return out.append("^\n").toString();
    }

    /** Replaces control characters, which a terminal would interpret. */
    static String printable(String text) {
        StringBuilder out = new StringBuilder(text.length());
        text.codePoints().forEach(c -> out.appendCodePoint(c != '\t' && Character.isISOControl(c) ? '?' : c));
        return out.toString();
    }

    private static String blankAsWideAs(int c) {
        if (c == '\t') {
            return "\t";
        }
        boolean wide = Character.isIdeographic(c) || (c >= 0x3000 && c <= 0x30FF) || (c >= 0xFF01 && c <= 0xFF60);
        return wide ? "  " : " ";
    }
}
