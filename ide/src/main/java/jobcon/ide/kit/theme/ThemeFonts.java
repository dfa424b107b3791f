package jobcon.ide.kit.theme;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Font;
import javax.swing.JComponent;
import javax.swing.UIManager;

/** The IDE's fonts at the current zoom. Look them up again after the zoom changes. */
public final class ThemeFonts {
    private ThemeFonts() {}

    public static Font text() {
        return UIManager.getFont("defaultFont");
    }

    public static Font small() {
        return UIManager.getFont("small.font");
    }

    public static Font mono() {
        return UIManager.getFont("monospaced.font");
    }

    /** Gives a component the fixed-width font at every zoom. */
    public static <C extends JComponent> C useMono(C component) {
        return use("monospaced", component);
    }

    /** Gives a component one of FlatLaf's type styles, such as {@code h2} or {@code small}, at every zoom. */
    public static <C extends JComponent> C use(String style, C component) {
        component.putClientProperty(FlatClientProperties.STYLE_CLASS, style);
        return component;
    }
}
