package jobcon.vm.player.view;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.JLabel;
import javax.swing.JPanel;
import jobcon.spec.machine.Button;
import jobcon.vm.player.keys.Control;
import jobcon.vm.player.keys.KeyMap;
import jobcon.vm.player.keys.Keys;

/** One line with the keys that a newcomer needs to start playing. */
public final class KeyHints extends JPanel {
    /** The hints to do without in a narrow line, in that order. */
    private static final List<String> SPARE = List.of("B", "Coin", "Move");

    public KeyHints(KeyMap map) {
        setLayout(new BoxLayout(this, BoxLayout.LINE_AXIS));
        putClientProperty(FlatClientProperties.STYLE, "border: 5,8,5,0");
        setMap(map);
    }

    public void setMap(KeyMap map) {
        removeAll();
        hint("Coin", captions(map, new Control.Coin(), 1));
        hint("Start", captions(map, new Control.Pad(1, Button.START), 1));
        List<String> directions = Stream.of(Button.LEFT, Button.UP, Button.DOWN, Button.RIGHT)
                .flatMap(button -> captions(map, new Control.Pad(1, button), 1).stream())
                .toList();
        hint("Move", directions.isEmpty() ? directions : List.of(String.join(" ", directions)));
        hint("Fire", captions(map, new Control.Pad(1, Button.A), 2));
        hint("B", captions(map, new Control.Pad(1, Button.B), 1));
        revalidate();
        repaint();
    }

    @Override
    public void doLayout() {
        int over = getInsets().left + getInsets().right - getWidth();
        for (Component hint : getComponents()) {
            over += hint.getPreferredSize().width;
        }
        for (String meaning : SPARE) {
            for (Component hint : getComponents()) {
                if (meaning.equals(hint.getName())) {
                    hint.setVisible(over <= 0);
                    over -= hint.getPreferredSize().width;
                }
            }
        }
        super.doLayout();
    }

    private static List<String> captions(KeyMap map, Control control, int most) {
        return map.keysOf(control).stream().limit(most).map(Keys::caption).toList();
    }

    private void hint(String meaning, List<String> captions) {
        if (captions.isEmpty()) {
            return;
        }
        Box hint = Box.createHorizontalBox();
        hint.setName(meaning);
        for (String caption : captions) {
            hint.add(new Keycap(caption));
            hint.add(Box.createHorizontalStrut(UIScale.scale(3)));
        }
        JLabel label = new JLabel(meaning);
        label.putClientProperty(FlatClientProperties.STYLE, "font: -1; border: 0,0,0,8");
        hint.add(label);
        add(hint);
    }
}
