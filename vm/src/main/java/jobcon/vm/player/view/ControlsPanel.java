package jobcon.vm.player.view;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import jobcon.vm.player.keys.KeyMap;
import jobcon.vm.player.pads.Gamepads;

/** The keys and the gamepads, each on a tab. */
public final class ControlsPanel extends JTabbedPane {
    public ControlsPanel(KeyMap keys, Consumer<KeyMap> keysChanged, Gamepads gamepads) {
        setName("controls");
        putClientProperty(FlatClientProperties.STYLE, "tabHeight: 26");
        addPage("Keyboard", new KeysPanel(keys, keysChanged));
        addPage("Gamepads", new PadsPanel(gamepads));
    }

    private void addPage(String title, JComponent page) {
        page.setBorder(BorderFactory.createEmptyBorder(UIScale.scale(4), 0, 0, 0));
        addTab(title, page);
    }
}
