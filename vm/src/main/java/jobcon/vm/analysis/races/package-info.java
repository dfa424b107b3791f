/**
 * The race detector: finds lost updates, lost messages and writes to stale jobs by watching every memory access of a
 * run.
 */
@NullMarked
package jobcon.vm.analysis.races;

import org.jspecify.annotations.NullMarked;
