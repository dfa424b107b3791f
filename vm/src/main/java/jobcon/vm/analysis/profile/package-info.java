/** The cycle profiler: by frame, by turn and by line. It replays a recorded run, and has no threads of its own. */
@NullMarked
package jobcon.vm.analysis.profile;

import org.jspecify.annotations.NullMarked;
