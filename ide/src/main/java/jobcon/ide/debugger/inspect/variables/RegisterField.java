package jobcon.ide.debugger.inspect.variables;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import javax.swing.JTextField;
import jobcon.ide.debugger.fields.Debuggee;
import jobcon.ide.debugger.fields.Edits;
import jobcon.ide.debugger.fields.Numbers;
import jobcon.ide.debugger.fields.ValueEditor;
import jobcon.ide.kit.Fonts;
import jobcon.ide.kit.ThemeColor;
import jobcon.ide.kit.Widgets;
import jobcon.spec.isa.Size;
import jobcon.vm.debug.Location;

/**
 * A text field for one register. A refresh does not overwrite typed text; Enter applies it, and Escape or loss of focus
 * discards it.
 */
@SuppressWarnings("serial")
final class RegisterField extends JTextField {
    private final Location location;
    private final String help;
    private String shown = "";

    RegisterField(Debuggee debuggee, String name, Location location, String help) {
        this.location = location;
        this.help = help;
        setName("register." + name);
        Fonts.useMono(this);
        setColumns(5);
        setMargin(new Insets(0, 3, 0, 1));
        putClientProperty(FlatClientProperties.MINIMUM_WIDTH, 46);
        addActionListener(event -> {
            if (!isEditable() || debuggee.edit(location, getText())) {
                revert();
            } else {
                ValueEditor.markRefused(this, true);
            }
        });
        Widgets.onKey(this, "ESCAPE", this::revert);
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                revert();
            }
        });
        putClientProperty(
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY,
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY_ALWAYS);
        putClientProperty(FlatClientProperties.SELECT_ALL_ON_MOUSE_CLICK, true);
    }

    /** A value is never cut short. */
    @Override
    public Dimension getMinimumSize() {
        return getPreferredSize();
    }

    Location register() {
        return location;
    }

    /** A non-empty warning replaces the help text in the tooltip. */
    void show(int value, ThemeColor hue, boolean editable, String warning) {
        Size size = Edits.size(location);
        boolean edited = editable && !getText().equals(shown);
        shown = Numbers.hex(value, size);
        if (!edited) {
            revert();
        }
        setEditable(editable);
        setForeground(hue.color());
        int signed = Numbers.signed(value, size);
        setToolTipText(value + (signed < 0 ? " or " + signed : "") + ". " + (warning.isEmpty() ? help : warning));
    }

    private void revert() {
        ValueEditor.markRefused(this, false);
        if (!getText().equals(shown)) {
            setText(shown);
        }
    }
}
