package jobcon.samples;

import static jobcon.spec.machine.ConsoleButton.A;
import static jobcon.spec.machine.ConsoleButton.B;
import static jobcon.spec.machine.ConsoleButton.LEFT;
import static jobcon.spec.machine.ConsoleButton.RIGHT;
import static jobcon.spec.machine.ConsoleButton.START;
import static jobcon.spec.machine.ConsoleButton.UP;
import static jobcon.spec.machine.ConsoleButton.X;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import jobcon.spec.cart.FormatException;
import jobcon.spec.cart.NamedControl;
import jobcon.spec.file.FileException;
import jobcon.vm.core.FrameInput;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** What the page says about keys and gamepads, and how a player changes them. */
class WebControlsTest extends OnWitnessPage {
    private static final String HINTS = "#hints > span";

    @BeforeEach
    void openTheWitness() throws FileException {
        open(WITNESS);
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
    void theSettingsThatRelease02KeptStillHold() throws Exception {
        String kept = Files.readString(Path.of("../spec/compatibility/0.2/browser-storage.json"));
        browser.run("Object.assign(localStorage, JSON.parse(arguments[0]))", kept);
        open(renamed("Controls", "controls-0.2"));
        assertThat(texts(HINTS)).contains("Q ↑ ↓ → Move");
        assertThat(find("#four-way").isSelected()).isTrue();

        plugIn("");
        keys().sendKeys(Keys.F1).perform();
        find("#tabs [value='gamepad']").click();
        assertThat(Stream.of("a", "x", "start").map(button -> cell(button).getText()))
                .containsExactly("Button 2", "Axis 3+", "↓");
    }

    @Test
    void keysBelongToOneGameAndTheSharedOnesStayAsTheyAre() throws FileException, FormatException {
        String shared = "{\"p1.left\":[\"Q\"],\"p1.up\":7}";
        browser.run("localStorage['jobcon.keys.1'] = arguments[0]", shared);
        open(WITNESS);
        keys().sendKeys(Keys.F1).perform();
        cell("left").click();
        keys().sendKeys("x").perform();
        assertThat(find("#taken").getText()).isEqualTo("X was taken from player 1's B, which now has no key.");
        find("#four-way").click();

        open(renamed("Another game", "another"));
        assertThat(texts(HINTS)).contains("Q ↑ ↓ → Move", "X Button B");
        assertThat(find("#four-way").isSelected()).isFalse();

        open(renamed("A later edition", WITNESS.saveId()));
        assertThat(texts(HINTS)).contains("X ↑ ↓ → Move", "None Button B");
        assertThat(find("#four-way").isSelected()).isTrue();
        keys().sendKeys(Keys.F1).perform();
        find("#default-keys").click();

        open(WITNESS);
        keys().sendKeys(Keys.ARROW_LEFT).perform();
        assertThat(nextInput().pad1()).isEqualTo(LEFT.bit());
        assertThat(browser.run("return localStorage['jobcon.keys.1']")).isEqualTo(shared);
        assertThat(browser.run("return 'jobcon.four-way' in localStorage")).isEqualTo(false);
    }

    @Test
    void onlyNamedControlsAreShownForTheDeviceInUse() throws FileException {
        String label = "</template><b>{{core}} & 塔";
        open(naming(
                new NamedControl(A.bit(), NamedControl.BOTH_PLAYERS, label),
                new NamedControl(NamedControl.COIN, 1, "pay"),
                new NamedControl(B.bit(), 2, "duck")));
        assertThat(texts(HINTS)).containsExactly("Z " + label, "5 pay", "H duck (player 2)", "F1 Controls");

        plugIn("standard");
        gamepad("buttons[0].pressed = true");
        assertThat(texts(HINTS)).containsExactly("A " + label, "LB pay");

        keys().sendKeys(Keys.F1).perform();
        assertThat(texts("#keys tr")).containsExactly("pay 5", label + " Z C Space G", "duck H");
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
    void aGamepadWithNoStandardMappingTakesButtonsAxesAndHats() throws FileException, FormatException {
        plugIn("");
        gamepad("axes[3] = -5 / 7");
        assertThat(nextInput().pad1()).as("the hat's second step").isEqualTo(UP.bit() | RIGHT.bit());
        gamepad("axes[3] = 9 / 7");

        find("#show-controls").click();
        cell("a").click();
        gamepad("buttons[1].pressed = true");
        assertThat(find("#taken").getText())
                .isEqualTo("Button 2 was taken from player 1's B, which now has no button.");
        cell("x").click();
        gamepad("axes[2] = 1");
        cell("start").click();
        gamepad("axes[3] = 1 / 7");

        open(WITNESS);
        plugIn("");
        assertThat(nextInput()).as("at rest").isEqualTo(FrameInput.NONE);
        gamepad("buttons[1].pressed = true; axes[2] = 1; axes[3] = 1 / 7");
        assertThat(nextInput().pad1()).isEqualTo(A.bit() | X.bit() | START.bit());

        plugIn("standard");
        gamepad("buttons[1].pressed = true");
        assertThat(nextInput().pad1()).as("another model").isEqualTo(B.bit());
    }

    @Test
    void aStandardGamepadIsRemappedAndRestored() throws FormatException {
        plugIn("standard");
        find("#show-controls").click();
        find("#tabs [value='gamepad']").click();
        cell("a").click();
        gamepad("buttons[7].pressed = true");
        assertThat(cell("a").getText()).isEqualTo("RT");
        find("dialog form button").click();
        assertThat(nextInput().pad1()).isEqualTo(A.bit());

        find("#show-controls").click();
        find("#default-keys").click();
        find("dialog form button").click();
        assertThat(nextInput()).isEqualTo(FrameInput.NONE);
    }

    /** The first player's cell in the dialog. */
    private static WebElement cell(String button) {
        return browser.driver().findElement(By.xpath("//tr[th='" + button + "']//button"));
    }

    /** With no mapping, it has a trigger that rests at -1 and a hat after its stick. */
    private static void plugIn(String mapping) {
        browser.run("""
                const mapping = arguments[0];
                window.axes = mapping ? [0, 0, 0, 0] : [0, 0, -1, 9 / 7];
                window.buttons = Array.from({ length: 12 }, () => ({ pressed: false }));
                navigator.getGamepads = () => [{ index: 0, id: "pad " + mapping, connected: true, mapping, axes, buttons }];
                """, mapping);
        refresh(1);
    }

    private static void gamepad(String change) {
        browser.run(change);
        refresh(1);
    }
}
