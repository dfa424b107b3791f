package jobcon.ide.kit.widget;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.ScaledEmptyBorder;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import javax.swing.SpinnerNumberModel;
import javax.swing.border.Border;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.DefaultFormatter;
import javax.swing.text.JTextComponent;
import jobcon.ide.kit.command.ActiveKeyBindings;
import jobcon.ide.kit.command.CommandRegistry;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.theme.ThemeFonts;
import jobcon.vm.player.desktop.ShortcutPlatform;

/** Factories and helpers for small Swing components. Lengths are given at 100% and follow the zoom. */
public final class Widgets {
    private Widgets() {}

    /** Makes a component show text that starts with {@code <html>} literally. */
    public static <C extends JComponent> C disableHtml(C component) {
        component.putClientProperty("html.disable", true);
        return component;
    }

    public static JLabel label(String text) {
        JLabel label = disableHtml(new JLabel());
        label.setText(text);
        return label;
    }

    public static JLabel label(String text, ThemeColor hue) {
        return hue.asForeground(label(text));
    }

    /** A label whose text wraps. */
    public static JTextArea paragraph(String name) {
        JTextArea area = new JTextArea() {
            /** Swing ignores the width of an area that has no height yet. It would then cover its neighbours until the next layout. */
            @Override
            public Dimension getPreferredSize() {
                if (getHeight() == 0 && getWidth() > 0) {
                    setSize(getWidth(), Short.MAX_VALUE);
                }
                return super.getPreferredSize();
            }
        };
        area.setName(name);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        return area;
    }

    /** Escapes text for use in HTML. */
    public static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    public static JButton toolButton(Icon icon, String tip, Runnable work) {
        JButton button = new JButton(icon);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        button.setFocusable(false);
        button.setToolTipText(tip);
        button.getAccessibleContext().setAccessibleName(tip);
        button.addActionListener(event -> work.run());
        return button;
    }

    public static JToggleButton toolToggle(String name, String text, boolean selected) {
        JToggleButton button = new JToggleButton(text, selected);
        button.setName(name);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        return button;
    }

    /** A button that has the command's name, and is enabled when the command is. */
    public static JButton toolButton(Icon icon, CommandRegistry commands, MenuCommand command) {
        JButton button = toolButton(icon, command.label(), () -> commands.perform(command));
        tipWithKeys(button, command.label(), command);
        button.setName(command.name());
        enableWith(commands.action(command), button);
        return button;
    }

    /** Sets a tool tip that ends with a command's key, and follows changes of that key. */
    public static <C extends JComponent> C tipWithKeys(C component, String tip, MenuCommand command) {
        ActiveKeyBindings.follow(component, () -> component.setToolTipText(command.withKeys(tip)));
        return component;
    }

    /** Keeps a button enabled exactly when an action is. */
    public static void enableWith(Action action, JButton button) {
        button.setEnabled(action.isEnabled());
        action.addPropertyChangeListener(event -> button.setEnabled(action.isEnabled()));
    }

    public static JButton button(String name, String label, Runnable work) {
        JButton button = new JButton(label);
        button.setName(name);
        button.addActionListener(event -> work.run());
        return button;
    }

    public static Border padding(int top, int left, int bottom, int right) {
        // Not FlatEmptyBorder: that is a UI resource, which a change of theme or zoom takes away.
        return new ScaledEmptyBorder(top, left, bottom, right);
    }

    /** A scroll pane with no border, since the enclosing panel has one. */
    public static JScrollPane scroll(Component view) {
        JScrollPane pane = new JScrollPane(view);
        pane.setBorder(BorderFactory.createEmptyBorder());
        return pane;
    }

    /** Binds a key, written as for {@link ShortcutPlatform#key}, while the component has the focus. */
    public static void onKey(JComponent component, String key, Runnable work) {
        component.registerKeyboardAction(
                event -> work.run(), ShortcutPlatform.current().key(key), JComponent.WHEN_FOCUSED);
    }

    /** Binds the keys that remove what is selected. On a Mac, the key marked "delete" is Backspace. */
    public static void onDelete(JComponent component, Runnable work) {
        for (String key : List.of("DELETE", "BACK_SPACE", "meta BACK_SPACE")) {
            onKey(component, key, work);
        }
    }

    public static void onEdit(JTextComponent field, Runnable work) {
        field.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                work.run();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                work.run();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {}
        });
    }

    /** Paints an explanation in the middle of an empty component. The hint may have several lines. */
    public static void paintHint(JComponent component, Graphics graphics, String hint) {
        Graphics2D pen = (Graphics2D) graphics.create();
        pen.setFont(ThemeFonts.text());
        pen.setColor(ThemeColor.DIM.color());
        FontMetrics metrics = component.getFontMetrics(ThemeFonts.text());
        Rectangle area = component.getVisibleRect();
        List<String> lines = wrapped(hint, line -> metrics.stringWidth(line) <= area.width);
        int y = area.y + Math.max(0, area.height - lines.size() * metrics.getHeight()) / 2 + metrics.getAscent();
        for (String line : lines) {
            int x = area.x + Math.max(0, area.width - metrics.stringWidth(line)) / 2;
            FlatUIUtils.drawString(component, pen, line, x, y);
            y += metrics.getHeight();
        }
        pen.dispose();
    }

    /** Returns the text's own lines if they all fit, or else the text word-wrapped. */
    public static List<String> wrapped(String text, Predicate<String> fits) {
        if (text.lines().allMatch(fits)) {
            return text.lines().toList();
        }
        List<String> lines = new ArrayList<>();
        for (String word : text.split("\\s+", -1)) {
            int last = lines.size() - 1;
            if (last >= 0 && fits.test(lines.get(last) + " " + word)) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(word);
            }
        }
        return lines;
    }

    /**
     * A spinner for an integer from 1. It commits each keystroke, or Enter would close a dialog with the previous
     * value.
     */
    public static JSpinner integerSpinner(String name, int value, int most) {
        JSpinner spinner = new JSpinner(new SpinnerNumberModel(value, 1, most, 1));
        JSpinner.NumberEditor digits = new JSpinner.NumberEditor(spinner, "0");
        ((DefaultFormatter) digits.getTextField().getFormatter()).setCommitsOnValidEdit(true);
        spinner.setEditor(digits);
        spinner.setName(name);
        return spinner;
    }
}
