/**
 * Plays a machine in real time on the one thread that owns it, and keeps its saved data. Other threads post commands
 * and are told what happened. No Swing.
 */
@NullMarked
package jobcon.vm.engine;

import org.jspecify.annotations.NullMarked;
