package jobcon.ide.debugger.inspect.parts;

import java.awt.BorderLayout;
import java.awt.Graphics;
import javax.swing.JPanel;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.debugger.Refresh;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.ThemeColor;
import jobcon.ide.kit.Widgets;

/** Shows an inspector while there is a game, and otherwise says how to start one. */
@SuppressWarnings("serial")
public final class InspectorPane extends JPanel {
    private final Inspector inspector;

    public InspectorPane(IdeServices host, DebugModel model, Inspector inspector) {
        super(new BorderLayout());
        this.inspector = inspector;
        ThemeColor.PAPER.asBackground(this);
        add(inspector.component());
        inspector.component().setVisible(false);
        Runnable refresh = () -> {
            inspector.component().setVisible(model.view().isPresent());
            model.view().ifPresent(inspector::refresh);
        };
        Refresh.whileShowing(model, this, refresh);
        host.onRestyle(() -> {
            if (isShowing()) {
                refresh.run();
            }
        });
    }

    @Override
    protected void paintComponent(Graphics pen) {
        super.paintComponent(pen);
        if (!inspector.component().isVisible()) {
            Widgets.paintHint(
                    this, pen, "Press " + Command.RUN.keysText() + " to run the game.\n" + inspector.promise());
        }
    }
}
