package jobcon.samples;

import static jobcon.spec.machine.Button.A;
import static jobcon.spec.machine.Button.B;
import static jobcon.spec.machine.Button.LEFT;
import static jobcon.spec.machine.Button.RIGHT;
import static jobcon.spec.machine.Button.START;
import static jobcon.spec.machine.Button.UP;
import static jobcon.spec.machine.Button.X;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.FormatException;
import jobcon.spec.file.FileException;
import jobcon.vm.core.FrameInput;
import jobcon.vm.replay.SavedDataFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** An exported page as a player meets it. The test refreshes the display itself, so every frame is counted. */
class WebPageTest extends InBrowser {
    private static final Cartridge WITNESS =
            Play.file(Path.of("src/test/resources/web/witness.asm")).machine().cartridge();
    private static final String SAVE_KEY = "jobcon.save." + SavedDataFile.nameOf(WITNESS);
    private static final int POWER_ONS = 6;

    @BeforeEach
    void openTheWitness() throws FileException {
        open(WITNESS);
    }

    @AfterEach
    void forget() {
        browser.driver().resetInputState();
        browser.run("localStorage.clear()");
        browser.devTools("Emulation.clearDeviceMetricsOverride", Map.of());
        browser.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
    }

    @Test
    void keysMoveTheGame() throws FormatException {
        int before = firstLitColumn();
        keys().keyDown(Keys.ARROW_RIGHT).keyDown("z").keyDown("i").keyDown("5").perform();
        refresh(20);

        assertThat(nextInput()).isEqualTo(new FrameInput(RIGHT.bit() | A.bit(), UP.bit(), true, 0, false));
        assertThat(firstLitColumn()).isEqualTo(before + 21);
    }

    @Test
    void aTapLastsOneFrameAndNoKeySticks() throws FormatException {
        keys().sendKeys(Keys.ENTER).perform();
        assertThat(nextInput().pad1()).isEqualTo(START.bit());
        assertThat(nextInput()).isEqualTo(FrameInput.NONE);

        keys().keyDown("z").keyDown("c").keyUp("z").perform();
        refresh(1);
        key("KeyC", "c", true);
        assertThat(nextInput().pad1()).as("a second key, repeating").isEqualTo(A.bit());

        browser.run("dispatchEvent(new Event('blur'))");
        assertThat(nextInput()).isEqualTo(FrameInput.NONE);
    }

    @Test
    void otherLayoutsPlay() throws FormatException {
        key("KeyY", "z", false);
        key("Digit5", "(", false);
        key("KeyX", "ч", false);

        assertThat(nextInput()).isEqualTo(new FrameInput(A.bit() | B.bit(), 0, true, 0, false));
    }

    @Test
    void theListOfKeysChangesAKeyForGoodAndFlipsASwitch() throws FileException, FormatException {
        keys().sendKeys(Keys.F1).perform();
        assertThat(refresh(5)).isZero();
        WebElement left = browser.driver().findElement(By.xpath("//tr[th='left']//button"));
        assertThat(left.getText()).isEqualTo("←");
        left.click();
        keys().sendKeys("q").perform();
        find("#dip label:last-child input").click();
        keys().sendKeys(Keys.ESCAPE).perform();
        assertThat(nextInput().dip()).isEqualTo(0x80);

        open(WITNESS);
        keys().keyDown("q").perform();
        assertThat(nextInput().pad1()).isEqualTo(LEFT.bit());
        assertThat(find("#hints").getText()).contains("Q");
    }

    @Test
    void theSettingsThatRelease01KeptStillHold() throws Exception {
        String kept = Files.readString(Path.of("../spec/compatibility/0.1/browser-storage.json"));
        browser.run("Object.assign(localStorage, JSON.parse(arguments[0]))", kept);
        open(WITNESS);
        keys().keyDown("q").perform();

        assertThat(nextInput().pad1()).isEqualTo(LEFT.bit());
        assertThat(find("#four-way").isSelected()).isTrue();
    }

