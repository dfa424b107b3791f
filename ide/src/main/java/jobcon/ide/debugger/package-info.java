/**
 * The Swing client of the debug session: the game's screen, controls and speaker. The panels are in the packages below.
 */
@NullMarked
package jobcon.ide.debugger;

import org.jspecify.annotations.NullMarked;
