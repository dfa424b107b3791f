/**
 * A live game session: plays a machine in real time on the one thread that owns it, records its history, and autosaves
 * its saved data. Other threads post commands and receive callbacks. No Swing.
 */
@NullMarked
package jobcon.vm.session;

import org.jspecify.annotations.NullMarked;
