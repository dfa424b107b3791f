package jobcon.vm.replay;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import jobcon.spec.file.FileException;
import jobcon.spec.file.OutputKind;
import jobcon.spec.machine.Video;

/** Saves a picture as a 256 x 256 PNG. */
public final class Screenshot {
    private Screenshot() {}

    /** {@code pixels} are {@code $RRGGBB}, row by row. */
    public static void write(Path file, int[] pixels) throws FileException {
        BufferedImage image = new BufferedImage(Video.WIDTH, Video.HEIGHT, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, Video.WIDTH, Video.HEIGHT, pixels, 0, Video.WIDTH);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        // ImageIO would otherwise go through a temporary file.
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", out);
        } catch (IOException failure) {
            throw FileException.writing(file, failure);
        }
        OutputKind.SCREENSHOT.write(file, png.toByteArray());
    }
}
