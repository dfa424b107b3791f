/**
 * A game's saved data: its values by name, the {@code .sav} format, the file's location, and merging concurrent writes.
 * No Swing, no threads.
 */
@NullMarked
package jobcon.vm.saves;

import org.jspecify.annotations.NullMarked;
