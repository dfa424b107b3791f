package jobcon.samples;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.FormatException;
import jobcon.spec.cart.NamedControl;
import jobcon.spec.file.FileException;
import jobcon.vm.core.FrameInput;
import jobcon.vm.saves.SavedDataFile;
import jobcon.vm.saves.SavedDataFormat;
import org.junit.jupiter.api.AfterEach;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** What the tests share that play {@code witness.asm}, a game which reports its input through its saved data. */
abstract class OnWitnessPage extends InBrowser {
    static final Cartridge WITNESS =
            Play.file(Path.of("src/test/resources/web/witness.asm")).machine().cartridge();
    static final String SAVE_KEY = "jobcon.save." + SavedDataFile.nameOf(WITNESS);

    @AfterEach
    void forget() {
        browser.driver().resetInputState();
        browser.run("localStorage.clear()");
        browser.devTools("Emulation.clearDeviceMetricsOverride", Map.of());
        browser.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
    }

    static void open(Cartridge cartridge) throws FileException {
        browser.open(cartridge);
        browser.runFile("display.js");
    }

    static Cartridge renamed(String title, String saveId) {
        return new Cartridge(
                title, saveId, WITNESS.program(), WITNESS.graphics(), WITNESS.dataRom(), WITNESS.debugInfo());
    }

    /** Gives the frames that were run. */
    static long refresh(int times) {
        return (long) browser.run("return refresh(arguments[0])", times);
    }

    /** Runs a frame, and gives what the game saw in it. */
    static FrameInput nextInput() throws FormatException {
        refresh(1);
        ByteBuffer seen = ByteBuffer.wrap(saved()).order(ByteOrder.LITTLE_ENDIAN);
        return new FrameInput(seen.getShort(), seen.getShort(), seen.get() != 0, seen.get() & 0xFF, false);
    }

    static byte[] saved() throws FormatException {
        String text = (String) browser.run("return localStorage[arguments[0]]", SAVE_KEY);
        return SavedDataFormat.decode(Base64.getDecoder().decode(text))
                .unnamed()
                .toArray();
    }

    static int firstLitColumn() {
        return Math.toIntExact((long) browser.run("""
                const row = document.getElementById("screen").getContext("2d").getImageData(0, 2, 256, 1);
                const pixels = new Int32Array(row.data.buffer);
                return pixels.findIndex(pixel => pixel !== pixels[255]);
                """));
    }

    static WebElement find(String selector) {
        return browser.driver().findElement(By.cssSelector(selector));
    }

    static Actions keys() {
        return new Actions(browser.driver());
    }

    static void key(String place, String printed, boolean repeat) {
        browser.devTools(
                "Input.dispatchKeyEvent",
                Map.of("type", "keyDown", "code", place, "key", printed, "autoRepeat", repeat));
    }

    static Cartridge naming(NamedControl... controls) {
        return new Cartridge(
                WITNESS.title(),
                WITNESS.saveId(),
                WITNESS.program(),
                WITNESS.graphics(),
                WITNESS.dataRom(),
                WITNESS.revision(),
                WITNESS.savedVariables(),
                List.of(controls),
                WITNESS.debugInfo());
    }

    /** The visible text of each element that matches, with single spaces. */
    static List<String> texts(String selector) {
        return browser.driver().findElements(By.cssSelector(selector)).stream()
                .map(element -> element.getText().replaceAll("\\s+", " "))
                .toList();
    }
}
