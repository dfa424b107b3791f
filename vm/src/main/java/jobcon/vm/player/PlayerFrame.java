package jobcon.vm.player;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GraphicsConfiguration;
import java.awt.Insets;
import java.awt.Rectangle;
import javax.swing.JComponent;
import javax.swing.JFrame;
import jobcon.spec.machine.Video;
import org.jspecify.annotations.Nullable;

/** The player's frame as the desktop sees it: its icon, its first size, and full screen. */
final class PlayerFrame extends JFrame {
    private static final double MOST_OF_THE_DESKTOP = 0.92;
    /** Room for the list of keys. */
    private static final int SMALLEST_STAGE = 440;

    /** Where to go back to; null unless it fills the screen. */
    private @Nullable Rectangle windowedBounds;

    PlayerFrame() {
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        setIconImages(Windows.icons());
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
}
