package jobcon.vm.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Robot;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import jobcon.assembler.Assembler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Counts the different pictures that reach the display. It looks from another process, since looking from the player's
 * own would flush its drawing. It runs only when named with {@code -Dtest}.
 */
class ScreenRateBenchmark {
    private static final int SECONDS = 10;
    private static final String NEW_COLOUR_EACH_FRAME = """
            .main
            @frame: inc     [BACKDROP]
                    mov     [DEBUG_OUT], 0
                    wait
                    jmp     @frame
            .end
            """;

    @Test
    void picturesPerSecond(@TempDir Path home) throws Exception {
        Robot robot = new Robot();
        Point centre = GraphicsEnvironment.getLocalGraphicsEnvironment().getCenterPoint();
        Process player =
                PlayerProcess.start(Assembler.assemble(NEW_COLOUR_EACH_FRAME).orThrow(), home);
        try {
            assertThat(player.getInputStream().readNBytes(60)).hasSize(60);
            int pictures = 0;
            Color last = robot.getPixelColor(centre.x, centre.y);
            long start = System.nanoTime();
            while (System.nanoTime() - start < TimeUnit.SECONDS.toNanos(SECONDS)) {
                robot.delay(1);
                Color seen = robot.getPixelColor(centre.x, centre.y);
                pictures += seen.equals(last) ? 0 : 1;
                last = seen;
            }
            System.out.printf(Locale.ROOT, "pictures a second: %.1f%n", (double) pictures / SECONDS);
        } finally {
            player.destroy();
            player.waitFor();
        }
    }
}
