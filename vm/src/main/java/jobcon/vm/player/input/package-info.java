/**
 * Combined keyboard and gamepad input for the player and the IDE: the loaded game's bindings, its names for the
 * controls, and the device that each player last used.
 */
@NullMarked
package jobcon.vm.player.input;

import org.jspecify.annotations.NullMarked;
