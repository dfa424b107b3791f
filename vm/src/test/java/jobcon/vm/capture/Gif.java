package jobcon.vm.capture;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;

/** A GIF as a viewer shows it: each whole picture, and its delay in hundredths of a second. */
record Gif(List<BufferedImage> pictures, List<Integer> delays) {
    static Gif read(Path file) throws IOException {
        Gif gif = new Gif(new ArrayList<>(), new ArrayList<>());
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            reader.setInput(in);
            for (int i = 0; i < reader.getNumImages(true); i++) {
                IIOMetadataNode root =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                BufferedImage whole = new BufferedImage(256, 256, BufferedImage.TYPE_INT_ARGB);
                Graphics2D pen = whole.createGraphics();
                if (i > 0) {
                    pen.drawImage(gif.pictures.get(i - 1), 0, 0, null);
                }
                pen.drawImage(
                        reader.read(i),
                        number(root, "ImageDescriptor", "imageLeftPosition"),
                        number(root, "ImageDescriptor", "imageTopPosition"),
                        null);
                pen.dispose();
                gif.pictures.add(whole);
                gif.delays.add(number(root, "GraphicControlExtension", "delayTime"));
            }
        }
        return gif;
    }

    int hundredths() {
        return delays.stream().mapToInt(Integer::intValue).sum();
    }

    int[] pixels(int picture) {
        return pictures.get(picture).getRGB(0, 0, 256, 256, null, 0, 256);
    }

    int[] lastPixels() {
        return pixels(pictures.size() - 1);
    }

    private static int number(IIOMetadataNode root, String node, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) root.getElementsByTagName(node).item(0)).getAttribute(attribute));
    }
}
