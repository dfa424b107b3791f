package jobcon.assembler.asset;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import jobcon.assembler.asset.CellMap.MapOptions;

/** Reads a map of picture numbers, as Tiled exports it or a spreadsheet saves it. -1 and a blank are empty. */
final class CsvMap {
    /** A comma comes last, since beside any of the others it is a decimal mark. */
    private static final String SEPARATORS = ";\t|,";

    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=.\"?[;,\t]*");

    /** Three digits after a mark are left out: they may be thousands. */
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d{1,10}([.,]0{1,2})?|\\d([.,]\\d{1,20})?[eE]\\+?0?\\d)");

    private static final int SHOWN_CHARACTERS = 20;

    /** Marks a blank field, which unlike -1 does not count toward the size of the map. */
    private static final int BLANK = Grid.ROTATED;

    private CsvMap() {}

    static Grid read(String text, MapOptions options) throws AssetException {
        if (options.layer() != null || options.sheets().size() > 1) {
            throw new AssetException("a CSV map has one sheet and no named layers");
        }
        char separator = separator(text);
        List<int[]> rows = new ArrayList<>();
        int width = 0;
        int blankRows = 0;
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next();
            if (isRemark(line, separator)) {
                continue;
            }
            int[] row = row(line, separator, number);
            if (row.length == 0) {
                blankRows++;
                continue;
            }
            width = Math.max(width, row.length);
            Grid.checkSize(width, rows.size() + blankRows + 1L);
            for (; blankRows > 0; blankRows--) {
                rows.add(new int[0]);
            }
            rows.add(row);
        }
        if (rows.isEmpty()) {
            throw new AssetException("the map has no numbers");
        }
        int[] numbers = new int[width * rows.size()];
        for (int y = 0; y < rows.size(); y++) {
            System.arraycopy(rows.get(y), 0, numbers, y * width, rows.get(y).length);
        }
        return new Grid(
                width,
                rows.size(),
                numbers,
                List.of(new Grid.Range(1, options.sheets().get(0))));
    }

    private static char separator(String text) {
        String data = text.indexOf('#') < 0 ? text : text.replaceAll("(?m)^#.*", "");
        boolean tabsOnlyPad =
                data.contains(",\t") || data.contains("\t,") || data.contains("\t\n") && data.contains(",");
        for (int i = 0; i < SEPARATORS.length(); i++) {
            char separator = SEPARATORS.charAt(i);
            if (data.indexOf(separator) >= 0 && !(separator == '\t' && tabsOnlyPad)) {
                return separator;
            }
        }
        return ',';
    }

    /** A line that is no row of the map. A row of blanks has its separators. */
    private static boolean isRemark(String line, char separator) {
        return line.startsWith("#") && !line.matches("#[A-Z/0]+[!?]?([;,\t|].*)?")
                || line.indexOf(separator) < 0 && clean(line).isEmpty()
                || SEPARATOR_LINE.matcher(line).matches();
    }

    /** A line's numbers, up to the last field that is not blank. */
    private static int[] row(String line, char separator, int lineNumber) throws AssetException {
        int[] row = new int[Math.min(line.length(), Grid.MAX_CELLS) + 1];
        int length = 0;
        int column = 0;
        int start = 0;
        boolean quoted = false;
        for (int i = 0; i <= line.length(); i++) {
            if (i < line.length() && (quoted || line.charAt(i) != separator)) {
                quoted ^= line.charAt(i) == '"';
                continue;
            }
            column++;
            int number = number(clean(line.substring(start, i)), lineNumber, column);
            if (number != BLANK) {
                Grid.checkSize(column, 1);
                row[column - 1] = number;
                length = column;
            }
            start = i + 1;
        }
        return Arrays.copyOf(row, length);
    }

    /** Drops quotes and the marks that cannot be seen, and makes wide digits and the typographer's minus plain. */
    private static String clean(String field) {
        StringBuilder kept = new StringBuilder();
        for (char c : Normalizer.normalize(field, Normalizer.Form.NFKC).toCharArray()) {
            if (c != '"' && Character.getType(c) != Character.FORMAT) {
                kept.append(c == '\u2212' ? '-' : c);
            }
        }
        return kept.toString().trim();
    }

    private static int number(String field, int line, int column) throws AssetException {
        if (field.isEmpty()) {
            return BLANK;
        }
        double written = NUMBER.matcher(field).matches() ? Double.parseDouble(field.replace(',', '.')) : Double.NaN;
        if (written == Math.rint(written)) {
            long value = (long) written;
            if (value == -1) {
                return 0;
            }
            // Tiled exports the flip bits too, so a mirrored picture is a large negative number.
            if (value >= Integer.MIN_VALUE && value < 1L << Integer.SIZE && (value & Grid.NUMBER) < Grid.MAX_CELLS) {
                return (int) value + 1;
            }
        }
        String shown = field.length() > SHOWN_CHARACTERS ? field.substring(0, SHOWN_CHARACTERS) + "..." : field;
        throw new AssetException(
                "line " + line + ", column " + column + ": \"" + shown + "\" is not the number of a picture",
                "a map holds whole numbers from 0, with -1 or nothing for an empty place, and has no headings");
    }
}
