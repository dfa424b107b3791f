package jobcon.assembler.asset.map;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static jobcon.assembler.asset.map.TiledMapReaderTest.GROUND;
import static jobcon.assembler.asset.map.TiledMapReaderTest.cells;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.map.CellMap.MapOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvMapReaderTest {
    private static CellMap read(String text, Charset charset) throws AssetException {
        CellMap.SiblingFiles none = name -> {
            throw new AssertionError(name);
        };
        return new MapImporter("level.csv", text.getBytes(charset))
                .read(new MapOptions(List.of(GROUND), null, 0), none, steps -> {});
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0,1,2\n3,-1,-1\n",
                "0,1,2\r3,,",
                "0,1,2\n3\n",
                "\uFEFF0;1;2\r\n3;;\r\n;;\r\n;;\r\n\r\n",
                "sep=;\n0;1;2\n3;-1;-1\n",
                "0\t1\t2\n3\t-1\t-1\n",
                "0,\t1,\t2\n3,\t-1,\t-1\n",
                "\"0\",\"1\",\"2\"\n\"3\",\"\",\"-1\"\n",
                "0, 1,\u00A02,,\n\n3, \u22121, -1,,\n\u001A",
                "0,0;1,00;2,0\n3,0;-1,0;-1,0\n",
                "0E+00,1.000000000000000000e+00,2e0\n3,-1,-1\n",
                "# a room; the first\n0.0,1.0,2.0\n3.0,-1.0,-1.0\n"
            })
    void howASpreadsheetSavedItChangesNothing(String text) throws AssetException {
        for (Charset charset : List.of(UTF_8, UTF_16)) {
            CellMap map = read(charset.equals(UTF_16) ? text.replace("\uFEFF", "") : text, charset);
            assertThat(map.width()).isEqualTo(3);
            assertThat(cells(map)).containsExactly(0x0480, 0x0481, 0x0482, 0x0883, 0, 0);
        }
    }

    @Test
    void emptyRowsCountAboveANumber() throws AssetException {
        assertThat(cells(read(",\n0,1\n,\n-1,-1\n,\n", UTF_8))).containsExactly(0, 0, 0x0480, 0x0481, 0, 0, 0, 0);
    }

    @Test
    void flipsThatTiledExportsAreKept() throws AssetException {
        assertThat(cells(read("-2147483647,1073741824,3221225474", UTF_8))).containsExactly(0x4481, 0x8480, 0xC482);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wall", "1.5", "1.5e0", "-2", "1 2", "1.000", "99999999999"})
    void anythingElseIsNamedWithItsPlace(String field) {
        assertThatThrownBy(() -> read("0,0\n0," + field, UTF_8))
                .hasMessage("line 2, column 2: \"" + field + "\" is not the number of a picture");
    }

    @Test
    void aSpreadsheetErrorIsNotAComment() {
        assertThatThrownBy(() -> read("0,0\n#REF!,1\n", UTF_8)).hasMessageStartingWith("line 2, column 1");
    }

    @Test
    void anEmptyOrHugeMapIsRefused() {
        assertThatThrownBy(() -> read(";;\n", UTF_8)).hasMessage("the map has no numbers");
        assertThatThrownBy(() -> read("0,".repeat(100_000) + "\n0".repeat(100_000), UTF_8))
                .hasMessageStartingWith("a map of 100000 x 6 cells is larger than the data ROM");
    }
}
