package jobcon.samples;

import static jobcon.spec.machine.ConsoleButton.A;
import static jobcon.spec.machine.ConsoleButton.B;
import static jobcon.spec.machine.ConsoleButton.LEFT;
import static jobcon.spec.machine.ConsoleButton.RIGHT;
import static jobcon.spec.machine.ConsoleButton.UP;
import static jobcon.spec.machine.ConsoleButton.X;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jobcon.spec.cart.FormatException;
import jobcon.spec.cart.NamedControl;
import jobcon.spec.file.FileException;
import jobcon.vm.core.FrameInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Rectangle;

/** The page on emulated touch screens. */
class WebTouchTest extends OnWitnessPage {
    @Test
    void touchesMoveTheGameAndACancelledOneReleases() throws FileException, FormatException {
        phone(390, 760, 1);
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

    @ParameterizedTest
    @CsvSource({
        "640, 360, 2, 360",
        "360, 640, 2, 360",
        "390, 844, 3, 390",
        "844, 390, 3, 390",
        "320, 568, 2, 320",
        "568, 320, 2, 288",
        "768, 1024, 2, 768",
        "1024, 768, 2, 716"
    })
    void thePictureFillsItsRoomBesideButtonsForAThumb(int width, int height, int ratio, int side) throws FileException {
        phone(width, height, ratio);
        open(WITNESS);

        assertThat(find("#screen").getRect().width).isBetween(side - 1, side + 1);
        assertThat(browser.runFile("layout-faults.js")).isEqualTo(List.of());
    }

    @Test
    void buttonsWorkOnceWithOrWithoutAnotherFingerDown() throws FileException {
        phone(640, 360, 2);
        open(WITNESS);

        touch("touchStart", "[data-lit='p1.right']");
        touch("touchStart", "[data-lit='p1.right']", "#pause");
        lift(1, "#pause");
        browser.await("Jobcon.player.paused");
        assertThat(find("[data-lit='p1.right']").getDomAttribute("class")).isEqualTo("held");
        touch("touchEnd");

        touch("touchStart", "#pause");
        touch("touchEnd");
        browser.await("!Jobcon.player.paused");
        assertThat(refresh(5)).isEqualTo(5);
    }

    @Test
    void aPinchDoesNotZoom() throws FileException {
        phone(390, 760, 1);
        open(WITNESS);

        for (int spread = 20; spread <= 140; spread += 30) {
            List<Map<String, Integer>> fingers =
                    List.of(Map.of("id", 0, "x", 195 - spread, "y", 240), Map.of("id", 1, "x", 195 + spread, "y", 240));
            browser.devTools(
                    "Input.dispatchTouchEvent",
                    Map.of("type", spread == 20 ? "touchStart" : "touchMove", "touchPoints", fingers));
        }
        touch("touchEnd");

        assertThat(browser.run("return visualViewport.scale")).isEqualTo(1L);
        assertThat(browser.run("return dispatchEvent(new Event('gesturestart', { cancelable: true }))"))
                .as("whether Safari's pinch goes ahead")
                .isEqualTo(false);
    }

    @Test
    void aKeyOrAClickUndoesOneTouchOnALaptop() throws FileException {
        open(WITNESS);
        int side = find("#screen").getRect().width;

        for (Runnable undo : List.<Runnable>of(
                () -> keys().sendKeys("z").perform(), () -> find("h1").click())) {
            touch("touchStart", "#screen");
            touch("touchEnd");
            assertThat(find("#dpad").isDisplayed()).isTrue();

            undo.run();
            assertThat(find("#dpad").isDisplayed()).isFalse();
            browser.await("Math.floor(document.getElementById('screen').getBoundingClientRect().width) === " + side);
        }
    }

    @Test
    void thePadHasOnlyTheNamedButtons() throws FileException, FormatException {
        phone(360, 640, 2);
        open(naming(
                new NamedControl(LEFT.bit() | RIGHT.bit(), 1, "run"),
                new NamedControl(B.bit(), NamedControl.BOTH_PLAYERS, "<i>jump"),
                new NamedControl(A.bit(), 2, "duck")));
        assertThat(texts("#touch :is(i, b)")).containsExactly("run", "run", "B <i>jump");
        assertThat(browser.runFile("layout-faults.js")).isEqualTo(List.of());

        touch("touchStart", "[data-lit='p1.left']", "[data-holds='p1.b']");
        assertThat(nextInput().pad1()).isEqualTo(LEFT.bit() | B.bit());
        touch("touchEnd");

        open(naming(NamedControl.NONE));
        assertThat(texts("#touch :is(i, b)")).isEmpty();
    }

    private static void phone(int width, int height, int ratio) {
        browser.devTools(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", ratio, "mobile", true));
        browser.devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", true, "maxTouchPoints", 5));
    }

    /** With a finger on the middle of each element. */
    private static void touch(String type, String... selectors) {
        List<Map<String, Integer>> fingers = new ArrayList<>();
        for (String selector : selectors) {
            fingers.add(finger(fingers.size(), selector));
        }
        browser.devTools("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
    }

    private static void lift(int id, String selector) {
        browser.devTools(
                "Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of(finger(id, selector))));
    }

    private static Map<String, Integer> finger(int id, String selector) {
        Rectangle box = find(selector).getRect();
        return Map.of("id", id, "x", box.x + box.width / 2, "y", box.y + box.height / 2);
    }
}
