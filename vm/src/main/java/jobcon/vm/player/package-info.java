/**
 * The window in which a cartridge is played, entered through {@link jobcon.vm.player.Player}. The parts that another
 * window could embed are in the packages below, and none of them knows of this one.
 */
@NullMarked
package jobcon.vm.player;

import org.jspecify.annotations.NullMarked;
