package jobcon.ide.art.sound;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Dimension;
import java.awt.event.ActionEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.widget.Widgets;
import jobcon.spec.machine.SoundSpec;

/** The sound panel's toolbar. Its buttons never take the keyboard focus from the text. */
@SuppressWarnings("serial")
final class SoundToolBar extends JPanel {
    private final JButton play;
    private final JButton vary;
    private final JLabel title = Widgets.label("");
    private final List<JButton> voices = new ArrayList<>();

    SoundToolBar(SoundPanel panel) {
        setLayout(new BoxLayout(this, BoxLayout.X_AXIS));
        setBorder(Widgets.padding(2, 4, 2, 4));
        String tip = "Play from the caret, or stop";
        play = add("playSound", Widgets.toolButton(Icons.RUN, tip, panel::playOrStop));
        Widgets.tipWithKeys(play, tip, MenuCommand.PLAY_SOUND);
        title.setName("soundTitle");
        title.setBorder(Widgets.padding(0, 4, 0, 8));
        title.setMinimumSize(new Dimension());
        add(title);
        add(Box.createHorizontalGlue());
        for (int number = 0; number < SoundSpec.VOICES; number++) {
            voices.add(add("voice" + number, voiceButton(number, panel)));
        }
        JButton create = add(
                "newSound", Widgets.toolButton(Icons.ADD, "Add a tune, an effect, a wave or an envelope", () -> {}));
        create.setText("New");
        create.addActionListener(event -> presets(panel).show(create, 0, create.getHeight()));
        vary = add(
                "varySound",
                Widgets.toolButton(
                        Icons.DICE,
                        "Change the effect at the caret a little, and play it",
                        () -> panel.edits().vary()));
        vary.setText("Vary");
    }

    private JButton add(String name, JButton button) {
        button.setName(name);
        add(button);
        return button;
    }

    private static JButton voiceButton(int number, SoundPanel panel) {
        String tip = "Mute voice " + number + "; with Shift, hear it alone";
        JButton button = Widgets.toolButton(Icons.SOUND, tip, () -> {});
        button.setText(String.valueOf(number));
        button.putClientProperty(FlatClientProperties.STYLE, "iconTextGap: 1");
        button.addActionListener(
                event -> panel.toggleVoice(number, (event.getModifiers() & ActionEvent.SHIFT_MASK) != 0));
        return button;
    }

    private static JPopupMenu presets(SoundPanel panel) {
        JPopupMenu menu = new JPopupMenu();
        for (SoundPreset preset : SoundPreset.values()) {
            if (preset == SoundPreset.SHOT || preset == SoundPreset.WAVE) {
                menu.addSeparator();
            }
            JMenuItem item = menu.add(preset.label);
            item.setToolTipText(preset.help);
            item.addActionListener(event -> panel.edits().add(preset));
        }
        return menu;
    }

    void showState(String name, boolean playing, boolean canPlay, boolean canVary) {
        title.setText(name);
        play.setIcon(playing ? Icons.STOP : Icons.RUN);
        play.setEnabled(playing || canPlay);
        vary.setEnabled(canVary);
    }

    void showVoices(List<UnrolledVoice> used, int muted) {
        voices.forEach(button -> button.setVisible(false));
        for (UnrolledVoice voice : used) {
            JButton button = voices.get(voice.number());
            button.setVisible(true);
            button.setIcon(voice.isMuted(muted) ? Icons.MUTE.in(ThemeColor.FAINT) : Icons.SOUND.in(voice.colour()));
        }
    }
}
