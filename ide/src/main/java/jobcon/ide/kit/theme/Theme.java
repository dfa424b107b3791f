package jobcon.ide.kit.theme;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import com.formdev.flatlaf.fonts.jetbrains_mono.FlatJetBrainsMonoFont;
import com.formdev.flatlaf.util.UIScale;
import javax.swing.UIManager;

/** The look and feel of all the IDE's windows: the light or dark theme, and the zoom. */
public final class Theme {
    static {
        // The same two fonts everywhere, so that a layout which fits on one system fits on all.
        FlatInterFont.installLazy();
        FlatJetBrainsMonoFont.installLazy();
        FlatLaf.setPreferredFontFamily(FlatInterFont.FAMILY);
        FlatLaf.setPreferredLightFontFamily(FlatInterFont.FAMILY_LIGHT);
        FlatLaf.setPreferredSemiboldFontFamily(FlatInterFont.FAMILY_SEMIBOLD);
        FlatLaf.setPreferredMonospacedFontFamily(FlatJetBrainsMonoFont.FAMILY);
        FlatLaf.registerCustomDefaultsSource("jobcon.ide.themes");
        UIManager.put("TabbedPaneUI", FastTabbedPaneUI.class.getName());
        UIScale.setSupportedZoomFactors(new float[] {0.7f, 0.8f, 0.9f, 1f, 1.1f, 1.25f, 1.5f, 1.75f, 2f, 2.5f, 3f});
    }

    private Theme() {}

    /** Sets the theme for components that are created later. */
    public static void install(boolean dark) {
        if (!(UIManager.getLookAndFeel() instanceof FlatLaf) || isDark() != dark) {
            FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
        }
    }

    public static boolean isDark() {
        return FlatLaf.isLafDark();
    }

    /** Converts a length at 100% to pixels at the current zoom. */
    public static int scale(int length) {
        return UIScale.scale(length);
    }
}
