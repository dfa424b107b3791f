/**
 * Finds who wrote some bytes, or who spawned or killed a job. Nothing is logged during play: an {@link
 * jobcon.vm.history.writes.Inquiry} replays the recorded run with a probe attached. It has no threads of its own.
 */
@NullMarked
package jobcon.vm.history.writes;

import org.jspecify.annotations.NullMarked;
