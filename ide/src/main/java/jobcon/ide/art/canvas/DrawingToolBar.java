package jobcon.ide.art.canvas;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Insets;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.ButtonGroup;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.kit.widget.WrappingToolBar;

/** A toolbar of drawing tools and other buttons. Their shortcut keys work while the canvas has the focus. */
@SuppressWarnings("serial")
public final class DrawingToolBar extends WrappingToolBar {
    private final JComponent canvas;
    private final Map<DrawingTool, JToggleButton> buttons = new EnumMap<>(DrawingTool.class);
    private final ButtonGroup group = new ButtonGroup();
    private Consumer<DrawingTool> listener = tool -> {};
    private DrawingTool tool = DrawingTool.PENCIL;

    /** Selects the first tool. The list may be empty. */
    public DrawingToolBar(JComponent canvas, List<DrawingTool> tools) {
        this.canvas = canvas;
        for (DrawingTool each : tools) {
            JToggleButton button = addTool(each.icon, each.label, each.key, () -> choose(each));
            buttons.put(each, button);
        }
        tools.stream().findFirst().ifPresent(this::choose);
    }

    public DrawingTool tool() {
        return tool;
    }

    public void choose(DrawingTool chosen) {
        tool = chosen;
        Objects.requireNonNull(buttons.get(chosen)).setSelected(true);
        listener.accept(chosen);
    }

    public void onChoice(Consumer<DrawingTool> newListener) {
        listener = newListener;
    }

    /** Adds a button, whose label is also its component name. {@code key} is as for {@link Widgets#onKey}, or empty. */
    public JButton addButton(Icon icon, String label, String key, Runnable work) {
        JButton button = new JButton(icon);
        place(button, label, key, work);
        return button;
    }

    public JToggleButton addToggle(Icon icon, String label, String key, Consumer<Boolean> work) {
        JToggleButton button = new JToggleButton(icon);
        place(button, label, key, () -> work.accept(button.isSelected()));
        return button;
    }

    /** Adds a tool. Only one tool's button is selected at a time. */
    public JToggleButton addTool(Icon icon, String label, String key, Runnable chosen) {
        JToggleButton button = addToggle(icon, label, key, on -> chosen.run());
        group.add(button);
        return button;
    }

    /** Adds a control that does not stretch. */
    public void addCompact(JComponent control) {
        JPanel holder = new JPanel(new BorderLayout()) {
            @Override
            public Dimension getMaximumSize() {
                return getPreferredSize();
            }
        };
        holder.add(control);
        add(holder);
    }

    private void place(AbstractButton button, String label, String key, Runnable work) {
        button.setName(label);
        button.setFocusable(false);
        button.setMargin(new Insets(4, 4, 4, 4));
        button.setToolTipText(key.isEmpty() ? label : label + "  (" + key.replace("shift ", "Shift+") + ")");
        button.getAccessibleContext().setAccessibleName(label);
        button.addActionListener(event -> {
            canvas.requestFocusInWindow();
            work.run();
        });
        if (!key.isEmpty()) {
            Widgets.onKey(canvas, key, () -> button.doClick(0));
        }
        add(button);
    }
}
