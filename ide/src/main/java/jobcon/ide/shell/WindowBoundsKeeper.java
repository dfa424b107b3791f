package jobcon.ide.shell;

import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.stream.Stream;
import javax.swing.JFrame;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.service.settings.IdeSettings;

/** Restores the window's last bounds, if they are still on a screen, and saves each change to them. */
final class WindowBoundsKeeper {
    private static final int WIDTH = 1440;
    private static final int HEIGHT = 900;
    private static final int LEAST_WIDTH = 640;
    private static final int LEAST_HEIGHT = 420;

    private WindowBoundsKeeper() {}

    static void follow(JFrame window, IdeSettings settings) {
        window.setMinimumSize(new Dimension(LEAST_WIDTH, LEAST_HEIGHT));
        window.setBounds(settings.window()
                .map(last -> new Rectangle(last.x(), last.y(), last.width(), last.height()))
                .filter(WindowBoundsKeeper::isOnScreen)
                .orElseGet(WindowBoundsKeeper::centred));
        boolean wasMaximized =
                settings.window().filter(IdeSettings.Window::maximized).isPresent();
        settings.setWindow(place(window.getBounds(), wasMaximized));
        window.setExtendedState(wasMaximized ? Frame.MAXIMIZED_BOTH : Frame.NORMAL);
        window.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentMoved(ComponentEvent event) {
                componentResized(event);
            }

            @Override
            public void componentResized(ComponentEvent event) {
                boolean maximized = (window.getExtendedState() & Frame.MAXIMIZED_BOTH) == Frame.MAXIMIZED_BOTH;
                IdeSettings.Window last = settings.window().orElseThrow();
                Rectangle plain = new Rectangle(last.x(), last.y(), last.width(), last.height());
                settings.setWindow(place(maximized ? plain : window.getBounds(), maximized));
            }
        });
    }

    private static IdeSettings.Window place(Rectangle bounds, boolean maximized) {
        return new IdeSettings.Window(bounds.x, bounds.y, bounds.width, bounds.height, maximized);
    }

    private static boolean isOnScreen(Rectangle bounds) {
        return Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
                .anyMatch(screen -> screen.getDefaultConfiguration()
                        .getBounds()
                        .contains(bounds.getCenterX(), bounds.getCenterY()));
    }

    private static Rectangle centred() {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        int width = Math.min(Theme.scale(WIDTH), screen.width);
        int height = Math.min(Theme.scale(HEIGHT), screen.height);
        return new Rectangle(
                screen.x + (screen.width - width) / 2, screen.y + (screen.height - height) / 2, width, height);
    }
}
