package jobcon.ide.shell;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.util.ArrayList;
import java.util.List;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.command.ActiveKeyBindings;
import jobcon.ide.kit.command.KeyBindings;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeFonts;
import jobcon.ide.service.settings.IdeSettings;
import jobcon.ide.shell.settings.SettingsDialog;

/** Applies and changes the user's theme, zoom, font and keys, and notifies components that do their own painting. */
final class ThemeController {
    private static final float PERCENT = 100;

    private final IdeSettings settings;
    private final List<Runnable> listeners = new ArrayList<>();

    /** Call it before any component is created. */
    ThemeController(IdeSettings settings) {
        this.settings = settings;
        Theme.install(settings.isDark());
        readSettings();
        float[] zooms = UIScale.getSupportedZoomFactors();
        UIScale.setZoomFactor(Math.max(zooms[0], Math.min(zooms[zooms.length - 1], settings.zoom() / PERCENT)));
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    private void readSettings() {
        ThemeFonts.setEditorFont(settings.editorFontFamily(), settings.editorFontSize());
        ActiveKeyBindings.set(KeyBindings.load(settings));
    }

    void bind(IdeServices host) {
        host.commands().register(MenuCommand.SETTINGS, () -> {
            if (new SettingsDialog(host).run()) {
                readSettings();
                host.commands().updateKeys();
                restyle();
            }
        });
        host.commands().register(MenuCommand.TOGGLE_THEME, () -> {
            settings.setDark(!settings.isDark());
            Theme.install(settings.isDark());
            restyle();
        });
        host.commands().register(MenuCommand.ZOOM_IN, () -> zoomed(host, UIScale.zoomIn()));
        host.commands().register(MenuCommand.ZOOM_OUT, () -> zoomed(host, UIScale.zoomOut()));
        host.commands().register(MenuCommand.ZOOM_RESET, () -> zoomed(host, UIScale.zoomReset()));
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
