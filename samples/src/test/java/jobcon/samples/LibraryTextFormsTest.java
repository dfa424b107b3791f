package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import jobcon.samples.MacroCase.Run;
import jobcon.spec.machine.MemoryMap;

class LibraryTextFormsTest implements MacroCases {
    private static final int LAYER1 = MemoryMap.LAYER0 + MemoryMap.LAYER_SIZE;
    private static final int COLUMNS = 64;
    private static final int ROWS = 32;
    private static final String FILLED = "fill LAYER1, $77, LAYER_SIZE";

    @Override
    public List<MacroCase> cases() {
        return List.of(
                ink(place("text", "print").text("\"HELLO\"")).expect(run -> assertWritten(run, "HELLO")),
                ink(row(onLayer("text", "print_centred")).text("\"FOUR\""))
                        .expect(run -> assertWritten(run, 14, "FOUR")),
                padded(place("text", "print_number").words("value", 1234, 0, 200, 65_535))
                        .refuses("value", -1, 65_536)
                        .expect(run -> assertWritten(run, decimal(run, run.arg("value")))),
                padded(place("text", "print_byte").bytes("value", 42, 0, 255))
                        .refuses("value", -1)
                        .expect(run -> assertWritten(run, decimal(run, run.arg("value")))),
                padded(place("bignum", "print_bignum")
                                .declare("big: bignum_data 1_230_045")
                                .text("[big]"))
                        .expect(run -> assertWritten(run, decimal(run, 1_230_045))),
                ink(place("text", "print_hex").words("value", 0x0BAD, 0, 200, -1))
                        .expect(run -> assertWritten(run, String.format("%04X", run.arg("value") & 0xFFFF))),
                place("text", "text_at")
                        .text("LAYER0")
                        .expect(run ->
                                assertThat(run.y()).isEqualTo(MemoryMap.LAYER0 + 2 * cell(run, run.arg("column")))),
                erase().expect(run -> assertErased(run, run.arg("column"), run.arg("width"), 1, 0)),
                ink(erase()).expect(run -> assertErased(run, run.arg("column"), run.arg("width"), 1, space(run))),
                eraseRows().expect(run -> assertErased(run, 0, COLUMNS, run.arg("count"), 0)),
                ink(eraseRows()).expect(run -> assertErased(run, 0, COLUMNS, run.arg("count"), space(run))),
                background("text_background")
                        .words("colour", 0x1234, 0, 31, 0x7FFF)
                        .refuses("colour", -1, 0x8000, 0xFF0000)
                        .expect(run -> assertThat(colourZero(run)).isEqualTo(0x8000 | run.arg("colour"))),
                background("text_transparent")
                        .start("fill PALETTES, $FF, 16 * PALETTE_SIZE")
                        .expect(run -> assertThat(colourZero(run)).isZero()));
    }

    private static MacroCase onLayer(String file, String macro) {
        return MacroCase.of(file, macro).acceptsEveryForm().writes(LAYER1, MemoryMap.LAYER_SIZE);
    }

    private static MacroCase place(String file, String macro) {
        return row(onLayer(file, macro).bytes("column", 3, 0, 61, 63).refuses("column", -1, 64));
    }

    private static MacroCase row(MacroCase macro) {
        return macro.bytes("row", 5, 0, 31).refuses("row", -1, 32);
    }

    private static MacroCase ink(MacroCase macro) {
        return macro.bytes("ink", 9, 0, 15).refuses("ink", -1, 16).writes("text_ink");
    }

    private static MacroCase padded(MacroCase macro) {
        return ink(macro.bytes("width", 8, 0, 255).refuses("width", -1, 256)).bytes("pad", '.', '0');
    }

    private static MacroCase erase() {
        return place("text", "erase").start(FILLED).bytes("width", 4, 0, 255).refuses("width", -1);
    }

    private static MacroCase eraseRows() {
        return row(onLayer("text", "erase_rows"))
                .start(FILLED)
                .bytes("count", 2, 0, 255)
                .refuses("count", -1);
    }

    private static MacroCase background(String macro) {
        return ink(MacroCase.of("text", macro)).acceptsEveryForm().writes(MemoryMap.PALETTES, 512);
    }

    private static String decimal(Run run, int number) {
        String digits = String.format(Locale.ROOT, "%d", number);
        return Character.toString(run.arg("pad")).repeat(Math.max(0, run.arg("width") - digits.length())) + digits;
    }

    private static int cell(Run run, int column) {
        return COLUMNS * run.arg("row") + column;
    }

    private static int space(Run run) {
        return run.arg("ink") << 10 | ' ';
    }

    private static int colourZero(Run run) {
        return run.machine().peekWord(MemoryMap.PALETTES + 32 * run.arg("ink"));
    }

    private static void assertWritten(Run run, String text) {
        assertWritten(run, run.arg("column"), text);
    }

    private static void assertWritten(Run run, int column, String text) {
        int[] cells = new int[COLUMNS * ROWS];
        for (int i = 0; i < text.length() && column + i < COLUMNS; i++) {
            cells[cell(run, column + i)] = run.arg("ink") << 10 | text.charAt(i);
        }
        assertLayer(run, cells);
        if (column + text.length() <= COLUMNS) {
            assertThat(run.y()).isEqualTo(LAYER1 + 2 * cell(run, column + text.length()));
        }
    }

    private static void assertErased(Run run, int column, int width, int height, int with) {
        int[] cells = new int[COLUMNS * ROWS];
        Arrays.fill(cells, 0x7777);
        for (int row = run.arg("row"); row < Math.min(ROWS, run.arg("row") + height); row++) {
            Arrays.fill(cells, COLUMNS * row + column, COLUMNS * row + Math.min(COLUMNS, column + width), with);
        }
        assertLayer(run, cells);
    }

    private static void assertLayer(Run run, int[] expected) {
        int[] found = new int[expected.length];
        Arrays.setAll(found, at -> run.machine().peekWord(LAYER1 + 2 * at));
        assertThat(Arrays.mismatch(found, expected)).as("the first wrong cell").isEqualTo(-1);
    }
}
