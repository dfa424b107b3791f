package jobcon.ide.debugger.playtest;

import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import javax.swing.JComponent;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.widget.Listeners;
import jobcon.ide.service.playtest.PlaytestStatus;
import jobcon.spec.machine.VideoSpec;
import org.jspecify.annotations.Nullable;

/** The screen at the furthest point that a playtest has reached. It fills its height, but takes at most half of its parent's width. */
@SuppressWarnings("serial")
final class FurthestPicture extends JComponent {
    private @Nullable BufferedImage picture;

    FurthestPicture(Runnable open) {
        setName("playtest.picture");
        setToolTipText("The furthest point so far. Click to open the run that leads there");
        Listeners.onClick(this, event -> {
            if (event.getClickCount() == 1) {
                open.run();
            }
        });
        Listeners.onResize(this, this::revalidate);
    }

    void clear() {
        picture = null;
        setCursor(null);
        repaint();
    }

    void show(PlaytestStatus.Picture furthest) {
        int[] pixels = new int[VideoSpec.WIDTH * VideoSpec.HEIGHT];
        furthest.pixels().get(0, pixels);
        picture = new BufferedImage(VideoSpec.WIDTH, VideoSpec.HEIGHT, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, VideoSpec.WIDTH, VideoSpec.HEIGHT, pixels, 0, VideoSpec.WIDTH);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        int height = Math.min(getHeight(), getParent().getWidth() / 2 * VideoSpec.HEIGHT / VideoSpec.WIDTH);
        return new Dimension(height * VideoSpec.WIDTH / VideoSpec.HEIGHT, height);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D pen = (Graphics2D) graphics.create();
        Dimension size = getPreferredSize();
        if (picture == null) {
            pen.setColor(ThemeColor.BORDER.color());
            pen.drawRect(0, 0, size.width - 1, size.height - 1);
        } else {
            pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            pen.drawImage(picture, 0, 0, size.width, size.height, null);
        }
        pen.dispose();
    }
}
