package jobcon.vm.player;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GraphicsConfiguration;
import java.awt.Image;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import jobcon.spec.machine.DefaultFont;
import jobcon.spec.machine.DefaultPalettes;
import jobcon.spec.machine.Video;
import org.jspecify.annotations.Nullable;

/** The player's frame as the desktop sees it: its icon, its first size, and full screen. */
final class PlayerFrame extends JFrame {
    private static final double MOST_OF_THE_DESKTOP = 0.92;
    /** Room for the list of keys. */
    private static final int SMALLEST_STAGE = 440;

    private static final int ICON_INK = 10;
    private static final int ICON_PAPER = 5;

    /** Where to go back to; null unless it fills the screen. */
    private @Nullable Rectangle windowedBounds;

    PlayerFrame() {
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        setIconImages(IntStream.of(16, 32, 48, 128).mapToObj(PlayerFrame::icon).toList());
    }

    /** Sizes the frame so that the largest picture that suits the desktop fills the stage, and centres it. */
    void fitAround(JComponent stage) {
        int smallest = UIScale.scale(SMALLEST_STAGE);
        stage.setPreferredSize(new Dimension(smallest, smallest));
        pack();
        setMinimumSize(new Dimension(getWidth() - stage.getWidth() + smallest, getHeight()));

        GraphicsConfiguration display = getGraphicsConfiguration();
        Insets docks = getToolkit().getScreenInsets(display);
        double room = (display.getBounds().height - docks.top - docks.bottom) * MOST_OF_THE_DESKTOP
                - (getHeight() - stage.getHeight());
        double density = display.getDefaultTransform().getScaleY();
        int scale = (int) (Math.min(room, display.getBounds().width) * density / Video.HEIGHT);
        int side = Math.max(smallest, (int) Math.ceil(scale * Video.HEIGHT / density));
        stage.setPreferredSize(new Dimension(side, side));
        stage.invalidate();
        pack();
        setLocationRelativeTo(null);
    }

    boolean isFullScreen() {
        return windowedBounds != null;
    }

    void toggleFullScreen() {
        GraphicsConfiguration display = getGraphicsConfiguration();
        Rectangle before = windowedBounds;
        windowedBounds = before == null ? getBounds() : null;
        if (before != null) {
            display.getDevice().setFullScreenWindow(null);
        }
        // Only a frame that is off the screen can lose or regain its title bar.
        dispose();
        setUndecorated(before == null);
        setBounds(before == null ? display.getBounds() : before);
        setVisible(true);
        if (before == null) {
            display.getDevice().setFullScreenWindow(this);
        }
    }

    /** The font's J. */
    private static Image icon(int side) {
        BufferedImage icon = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        int dot = side / 10;
        int corner = (side - (Video.TILE_SIDE - 1) * dot) / 2;
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                int column = Math.floorDiv(x - corner, dot);
                int row = Math.floorDiv(y - corner, dot);
                boolean inside = Math.min(column, row) >= 0 && Math.max(column, row) < Video.TILE_SIDE;
                boolean ink = inside && DefaultFont.pixel('J', column, row) != 0;
                icon.setRGB(x, y, DefaultPalettes.COLOURS.get(ink ? ICON_INK : ICON_PAPER));
            }
        }
        return icon;
    }
}
