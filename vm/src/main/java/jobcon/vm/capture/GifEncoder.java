package jobcon.vm.capture;

import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import jobcon.spec.file.AtomicFile;
import jobcon.spec.machine.MachineTiming;
import jobcon.vm.av.Renderer;
import org.jspecify.annotations.Nullable;

/**
 * Encodes frames as a looping GIF that plays at real speed. GIF delays are in hundredths of a second, and browsers
 * lengthen any delay under two, so five of every six frames are kept. Keeping every second frame would lose flickering
 * sprites.
 */
final class GifEncoder implements CaptureEncoder {
    private static final int HUNDREDTHS = 100;
    private static final int SHORTEST_DELAY = 2;

    /** Ten minutes, a little under the maximum of the 16-bit delay field. */
    private static final int LONGEST_DELAY = 60_000;

    private static final String METADATA = "javax_imageio_gif_image_1.0";
    private static final byte[] LOOP_FOR_EVER = {1, 0, 0};

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream out;
    private long frames;

    /** The last picture written. The initial zeros differ from every pixel of any picture, since pictures are opaque. */
    private int[] written = new int[Renderer.PIXELS];

    /** The pending picture. It is written when the next different picture determines its delay. */
    private @Nullable Picture showing;

    /** The latest picture. A later frame with the same start time replaces it. */
    private @Nullable Picture newest;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Picture(int[] pixels, long start) {}

    GifEncoder(AtomicFile file) {
        out = new MemoryCacheImageOutputStream(file.stream());
        writer.setOutput(out);
    }

    @Override
    public void add(int[] pixels, short[] samples) throws IOException {
        long start = frames++ * HUNDREDTHS / MachineTiming.FRAMES_PER_SECOND / SHORTEST_DELAY * SHORTEST_DELAY;
        if (newest != null && newest.start() < start) {
            show(newest);
        }
        newest = new Picture(pixels, start);
    }

    @Override
    public void finish() throws IOException {
        Picture last = Objects.requireNonNull(newest);
        show(last);
        long end = Math.round((double) frames * HUNDREDTHS / MachineTiming.FRAMES_PER_SECOND);
        write(Objects.requireNonNull(showing), Math.max(end, last.start() + SHORTEST_DELAY));
        writer.endWriteSequence();
        out.close();
    }

    private void show(Picture next) throws IOException {
        if (showing == null) {
            writer.prepareWriteSequence(null);
        } else if (next.start() - showing.start() < LONGEST_DELAY && Arrays.equals(showing.pixels(), next.pixels())) {
            return;
        } else {
            write(showing, next.start());
        }
        showing = next;
    }

    private void write(Picture picture, long end) throws IOException {
        GifFrameDelta patch = GifFrameDelta.between(written, picture.pixels());
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        IIOMetadataNode place = child(root, "ImageDescriptor");
        place.setAttribute("imageLeftPosition", String.valueOf(patch.left()));
        place.setAttribute("imageTopPosition", String.valueOf(patch.top()));
        place.setAttribute("imageWidth", String.valueOf(patch.image().getWidth()));
        place.setAttribute("imageHeight", String.valueOf(patch.image().getHeight()));
        place.setAttribute("interlaceFlag", "FALSE");
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "TRUE");
        control.setAttribute("transparentColorIndex", String.valueOf(GifFrameDelta.TRANSPARENT));
        control.setAttribute("delayTime", String.valueOf(end - picture.start()));
        if (picture.start() == 0) {
            IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(LOOP_FOR_EVER.clone());
        }
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(patch.image()), null);
        metadata.mergeTree(METADATA, root);
        writer.writeToSequence(new IIOImage(patch.image(), null, metadata), null);
        // Without a flush, the stream would keep the whole file in memory.
        out.flush();
        written = picture.pixels();
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        parent.appendChild(node);
        return node;
    }
}
