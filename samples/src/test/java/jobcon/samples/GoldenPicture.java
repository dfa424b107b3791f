package jobcon.samples;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import jobcon.spec.file.FileException;
import jobcon.spec.machine.VideoSpec;
import jobcon.vm.capture.ScreenshotWriter;

/** Compares a picture with one that someone has looked at and accepted. */
public final class GoldenPicture {
    static final int RGB = 0xFFFFFF;

    private static final Path ACCEPTED = Path.of("src/test/resources/golden");
    private static final Path ACTUAL = Path.of("target/golden");

    private GoldenPicture() {}

    public static void assertMatches(String name, int[] pixels) {
        assertMatches(ACCEPTED.resolve(name + ".png").toAbsolutePath(), name, pixels);
    }

    /** The picture in a sample's folder serves as its golden one, and so cannot go stale. */
    public static void assertIsScreenshotOf(String sample, int[] pixels) {
        assertMatches(Path.of(sample, "screenshot.png").toAbsolutePath(), sample, pixels);
    }

    private static void assertMatches(Path accepted, String name, int[] pixels) {
        Path actual = ACTUAL.resolve(name + ".png").toAbsolutePath();
        try {
            Optional<String> difference = difference(accepted, pixels);
            if (difference.isPresent()) {
                Files.createDirectories(actual.getParent());
                ScreenshotWriter.write(actual, pixels);
                throw new AssertionError(
                        difference.get() + ". Look at " + actual + " and, if it is right, copy it to " + accepted);
            }
        } catch (IOException | FileException problem) {
            throw new AssertionError(problem.getMessage(), problem);
        }
    }

    private static Optional<String> difference(Path accepted, int[] pixels) throws IOException {
        BufferedImage image = Files.exists(accepted) ? ImageIO.read(accepted.toFile()) : null;
        if (image == null || image.getWidth() != VideoSpec.WIDTH || image.getHeight() != VideoSpec.HEIGHT) {
            return Optional.of("There is no golden picture of the screen's size");
        }
        int[] wanted = image.getRGB(0, 0, VideoSpec.WIDTH, VideoSpec.HEIGHT, null, 0, VideoSpec.WIDTH);
        int[] wrong = IntStream.range(0, wanted.length)
                .filter(i -> ((wanted[i] ^ pixels[i]) & RGB) != 0)
                .toArray();
        return wrong.length == 0
                ? Optional.empty()
                : Optional.of(wrong.length + " pixels differ, the first at (" + wrong[0] % VideoSpec.WIDTH + ", "
                        + wrong[0] / VideoSpec.WIDTH + ")");
    }
}
