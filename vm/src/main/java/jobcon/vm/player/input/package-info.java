/**
 * The keyboard and the gamepads together, for the player's window and the IDE's: the settings of the game that is
 * loaded, the names that it gives its controls, and the device that each player last used.
 */
@NullMarked
package jobcon.vm.player.input;

import org.jspecify.annotations.NullMarked;
