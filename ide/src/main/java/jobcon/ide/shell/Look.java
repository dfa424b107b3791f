package jobcon.ide.shell;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Font;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Fonts;
import jobcon.ide.kit.Icons;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Rehearsal;
import jobcon.ide.kit.Theme;
import jobcon.ide.workspace.Settings;

/** Applies and changes the user's theme and zoom, and notifies components that do their own painting. */
final class Look {
    private static final float PERCENT = 100;
    private static final List<String> LETTERS =
            List.of("abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789$@_.,:;+-=/[]()·…");

    private final Settings settings;
    private final List<Runnable> listeners = new ArrayList<>();

    /** Call it before any component is created. */
    Look(Settings settings) {
        this.settings = settings;
        Theme.install(settings.isDark());
        float[] zooms = UIScale.getSupportedZoomFactors();
        UIScale.setZoomFactor(Math.max(zooms[0], Math.min(zooms[zooms.length - 1], settings.zoom() / PERCENT)));
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    void bind(IdeServices host) {
        host.commands().on(Command.TOGGLE_THEME, () -> {
            settings.setDark(!settings.isDark());
            Theme.install(settings.isDark());
            restyle();
        });
        host.commands().on(Command.ZOOM_IN, () -> zoomed(host, UIScale.zoomIn()));
        host.commands().on(Command.ZOOM_OUT, () -> zoomed(host, UIScale.zoomOut()));
        host.commands().on(Command.ZOOM_RESET, () -> zoomed(host, UIScale.zoomReset()));
    }

    /** Warms the caches by drawing each icon and letter once, in the current theme and zoom. */
    static void drawAhead(Rehearsal rehearsal, JComponent owner) {
        for (Font font : List.of(Fonts.text(), Fonts.small(), Fonts.mono())) {
            for (String letters : LETTERS) {
                rehearsal.addPainting(pen -> {
                    pen.setFont(font);
                    FlatUIUtils.drawString(owner, pen, letters, 0, font.getSize());
                });
            }
        }
        for (Icons icon : Icons.values()) {
            rehearsal.addPainting(pen -> {
                icon.paintIcon(owner, pen, 0, 0);
                icon.getDisabledIcon().paintIcon(owner, pen, 0, 0);
            });
        }
    }

    private void zoomed(IdeServices host, boolean changed) {
        if (changed) {
            settings.setZoom(Math.round(UIScale.getZoomFactor() * PERCENT));
            restyle();
        }
        host.notice("Zoom " + settings.zoom() + "%");
    }

    private void restyle() {
        FlatLaf.updateUI();
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
