package jobcon.vm.player.view;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JLabel;

/** A label that looks like a key of the keyboard. */
final class KeycapLabel extends JLabel {
    KeycapLabel(String caption) {
        putClientProperty("html.disable", true);
        putClientProperty(
                FlatClientProperties.STYLE,
                "font: bold -1; background: $Button.background; border: 1,5,1,5,$Button.borderColor,1,6");
        setText(caption);
    }
}
