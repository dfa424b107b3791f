package jobcon.vm.debug;

import jobcon.vm.core.SourcePaths;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.session.SessionListener;

/** Receives a {@link Debugger}'s output: pictures, sound and state snapshots. Called on the debugger's thread. */
public interface DebugListener extends SessionListener {
    /** Called at each stop, after each command that changes something, and ten times a second while the game runs. */
    void view(DebugSnapshot view);

    /** How the log names the files in a report. */
    default SourcePaths sourcePaths() {
        return SourcePaths.AS_RECORDED;
    }

    /** Reports why a command was rejected, in a sentence for the user. */
    default void refused(String reason) {}

    /** Reports an internal error, after which the game is paused. {@link #problem} has already received its message. */
    default void failed(RuntimeException bug) {}
}
