package jobcon.ide.debugger.inspect.parts;

import javax.swing.JComponent;
import jobcon.vm.debug.DebugView;

/** A panel that shows something of a running game. */
public interface Inspector {
    JComponent component();

    /** What it would show, as in "Its memory shows here." */
    String promise();

    /** Is called for each new view, but only while the panel is on the screen. */
    void refresh(DebugView view);
}
