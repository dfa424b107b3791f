package jobcon.vm.player;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GraphicsConfiguration;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.File;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JFrame;
import jobcon.spec.machine.Video;
import jobcon.vm.player.desktop.AppEvents;
import jobcon.vm.player.desktop.Platform;
import org.jspecify.annotations.Nullable;

/** The player's frame as the desktop sees it: its icon, its first size, full screen, and requests to quit or open a file. */
final class PlayerFrame extends JFrame {
    private static final double MOST_OF_THE_DESKTOP = 0.92;
    /** Room for the list of keys. */
    private static final int SMALLEST_STAGE = 440;

    private record Placement(Rectangle bounds, int state) {}

    private final AppEvents appEvents;

    private Dimension firstSize = new Dimension();

    /** Where to go back to; null unless it fills the screen. */
    private @Nullable Placement windowed;

    /** @param quit starts to end the player, which never refuses */
    PlayerFrame(Runnable quit, Consumer<File> open) {
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        setIconImages(Windows.icons());
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                quit.run();
            }
        });
        appEvents = new AppEvents(
                this,
                () -> {
                    quit.run();
                    return true;
                },
                open);
    }

    AppEvents appEvents() {
        return appEvents;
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
        firstSize = getSize();
        // The native window is made again in its final place. If it were moved, a late X11 event from packing
        // could leave AWT believing that it is still in the corner.
        dispose();
        setLocationRelativeTo(null);
        // Only a pack that changes the size holds the content's size against the window manager's real borders.
        setSize(getWidth() + 1, getHeight());
        pack();
    }

    boolean isFullScreen() {
        return windowed != null;
    }

    /** Full screen is a borderless window: exclusive mode is black on some JDKs, and can lose the keyboard. */
    void toggleFullScreen() {
        Placement before = windowed;
        windowed = before == null ? placement() : null;
        Placement next = before == null ? new Placement(fullScreenBounds(), NORMAL) : before;
        // Only a frame that is off the screen can lose or regain its title bar.
        dispose();
        setUndecorated(before == null);
        setExtendedState(next.state());
        setBounds(next.bounds());
        setVisible(true);
        toFront();
    }

    /** AWT does not tell the normal bounds of a maximized frame, so that gets its first size, centred. */
    private Placement placement() {
        int state = getExtendedState() & MAXIMIZED_BOTH;
        Rectangle bounds = getBounds();
        if (state == MAXIMIZED_BOTH) {
            bounds.grow((firstSize.width - bounds.width) / 2, (firstSize.height - bounds.height) / 2);
        }
        return new Placement(bounds, state);
    }

    /** The screen that the frame is on, less the menu bar and the Dock on macOS, which stay above every window. */
    private Rectangle fullScreenBounds() {
        GraphicsConfiguration display = getGraphicsConfiguration();
        return Platform.current() == Platform.MAC
                ? FlatUIUtils.subtractInsets(display.getBounds(), getToolkit().getScreenInsets(display))
                : display.getBounds();
    }
}
