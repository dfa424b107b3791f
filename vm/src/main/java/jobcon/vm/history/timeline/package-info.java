/** The cycle profiler: by frame, by turn and by line. It replays a recorded run, and has no threads of its own. */
@NullMarked
package jobcon.vm.history.timeline;

import org.jspecify.annotations.NullMarked;
