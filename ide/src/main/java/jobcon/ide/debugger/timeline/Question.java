package jobcon.ide.debugger.timeline;

import java.util.Optional;
import jobcon.ide.debugger.LoadedGame;
import jobcon.vm.history.timeline.Frames;

/**
 * What the Timeline panel asks the profiler for.
 *
 * @param frame the frame to show as slices
 * @param range what to profile; empty for the whole run
 */
record Question(LoadedGame game, int frame, Optional<Frames> range, Grouping grouping, boolean neverRun) {}
