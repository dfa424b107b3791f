/** Where the cycles of a run went: by frame, by turn and by line. It replays a past, and has no threads of its own. */
@NullMarked
package jobcon.vm.history.timeline;

import org.jspecify.annotations.NullMarked;