    @Test
    void touchesMoveTheGameAndACancelledOneReleases() throws FileException, FormatException {
        browser.devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 390, "height", 760, "deviceScaleFactor", 1, "mobile", true));
        browser.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", true, "maxTouchPoints", 5));
        open(WITNESS);
        int before = firstLitColumn();

        touch("touchStart", "[data-lit='p1.right']", "[data-holds='p1.a']");
        assertThat(nextInput().pad1()).isEqualTo(RIGHT.bit() | A.bit());
        assertThat(firstLitColumn()).isEqualTo(before + 1);

        touch("touchMove", "[data-lit='p1.up']", "[data-holds='p1.x']");
        browser.await("document.querySelector(\"[data-holds='p1.x'].held\")");
        assertThat(nextInput().pad1()).isEqualTo(UP.bit() | X.bit());

        touch("touchCancel");
        browser.await("!document.querySelector('.held')");
        assertThat(nextInput()).isEqualTo(FrameInput.NONE);

        touch("touchStart", "[data-holds='coin']");
        touch("touchEnd");
        assertThat(nextInput().coin()).isTrue();
        assertThat(nextInput()).isEqualTo(FrameInput.NONE);
    }

    @Test
    void gamepadsKeepTheirPlayers() throws FormatException {
        browser.run("""
                const pad = (index, axes, pressed) =>
                  ({ index, axes, connected: true, buttons: [0, 1, 2, 3, 4].map(i => ({ pressed: i === pressed })) });
                const tenDegrees = Math.PI / 18;
                window.plugged = [pad(0, [Math.cos(tenDegrees), -Math.sin(tenDegrees)], 2), pad(1, [-.7, -.7], 4)];
                navigator.getGamepads = () => plugged;
                """);
        int diagonal = UP.bit() | LEFT.bit();
        assertThat(nextInput()).isEqualTo(new FrameInput(RIGHT.bit() | X.bit(), diagonal, true, 0, false));

        browser.run("plugged[0] = null");
        assertThat(nextInput()).isEqualTo(new FrameInput(0, diagonal, true, 0, false));
    }

    @Test
    void speedDoesNotFollowTheDisplay() {
        for (int hertz : List.of(50, 60, 144, 240)) {
            assertThat((long) browser.run("return refresh(10 * arguments[0], arguments[0])", hertz))
                    .as("frames in ten seconds at %d Hz", hertz)
                    .isBetween(599L, 601L);
        }
        assertThat(browser.run("return refresh(1, 0.01)")).as("after a stall").isEqualTo(4L);
    }

    @Test
    void itPausesOnRequestAndWhileHidden() {
        keys().sendKeys(Keys.ESCAPE).perform();
        assertThat(refresh(30)).isZero();
        find("#paused").click();
        assertThat(refresh(30)).isEqualTo(30);

        browser.driver().manage().window().minimize();
        browser.await("document.hidden");
        assertThat(refresh(30)).isZero();
        browser.driver().manage().window().maximize();
        browser.await("!document.hidden");
        assertThat(refresh(30)).isEqualTo(30);
    }

    @Test
    void soundStartsAfterAGesture() {
        browser.run("""
                const start = AudioBufferSourceNode.prototype.start;
                window.peak = 0;
                AudioBufferSourceNode.prototype.start = function (time) {
                  peak = Math.max(peak, ...this.buffer.getChannelData(0));
                  start.call(this, time);
                };
                """);
        refresh(10);
        assertThat(browser.run("return peak")).isEqualTo(0L);

        keys().sendKeys("z").perform();
        browser.await("refresh(1) && peak > 0");

        assertThat(browser.run("return peak * 32768"))
                .as("a square at full volume")
                .isEqualTo(15L * 15 * 18);
    }

    @Test
    void withNoSoundOrStorageThereIsANoticeAndPlayGoesOn() {
        browser.run("AudioContext = function () { throw new Error() }");
        keys().sendKeys("q").perform();
        assertThat(find("#notice").getText()).startsWith("Playing without sound");

        browser.run("Storage.prototype.setItem = () => { throw new Error() }");
        keys().sendKeys("z").perform();
        assertThat(refresh(60)).isEqualTo(60);
        assertThat(find("#notice").getText()).contains("keeps no saved data");
    }

    @Test
    void savedDataFollowsTheSaveIdAndDamageIsLeftAlone() throws FileException, FormatException {
        open(renamed("Another game", "another"));
        open(renamed("A later edition", WITNESS.saveId()));
        assertThat(saved()[POWER_ONS]).isEqualTo((byte) 2);

        for (String damage : List.of("Sk9CU0FWRRoB", "not Base64!")) {
            browser.run("localStorage[arguments[0]] = arguments[1]", SAVE_KEY, damage);
            open(WITNESS);
            assertThat(find("#notice").getText()).startsWith("The saved data cannot be read");
            assertThat(browser.run("return localStorage[arguments[0]]", SAVE_KEY))
                    .isEqualTo(damage);
        }
    }

    @Test
    void aFaultShowsItsReportUntilAReset() throws FormatException {
        keys().sendKeys("h").perform();
        refresh(2);
        assertThat(find("#report").getText())
                .startsWith("fault: division by zero")
                .contains("witness.asm:27 in main: div a, b");

        find("#restart").click();
        refresh(2);
        assertThat(find("#fault").isDisplayed()).isFalse();
        assertThat(saved()[POWER_ONS]).isEqualTo((byte) 2);
    }

    @Test
    void theTitleStaysText() throws FileException {
        String title = "</title><i>Tom's \"R&amp;D\"</i> {{core}} $1 \\ 塔";
        open(renamed(title, title));

        assertThat(browser.driver().getTitle()).isEqualTo(title);
        assertThat(find("h1").getText()).isEqualTo(title);
    }

    @Test
    void aButtonGivesFullScreen() {
        find("#full-screen").click();
        browser.await("document.fullscreenElement");

        assertThat(find("#hints").isDisplayed()).isFalse();
        browser.run("return document.exitFullscreen()");
    }

    private static void open(Cartridge cartridge) throws FileException {
        browser.open(cartridge);
        browser.runFile("display.js");
    }

    private static Cartridge renamed(String title, String saveId) {
        return new Cartridge(
                title, saveId, WITNESS.program(), WITNESS.graphics(), WITNESS.dataRom(), WITNESS.debugInfo());
    }

    /** Gives the frames that were run. */
    private static long refresh(int times) {
        return (long) browser.run("return refresh(arguments[0])", times);
    }

    /** Runs a frame, and gives what the game saw in it. */
    private static FrameInput nextInput() throws FormatException {
        refresh(1);
        ByteBuffer seen = ByteBuffer.wrap(saved()).order(ByteOrder.LITTLE_ENDIAN);
        return new FrameInput(seen.getShort(), seen.getShort(), seen.get() != 0, seen.get() & 0xFF, false);
    }

    private static byte[] saved() throws FormatException {
        String text = (String) browser.run("return localStorage[arguments[0]]", SAVE_KEY);
        return SavedDataFile.decode(Base64.getDecoder().decode(text));
    }

    private static int firstLitColumn() {
        return Math.toIntExact((long) browser.run("""
                const row = document.getElementById("screen").getContext("2d").getImageData(0, 2, 256, 1);
                const pixels = new Int32Array(row.data.buffer);
                return pixels.findIndex(pixel => pixel !== pixels[255]);
                """));
    }

    private static WebElement find(String selector) {
        return browser.driver().findElement(By.cssSelector(selector));
    }

    private static Actions keys() {
        return new Actions(browser.driver());
    }

    private static void key(String place, String printed, boolean repeat) {
        browser.devTools(
                "Input.dispatchKeyEvent",
                Map.of("type", "keyDown", "code", place, "key", printed, "autoRepeat", repeat));
    }

    /** With a finger on the middle of each element. */
    private static void touch(String type, String... selectors) {
        List<Map<String, Integer>> fingers = new ArrayList<>();
        for (String selector : selectors) {
            Rectangle box = find(selector).getRect();
            fingers.add(Map.of("id", fingers.size(), "x", box.x + box.width / 2, "y", box.y + box.height / 2));
        }
        browser.devTools("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
    }
}
