package jobcon.ide.kit;

import java.util.Optional;
import java.util.function.Predicate;
import javax.swing.JComponent;
import javax.swing.JFrame;
import jobcon.ide.workspace.Place;
import jobcon.ide.workspace.Workspace;

/** The services that the IDE's window offers to its panels and editors. Event thread only. */
public interface IdeServices {
    Workspace workspace();

    Commands commands();

    JFrame window();

    /** Call it once for each panel, while the window is being built. */
    void addPanel(Panel panel, JComponent content);

    /** Opens the panel if it is closed, and brings its tab to the front. The keyboard focus stays where it is. */
    void show(Panel panel);

    /**
     * Like {@link #show}, but does nothing if that would cover a panel that the user may be watching during the run.
     */
    void suggest(Panel panel);

    /** Moves the panel into a window of its own, or back. */
    void togglePoppedOut(Panel panel);

    /** Opens the place in the editor. */
    void goTo(Place place);

    Optional<Place> caret();

    /** Shows and marks the line where the debugger has stopped, or clears the mark. The focus does not move. */
    void showExecution(Optional<Place> place);

    /** Shades the lines that match the predicate, which is evaluated each time a line is painted. */
    void showNeverRun(Predicate<Place> lines);

    /** Like {@link #showExecution}, but does not change the tab or the caret. */
    void markExecution(Optional<Place> place);

    /** Shows a message briefly in the status bar. */
    void notice(String text);

    /** Shows an error dialog. */
    void error(String title, String text);

    /** Shows a warning dialog. */
    void warn(String title, String text);

    /** Opens a manual page with an optional anchor, such as {@code jobs.md#switching}. */
    void showManual(String target);

    /** Sets the run state in the status bar; empty when nothing runs. */
    void setRunState(String text);

    /** Adds a listener for changes of theme or zoom. */
    void onRestyle(Runnable listener);

    /** Adds a listener for the closing of the window, which should stop threads and timers. */
    void onClose(Runnable listener);
}
