package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import jobcon.spec.file.FileException;
import jobcon.spec.machine.VideoSpec;
import jobcon.vm.av.Renderer;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.OutputType;

/** What reaches a display that is scaled by a fraction. */
class WebScalingTest {
    /** By then the picture is finished, and stands still. */
    private static final int FRAMES = 10;

    @ParameterizedTest
    @ValueSource(doubles = {1.25, 1.5})
    void everyPixelIsAnEqualSquare(double scale, @TempDir Path folder) throws FileException, IOException {
        Machine machine = stillPicture();
        int[] picture = new Renderer(machine).render();

        try (Browser browser = new Browser(folder, "--force-device-scale-factor=" + scale)) {
            browser.open(machine.cartridge());
            // The picture's room is a little more than a whole multiple of its size.
            browser.run(
                    "Object.assign(document.getElementById('stage').style, { width: arguments[0], height: arguments[0] })",
                    531 / scale + "px");
            browser.await(
                    "Math.round(document.getElementById('screen').getBoundingClientRect().width * devicePixelRatio) === 512");
            browser.await("Jobcon.player.machine.frame() > " + FRAMES);
            BufferedImage shot =
                    ImageIO.read(new ByteArrayInputStream(browser.driver().getScreenshotAs(OutputType.BYTES)));

            int side = measure(browser, "width");
            int cell = side / VideoSpec.WIDTH;
            int[] wanted = new int[side * side];
            Arrays.setAll(wanted, i -> picture[i / side / cell * VideoSpec.WIDTH + i % side / cell]);
            int[] shown = shot.getRGB(measure(browser, "left"), measure(browser, "top"), side, side, null, 0, side);
            assertThat(cell).isGreaterThan(1);
            assertThat(Arrays.mismatch(wanted, shown))
                    .as("the first wrong pixel")
                    .isEqualTo(-1);
        }
    }

    @Test
    void aFractionalScaleBlendsOnlyTheBordersBetweenPixels(@TempDir Path folder) throws FileException, IOException {
        Machine machine = stillPicture();
        int[] picture = new Renderer(machine).render();

        try (Browser browser = new Browser(folder)) {
            browser.devTools(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", 844, "height", 390, "deviceScaleFactor", 3, "mobile", false));
            browser.open(machine.cartridge());
            browser.await("Jobcon.player.machine.frame() > " + FRAMES);
            BufferedImage shot =
                    ImageIO.read(new ByteArrayInputStream(browser.driver().getScreenshotAs(OutputType.BYTES)));

            int side = measure(browser, "width");
            int[] shown = shot.getRGB(measure(browser, "left"), measure(browser, "top"), side, side, null, 0, side);
            // The display's pixels that lie a whole pixel or more inside one of the game's.
            IntUnaryOperator cell = at -> at * VideoSpec.WIDTH / side;
            int[] inner = IntStream.range(1, side - 2)
                    .filter(at -> cell.applyAsInt(at - 1) == cell.applyAsInt(at + 2))
                    .toArray();
            long blended = Arrays.stream(inner)
                    .mapToLong(y -> Arrays.stream(inner)
                            .filter(x -> shown[y * side + x]
                                    != picture[cell.applyAsInt(y) * VideoSpec.WIDTH + cell.applyAsInt(x)])
                            .count())
                    .sum();
            assertThat(side).isEqualTo(390 * 3);
            assertThat(inner).hasSizeGreaterThan(VideoSpec.WIDTH);
            assertThat(blended).isZero();
        }
    }

    private static Machine stillPicture() {
        Machine machine =
                Play.file(Path.of("src/test/resources/bench/picture.asm")).machine();
        while (machine.frame() < FRAMES) {
            machine.runFrame(FrameInput.NONE);
        }
        return machine;
    }

    /** Of the canvas, in the display's own pixels. */
    private static int measure(Browser browser, String what) {
        return Math.toIntExact((long) browser.run(
                "const box = document.getElementById('screen').getBoundingClientRect();"
                        + "return Math.round(box[arguments[0]] * devicePixelRatio)",
                what));
    }
}
