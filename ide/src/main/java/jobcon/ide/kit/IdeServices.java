package jobcon.ide.kit;

import java.util.Optional;
import java.util.function.Predicate;
import javax.swing.JComponent;
import javax.swing.JFrame;
import jobcon.ide.workspace.Place;
import jobcon.ide.workspace.Workspace;

/** What a part of the window may ask of the whole. Only the event thread calls it. */
public interface IdeServices {
    Workspace workspace();

    Commands commands();

    JFrame window();

    /** Once for each panel, while the window is being made. */
    void addPanel(Panel panel, JComponent content);

    /** Opens the panel if it is closed, and brings its tab to the front. The keyboard focus stays where it is. */
    void show(Panel panel);

    /** The same, but it covers no panel in which the user may be following the run. */
    void suggest(Panel panel);

    /** Moves the panel into a window of its own, or back. */
    void togglePoppedOut(Panel panel);

    /** Opens the place in the editor. */
    void goTo(Place place);

    Optional<Place> caret();

    /** Shows and marks the line at which the debugger stands, or takes the mark away. The focus stays where it is. */
    void showExecution(Optional<Place> place);

    /** Shades the lines that pass a test, which is asked each time that one is painted. */
    void showNeverRun(Predicate<Place> lines);

    /** Marks that line, but leaves the tab and the caret where they are. */
    void markExecution(Optional<Place> place);

    /** A passing message in the status bar. */
    void notice(String text);

    /** A dialog that says what went wrong. */
    void error(String title, String text);

    /** A dialog that says what to beware of. */
    void warn(String title, String text);

    /** Takes a page with an optional anchor, such as {@code jobs.md#switching}. */
    void showManual(String target);

    /** For the status bar; empty when nothing runs. */
    void setRunState(String text);

    /** Called after each change of theme or zoom. */
    void onRestyle(Runnable listener);

    /** Called when the window closes for good: the time to stop threads and timers. */
    void onClose(Runnable listener);
}
