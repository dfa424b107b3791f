package jobcon.samples;

import static jobcon.spec.machine.ConsoleButton.A;
import static jobcon.spec.machine.ConsoleButton.B;
import static jobcon.spec.machine.ConsoleButton.RIGHT;
import static jobcon.spec.machine.ConsoleButton.START;
import static jobcon.spec.machine.ConsoleButton.UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jobcon.spec.cart.FormatException;
import jobcon.spec.file.FileException;
import jobcon.vm.core.FrameInput;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** An exported page as a player meets it. The test refreshes the display itself, so every frame is counted. */
class WebPageTest extends OnWitnessPage {
    private static final int POWER_ONS = 6;

    @BeforeEach
    void openTheWitness() throws FileException {
        open(WITNESS);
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
    void soundComesBackAfterARefusalAnInterruptionAndAnError() {
        browser.run("""
                navigator.audioSession = { type: "auto" };
                window.contexts = [];
                window.refusing = true;
                AudioContext = class {
                  state = "suspended";
                  constructor() { contexts.push(this); }
                  become(state) { this.state = state; this.onstatechange(); }
                  async close() { this.become("closed"); }
                  async resume() {
                    if (refusing) throw new DOMException("", "InvalidStateError");
                    this.become("running");
                  }
                };
                """);
        String states = "return contexts.map(context => context.state)";
        keys().sendKeys("q").perform();
        assertThat(browser.run(states)).isEqualTo(List.of("suspended"));
        assertThat(browser.run("return navigator.audioSession.type")).isEqualTo("playback");

        browser.run("refusing = false");
        keys().sendKeys("q").perform();
        assertThat(browser.run(states)).isEqualTo(List.of("running"));
        assertThat(find("#notice").isDisplayed()).isFalse();

        browser.run("contexts[0].become('interrupted')");
        assertThat(browser.run(states)).isEqualTo(List.of("running"));

        browser.run("contexts[0].onerror()");
        keys().sendKeys("q").perform();
        assertThat(browser.run(states)).isEqualTo(List.of("closed", "running"));
    }

    @Test
    void anEmbeddedPageSaysWhenItLacksTheKeyboard() throws Exception {
        assertThat(find("#unfocused").isDisplayed()).isFalse();
        Path page = browser.open(WITNESS);
        String html = "<input><iframe width=640 height=360 src='" + page.toUri() + "'></iframe>";
        browser.driver()
                .get(Files.writeString(page.resolveSibling("host.html"), html)
                        .toUri()
                        .toString());
        String shown = "!document.getElementById('unfocused').hidden";

        browser.driver().switchTo().frame(0);
        browser.await(shown);
        find("#unfocused").click();
        browser.await("!(" + shown + ")");

        browser.driver().switchTo().defaultContent();
        find("input").click();
        browser.driver().switchTo().frame(0);
        browser.await(shown);
        browser.driver().switchTo().defaultContent();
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
}
