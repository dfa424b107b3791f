/**
 * Editing a game while it runs: a new build is swapped into the live machine if it fits, and otherwise given the run's
 * input again. The IDE and the player both use it, through {@link jobcon.vm.history.edit.LiveEdit}. No Swing.
 */
@NullMarked
package jobcon.vm.history.edit;

import org.jspecify.annotations.NullMarked;
