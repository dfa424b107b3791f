/** Finds lost updates, lost messages and writes to stale jobs, by watching every access of a run. No Swing. */
@NullMarked
package jobcon.vm.history.races;

import org.jspecify.annotations.NullMarked;
