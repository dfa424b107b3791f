package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import jobcon.assembler.Assembler;
import jobcon.spec.cart.BinaryFileHeader;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.FormatException;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;
import jobcon.vm.saves.GameKey;
import jobcon.vm.saves.SavedDataFile;
import jobcon.vm.saves.SavedDataFormat;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

/** An exported page's saved data, through edits of the game and in two tabs. */
class WebSavedDataTest extends OnWitnessPage {
    private static final String TITLE = ".title \"Pond\"\n";
    private static final String BEST = ".var best: word, saved\n";
    private static final String RUNS = ".var runs: byte, saved\n";

    /** It counts its runs. A scores 1470 and B scores 700, which count if they beat the best. */
    private static final String MAIN = """
            .main
                    inc     [runs]
            @frame: wait
                    mov     d, 1470
                    test    [PAD1], PAD_A
                    bne     @score
                    mov     d, 700
                    test    [PAD1], PAD_B
                    beq     @frame
            @score: cmp     d, [best]
                    bls     @frame
                    mov     [best], d
                    jmp     @frame
            .end
            """;

    private static final Cartridge POND = build(TITLE + BEST + RUNS);

    @Test
    void aValueOfVersion1OutlivesANewLayoutAndAnId() throws FileException, FormatException {
        open(WITNESS);
        byte[] old = new BinaryFileHeader("JOBSAVE", "", 1).wrap(Arrays.copyOf(new byte[] {(byte) 0xBE, 5, 3}, 256));
        browser.run(
                "localStorage[arguments[0]] = arguments[1]",
                "jobcon.save." + SavedDataFile.nameOf(POND),
                Base64.getEncoder().encodeToString(old));

        open(POND);
        Cartridge edited = build(TITLE + ".saveid \"pond-1\"\n.var _new: word, saved\n" + RUNS + BEST);
        open(edited);

        assertThat(stored(edited)).isEqualTo(Map.of("best", 1470, "runs", 5, "_new", 0));
    }

    @Test
    void theValuesThatRelease02KeptAreFound() throws Exception {
        open(WITNESS);
        Path release = Path.of("../spec/compatibility/0.2");
        String kept = Files.readString(release.resolve("browser-storage.json"));
        browser.run("Object.assign(localStorage, JSON.parse(arguments[0]))", kept);
        Cartridge records = CartridgeFile.read(release.resolve("records/game.cart"));
        open(records);
        refresh(3);

        assertThat(stored(records)).containsEntry("runs", 2).containsEntry("table[1].points", 2 * 1470);
    }

    @Test
    void aGameWithNoIdAndNoTitleIsKnownByItsUrl() throws FileException {
        open(build(BEST + RUNS));

        assertThat(browser.run("return 'jobcon.save.place:' + location.href in localStorage"))
                .isEqualTo(true);
    }

    @Test
    void aSecondTabReplacesNewerDataOnlyWhenAskedTo() throws FileException, FormatException {
        open(POND);
        String first = browser.driver().getWindowHandle();
        browser.driver().switchTo().newWindow(WindowType.TAB);
        String second = browser.driver().getWindowHandle();
        try {
            open(POND);
            browser.driver().switchTo().window(first);
            browser.await("localStorage.length > 0");
            press("z");
            assertThat(stored(POND)).containsEntry("best", 1470);
            String newer = text(POND);

            browser.driver().switchTo().window(second);
            browser.await("Object.values(localStorage).includes('" + newer + "')");
            press("x");
            assertThat(text(POND)).isEqualTo(newer);
            assertThat(find("#save-conflict").getText()).startsWith("Another tab has newer saved data");

            find("#save-conflict button:last-child").click();
            assertThat(stored(POND)).isEqualTo(Map.of("best", 700, "runs", 2));
        } finally {
            browser.driver().switchTo().window(second).close();
            browser.driver().switchTo().window(first);
        }
    }

    private static Cartridge build(String declarations) {
        return Assembler.assemble(declarations + MAIN).orThrow().stripped();
    }

    private static void press(String key) {
        keys().sendKeys(key).perform();
        refresh(3);
    }

    private static String text(Cartridge game) {
        return (String) browser.run(
                "return localStorage[arguments[0]]",
                "jobcon.save." + GameKey.of(game, "").fileName());
    }

    private static Map<String, Integer> stored(Cartridge game) throws FormatException {
        return SavedDataFormat.decode(Base64.getDecoder().decode(text(game))).values();
    }
}
