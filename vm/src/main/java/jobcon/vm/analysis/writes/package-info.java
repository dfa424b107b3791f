/**
 * Finds who wrote some bytes, or who spawned or killed a job. Nothing is logged during play: a search replays the
 * recorded run with a probe attached.
 */
@NullMarked
package jobcon.vm.analysis.writes;

import org.jspecify.annotations.NullMarked;
