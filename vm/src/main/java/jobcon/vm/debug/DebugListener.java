package jobcon.vm.debug;

import jobcon.vm.core.SourcePaths;
import jobcon.vm.engine.CabinetListener;

/** What a {@link Debugger} gives out: pictures and sound as a cabinet does, and views. Calls come on its thread. */
public interface DebugListener extends CabinetListener {
    /** At each stop, after each command that changes something, and ten times a second while the game runs. */
    void view(DebugView view);

    /** How the log names the files in a report. */
    default SourcePaths sourcePaths() {
        return SourcePaths.AS_RECORDED;
    }

    /** Why a command was not carried out, in a sentence for the user. */
    default void refused(String reason) {}

    /** Jobcon itself has thrown, and the game is paused. {@link #problem} has been told in words. */
    default void failed(RuntimeException bug) {}
}
