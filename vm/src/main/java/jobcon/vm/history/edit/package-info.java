/**
 * Live editing: a new build is hot-swapped into the running machine if that is safe, and otherwise replays the run's
 * input. The IDE and the player both use {@link jobcon.vm.history.edit.LiveEditor}. No Swing.
 */
@NullMarked
package jobcon.vm.history.edit;

import org.jspecify.annotations.NullMarked;
